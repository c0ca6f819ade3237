package org.dawnsmith.missions.internal.client;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** The reports that the host has yet to read. Readings that follow each other make one report. */
public final class ReportQueue {
  private final Deque<ClientReport> reports = new ArrayDeque<>();
  private final List<Reading> readings = new ArrayList<>();

  public boolean hasNext() {
    return !reports.isEmpty() || !readings.isEmpty();
  }

  public boolean hasReconnection() {
    return reports.stream().anyMatch(ClientReport.Reconnection.class::isInstance);
  }

  public ClientReport next() {
    flush();
    return reports.remove();
  }

  public void clear() {
    reports.clear();
    readings.clear();
  }

  void add(Reading reading) {
    readings.add(reading);
  }

  void add(ClientReport report) {
    flush();
    reports.add(report);
  }

  /** Ends the report that readings join. */
  void flush() {
    if (!readings.isEmpty()) {
      reports.add(
          new ClientReport.OfSensors(
              readings.stream().sorted(Comparator.comparingInt(Reading::rank)).toList()));
      readings.clear();
    }
  }
}
