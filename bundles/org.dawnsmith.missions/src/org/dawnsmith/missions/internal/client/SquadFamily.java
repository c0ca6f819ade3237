package org.dawnsmith.missions.internal.client;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;

/** Squads, their combat objectives, and the counters of those. */
final class SquadFamily {
  private static final int MOST_ALIVE = 63;
  private static final int HIGHEST_TASK_COUNT = 80;

  private final ClientCore core;
  private final Consumer<SquadRow> onSpawn;
  private final Map<String, Troop> troops = new LinkedHashMap<>();
  private final Map<SlotRow, SortedMap<Long, Integer>> deaths = new LinkedHashMap<>();

  private static final class Troop {
    final SquadRow row;
    int generation;
    long request;
    int alive;
    List<Long> created;
    Optional<Reading.Assignment> assignment = Optional.empty();

    /** Members that wait for the player to come. */
    Optional<List<Long>> deferred = Optional.empty();

    /** Members that wait for a scene. */
    Optional<List<Long>> reserved = Optional.empty();

    /** Members have been asked for, and are not there yet. */
    boolean isExpected;

    boolean isBound;
    boolean isProvoked;

    Troop(SquadRow row) {
      this.row = row;
      created = nobody();
    }

    List<Long> nobody() {
      return Collections.nCopies(row.members(), 0L);
    }
  }

  SquadFamily(ClientCore core, Consumer<SquadRow> onSpawn) {
    this.core = core;
    this.onSpawn = onSpawn;
  }

  int alive(SquadRow squad) {
    return troop(squad).alive;
  }

  /** Those of the held region, in the order of their first requests. */
  Map<SquadRow, Integer> living() {
    var living = new LinkedHashMap<SquadRow, Integer>();
    troops.values().stream()
        .filter(troop -> troop.alive > 0 && core.isLoaded(troop.row.slot()))
        .forEach(troop -> living.put(troop.row, troop.alive));
    return living;
  }

  /** Those that live in another region, or will when the player comes. */
  Stream<SlotRow> elsewhere() {
    return troops.values().stream()
        .filter(troop -> troop.alive > 0 || troop.deferred.isPresent())
        .map(troop -> troop.row.slot())
        .filter(slot -> !core.isLoaded(slot));
  }

  Map<String, Object> describe(SquadRow squad) {
    Troop troop = troop(squad);
    return Map.of(
        "alive",
        (long) troop.alive,
        "created",
        troop.created,
        "generation",
        (long) troop.generation,
        "objective",
        troop.assignment.map(given -> given.objective().key()).orElse(""));
  }

  void place(MissionRequest request) {
    Troop troop = troop(core.sdk.squad(request.subject()));
    List<Long> counts = request.arguments().table("counts").list(Long.class);
    boolean isRemoval = counts.stream().allMatch(count -> count == 0);
    core.agenda.cancel(troop);
    troop.request = request.key();
    if (troop.alive > 0 && !isRemoval) {
      core.trace.warn(
          troop.row.key()
              + " is placed while a member lives, which the game ignores; place all-zero counts first",
          request.at());
      core.agenda.after(core.delay(Delay.SPAWN), troop, () -> report(troop));
      return;
    }
    beginGeneration(troop);
    if (isRemoval) {
      core.agenda.after(0, troop, () -> report(troop));
    } else if (request.arguments().text("mode").equals("reserve")) {
      troop.reserved = Optional.of(counts);
      core.agenda.after(core.delay(Delay.SPAWN), troop, () -> report(troop));
    } else {
      spawnSoon(troop, counts);
    }
  }

  void assign(MissionRequest request) {
    Optional<SquadRow> squad = core.sdk.squads().find(request.subject());
    SlotRow objective = core.sdk.slot(request.arguments().text("objective"));
    if (!deaths.containsKey(objective)) {
      deaths.put(objective, new TreeMap<>());
      reportDeaths(objective);
    }
    squad.ifPresent(row -> assign(troop(row), objective, request));
  }

  void resetObjective(SlotRow objective) {
    deaths.put(objective, new TreeMap<>());
    reportDeaths(objective);
  }

  void bind(SquadRow squad) {
    troop(squad).isBound = true;
  }

  /** Creates the reserved members that an actor is bound to, and a cast that was asked for. */
  void stageScene(List<SquadRow> cast, boolean spawnsCast) {
    for (Troop troop : List.copyOf(troops.values())) {
      if (troop.reserved.isPresent()
          && troop.isBound
          && (cast.isEmpty() || cast.contains(troop.row))) {
        spawnSoon(troop, troop.reserved.get());
      }
    }
    for (SquadRow squad : spawnsCast ? cast : List.<SquadRow>of()) {
      Troop troop = troop(squad);
      if (troop.alive == 0) {
        beginGeneration(troop);
        troop.request = 0;
        spawnSoon(troop, core.facts.defaultCounts(squad).stream().map(Integer::longValue).toList());
      }
    }
  }

