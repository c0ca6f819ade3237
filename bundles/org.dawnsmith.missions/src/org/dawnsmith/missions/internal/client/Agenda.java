package org.dawnsmith.missions.internal.client;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.LongSupplier;

/** What the client will do by itself, and when. */
final class Agenda {
  private final LongSupplier clock;
  private final Queue<Appointment> due =
      new PriorityQueue<>(
          Comparator.comparingLong(Appointment::time).thenComparingLong(Appointment::order));
  private long made;

  private record Appointment(long time, long order, Object owner, Runnable work) {}

  Agenda(LongSupplier clock) {
    this.clock = clock;
  }

  long now() {
    return clock.getAsLong();
  }

  /**
   * With no delay, the work is done in the next frame.
   *
   * @param owner what {@link #cancel} knows it by
   */
  void after(long millis, Object owner, Runnable work) {
    due.add(new Appointment(now() + Math.max(1, millis), ++made, owner, work));
  }

  void cancel(Object owner) {
    due.removeIf(appointment -> appointment.owner.equals(owner));
  }

  boolean isEmpty() {
    return due.isEmpty();
  }

  void run() {
    while (!due.isEmpty() && due.element().time <= now()) {
      due.remove().work.run();
    }
  }
}
