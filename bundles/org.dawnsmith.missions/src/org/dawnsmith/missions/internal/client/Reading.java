package org.dawnsmith.missions.internal.client;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.eclipse.jdt.annotation.NonNull;

/** The level of one thing in the world, as the client reports it. */
public sealed interface Reading {
  /** Within one report, readings come in the order of this number. */
  default int rank() {
    return switch (this) {
      case OfFireteam reading -> 0;
      case OfMonitor reading -> 1;
      case OfScan reading -> 2;
      case OfObject reading -> 3;
      case OfDamage reading -> reading.slot.type() == SlotRow.ACTOR ? 7 : 4;
      case OfProgram reading -> 5;
      case OfProvocation reading -> 6;
      case OfSquad reading -> 6;
      case OfDevice reading -> 8;
      case OfScene reading -> 9;
      case OfObjective reading -> 10;
    };
  }

  default Optional<SlotRow> source() {
    return this instanceof OfSlot reading ? Optional.of(reading.slot()) : Optional.empty();
  }

  /** Names the levels that follow each other. It is the slot's key, unless the slot has two. */
  default String channelName() {
    String key = source().map(SlotRow::key).orElse("");
    return this instanceof OfProgram || this instanceof OfProvocation ? key + "/2" : key;
  }

  /** The level of a slot. */
  sealed interface OfSlot extends Reading {
    SlotRow slot();
  }

  record OfFireteam(int alive, int dead) implements Reading {}

  record OfMonitor(@NonNull SlotRow slot, boolean isOccupied, long value) implements OfSlot {}

  record OfScan(@NonNull SlotRow slot, int generation, double progress, boolean active)
      implements OfSlot {}

  record OfObject(
      @NonNull SlotRow slot,
      int generation,
      boolean isPresent,
      boolean isUsable,
      boolean isUsed,
      boolean tracksOwner)
      implements OfSlot {}

  /** Of an actor, or of a damage monitor. */
  record OfDamage(@NonNull SlotRow slot, double health, double shield, int revision)
      implements OfSlot {}

  record OfProgram(
      @NonNull SlotRow slot, int generation, int revision, int progress, boolean suppressed)
      implements OfSlot {}

  record OfProvocation(@NonNull SlotRow slot, int generation) implements OfSlot {}

  /**
   * @param request the key of the placement that it answers
   * @param created of each member, how many there have ever been in this generation
   */
  record OfSquad(
      @NonNull SlotRow slot,
      int generation,
      long request,
      int alive,
      List<Long> created,
      Optional<Assignment> assignment)
      implements OfSlot {}

  record OfDevice(@NonNull SlotRow slot, Map<String, Channel> channels) implements OfSlot {
    public Channel channel(String name) {
      return channels.getOrDefault(name, Channel.AT_REST);
    }
  }

  record OfScene(@NonNull SlotRow slot, int token, List<Long> outputs, boolean isFinished)
      implements OfSlot {}

  /**
   * @param counts the deaths in each task group
   */
  record OfObjective(@NonNull SlotRow slot, SortedMap<Long, Integer> counts) implements OfSlot {}

  /** A squad's combat objective, and the index of its task group. */
  record Assignment(SlotRow objective, Optional<Long> group, int revision) {}

  /**
   * @param request the key of the request that set it
   */
  record Channel(double value, int sequence, long request) {
    static final Channel AT_REST = new Channel(0, 0, 0);
  }
}