  /** Creates one member for an actor's program, unless somebody lives. */
  void spawnActor(SquadRow squad) {
    Troop troop = troop(squad);
    if (troop.alive == 0) {
      var counts = new ArrayList<>(troop.nobody());
      counts.set(0, 1L);
      troop.generation++;
      troop.isProvoked = false;
      spawn(troop, counts);
    }
  }

  void provoke(SquadRow squad) {
    Troop troop = troop(squad);
    if (!troop.isProvoked) {
      troop.isProvoked = true;
      core.report(new Reading.OfProvocation(squad.slot(), troop.generation));
    }
  }

  void kill(SquadRow squad, int count) {
    Troop troop = troop(squad);
    provoke(squad);
    setAlive(troop, troop.alive - count);
    report(troop);
    troop.assignment.ifPresent(
        given -> {
          deaths
              .computeIfAbsent(given.objective(), any -> new TreeMap<>())
              .compute(
                  given.group().orElse(0L),
                  (group, sum) -> Math.min(HIGHEST_TASK_COUNT, count + (sum == null ? 0 : sum)));
          reportDeaths(given.objective());
        });
  }

  void regionLoaded() {
    for (Troop troop : troops.values()) {
      troop
          .deferred
          .filter(counts -> core.isLoaded(troop.row.slot()))
          .ifPresent(counts -> spawnSoon(troop, counts));
    }
  }

  void reportSquads() {
    troops.values().stream().filter(troop -> troop.generation > 0).forEach(this::report);
  }

  void reportObjectives() {
    deaths.keySet().forEach(this::reportDeaths);
  }

  private Troop troop(SquadRow squad) {
    return troops.computeIfAbsent(squad.key(), key -> new Troop(squad));
  }

  /** Costs need members, so those of a squad that has none come with its placement's report. */
  private void assign(Troop troop, SlotRow objective, MissionRequest request) {
    Optional<Long> group = request.arguments().find("task_group", Long.class);
    Optional<Reading.Assignment> old = troop.assignment;
    if (old.filter(given -> given.objective().equals(objective) && given.group().equals(group))
        .isPresent()) {
      return;
    }
    troop.assignment =
        Optional.of(
            new Reading.Assignment(
                objective, group, old.map(Reading.Assignment::revision).orElse(0) + 1));
    boolean isLate = old.isEmpty() && troop.alive > 0;
    if (isLate || old.isEmpty() && troop.isExpected) {
      core.trace.warn(
          troop.row.key()
              + " gets its first objective after its placement. If it has spawned by then, the game"
              + " reports it empty for a second, which a cohort takes for cleared; assign before placing",
          request.at());
    }
    if (isLate && core.facts.options().objectiveGap()) {
      core.report(reading(troop, 0));
      core.agenda.after(core.delay(Delay.OBJECTIVE_GAP), troop, () -> report(troop));
    } else if (troop.alive > 0) {
      core.agenda.after(0, troop, () -> report(troop));
    }
  }

  private void beginGeneration(Troop troop) {
    troop.generation++;
    troop.created = troop.nobody();
    troop.deferred = Optional.empty();
    troop.reserved = Optional.empty();
    troop.isProvoked = false;
    troop.isExpected = false;
    setAlive(troop, 0);
  }

  private void spawnSoon(Troop troop, List<Long> counts) {
    troop.deferred = Optional.empty();
    troop.reserved = Optional.empty();
    troop.isExpected = true;
    core.agenda.after(core.delay(Delay.SPAWN), troop, () -> spawn(troop, counts));
  }

  private void spawn(Troop troop, List<Long> counts) {
    if (!core.isLoaded(troop.row.slot())) {
      troop.deferred = Optional.of(counts);
      return;
    }
    troop.isExpected = false;
    troop.created = List.copyOf(counts);
    setAlive(troop, (int) Math.min(MOST_ALIVE, counts.stream().mapToLong(Long::longValue).sum()));
    report(troop);
    onSpawn.accept(troop.row);
  }

  private void setAlive(Troop troop, int alive) {
    if (alive != troop.alive) {
      troop.alive = alive;
      core.facts.scenery().showSquad(troop.row, alive);
    }
  }

  private void report(Troop troop) {
    core.report(reading(troop, troop.alive));
  }

  private static Reading reading(Troop troop, int alive) {
    return new Reading.OfSquad(
        troop.row.slot(), troop.generation, troop.request, alive, troop.created, troop.assignment);
  }

  private void reportDeaths(SlotRow objective) {
    core.report(new Reading.OfObjective(objective, new TreeMap<>(deaths.get(objective))));
  }
}
