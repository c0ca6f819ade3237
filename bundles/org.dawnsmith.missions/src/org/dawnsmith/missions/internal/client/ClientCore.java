package org.dawnsmith.missions.internal.client;

import java.util.function.LongSupplier;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.MissionFacts;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.trace.Tracer;

/** What the families of the client share: the held region, the time, and the way to the host. */
final class ClientCore {
  final MissionFacts facts;
  final MissionSdk sdk;
  final Tracer trace;
  final Agenda agenda;
  final ReportQueue reports = new ReportQueue();
  int region;

  ClientCore(MissionFacts facts, Tracer trace, LongSupplier clock) {
    this.facts = facts;
    this.trace = trace;
    sdk = facts.sdk();
    agenda = new Agenda(clock);
  }

  boolean isLoaded(SlotRow slot) {
    return facts.holds(region, slot);
  }

  long delay(Delay delay) {
    return facts.options().delay(delay);
  }

  /** A slot outside the held region is silent. */
  void report(Reading reading) {
    if (reading.source().map(this::isLoaded).orElse(true)) {
      reports.add(reading);
    }
  }
}
