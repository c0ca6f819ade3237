package org.dawnsmith.missions.internal.host;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionEvent;
import org.dawnsmith.missions.internal.MissionFacts;
import org.dawnsmith.missions.internal.client.Reading;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/** Compares each level that the client reports with the last, and raises what the change means. */
final class LevelEvents {
  private static final int COST_PER_GROUP = 10;

  private final MissionFacts facts;
  private final Consumer<MissionEvent> raise;

  /** The generation in which each object's use was last raised. */
  private final Map<String, Integer> usedIn = new HashMap<>();

  LevelEvents(MissionFacts facts, Consumer<MissionEvent> raise) {
    this.facts = facts;
    this.raise = raise;
  }

  /**
   * @param isApplied whether a device's channel now answers the last request for it
   */
  void compare(Optional<Reading> previous, Reading reading, BiPredicate<String, String> isApplied) {
    boolean isSame = previous.equals(Optional.of(reading));
    switch (reading) {
      case Reading.OfMonitor monitor ->
          monitor(previous.map(Reading.OfMonitor.class::cast), monitor);
      case Reading unchanged when isSame -> {}
      case Reading.OfFireteam(int alive, int dead) ->
          raise.accept(
              new MissionEvent(EventType.FIRETEAM_STATE)
                  .with("alive_count", alive)
                  .with("dead_count", dead)
                  .with("unknown_count", 0));
      case Reading.OfScan scan ->
          raise.accept(
              new MissionEvent(EventType.GHOST_LINK_STATE, scan.slot())
                  .with("generation", scan.generation())
                  .with("progress", scan.progress())
                  .with("active", scan.active()));
      case Reading.OfObject object -> object(previous.map(Reading.OfObject.class::cast), object);
      case Reading.OfDamage damage ->
          raise.accept(
              new MissionEvent(EventType.DAMAGE_STATE, damage.slot())
                  .with("health", damage.health())
                  .with("shield", damage.shield())
                  .with("revision", damage.revision())
                  .with("from_entity", damage.slot().type() == SlotRow.ACTOR));
      case Reading.OfProgram program ->
          raise.accept(
              new MissionEvent(EventType.ACTOR_PATH_STATE, program.slot())
                  .with("generation", program.generation())
                  .with("revision", program.revision())
                  .with("path_state", program.progress())
                  .with("suppressed", program.suppressed()));
      case Reading.OfProvocation provocation ->
          raise.accept(new MissionEvent(EventType.SQUAD_PROVOKED, provocation.slot()));
      case Reading.OfSquad squad -> squad(previous.map(Reading.OfSquad.class::cast), squad);
      case Reading.OfDevice device ->
          device(previous.map(Reading.OfDevice.class::cast), device, isApplied);
      case Reading.OfScene scene ->
          previous.map(Reading.OfScene.class::cast).ifPresent(before -> scene(before, scene));
      case Reading.OfObjective objective ->
          previous
              .map(Reading.OfObjective.class::cast)
              .ifPresent(before -> objective(before, objective));
    }
  }

  private void monitor(Optional<Reading.OfMonitor> previous, Reading.OfMonitor now) {
    Function<EventType, MissionEvent> event =
        type ->
            new MissionEvent(type, now.slot())
                .with("member_count", now.isOccupied() ? 1 : 0)
                .with("value", now.value())
                .with("all_inside", now.isOccupied());
    raise.accept(
        event
            .apply(EventType.TRIGGER_STATE)
            .with("available", true)
            .with("occupied", now.isOccupied())
            .with("continuity", previous.isEmpty() ? "baseline" : "consecutive"));
    if (previous.filter(before -> before.isOccupied() != now.isOccupied()).isPresent()) {
      raise.accept(
          event.apply(now.isOccupied() ? EventType.TRIGGER_ENTERED : EventType.TRIGGER_EXITED));
    }
  }

  private void object(Optional<Reading.OfObject> previous, Reading.OfObject now) {
    boolean hasOwner = now.tracksOwner() && now.isUsed();
    Function<EventType, MissionEvent> event =
        type -> {
          MissionEvent made =
              withGeneration(type, now.slot(), now.generation())
                  .with("generation", now.generation())
                  .with("entry_index", 0)
                  .with("spawn_mask_low", now.isPresent() ? 1 : 0)
                  .with("spawn_mask_high", 0)
                  .with("present", now.isPresent())
                  .with("alive", now.isPresent())
                  .with("interaction_open", now.isUsable() && !now.isUsed())
                  .with("owner_known", now.tracksOwner())
                  .with("has_owner", hasOwner)
                  .with("initial_observation", previous.isEmpty());
          return hasOwner ? made.with("owner_key", facts.playerKey()) : made;
        };
    raise.accept(event.apply(EventType.OBJECT_STATE));
    if (now.isUsed()
        && !Objects.equals(usedIn.put(now.slot().key(), now.generation()), now.generation())) {
      raise.accept(event.apply(EventType.OBJECT_INTERACTED));
    }
  }

  private void squad(Optional<Reading.OfSquad> previous, Reading.OfSquad now) {
    Optional<Reading.OfSquad> before = previous.filter(old -> old.generation() == now.generation());
    int wasAlive = before.orElse(now).alive();
    Function<EventType, MissionEvent> counted =
        type ->
            withGeneration(type, now.slot(), now.generation())
                .with("alive_count", now.alive())
                .with("previous_alive_count", wasAlive)
                .with("removal_flag", false);
    MissionEvent state =
        counted
            .apply(EventType.SQUAD_STATE)
            .with("slot_counts", now.created())
            .with("initial_observation", before.isEmpty())
            .with("population_available", true)
            .with("task_costs", List.of());
    now.assignment().ifPresent(assignment -> addCosts(state, assignment));
    raise.accept(state);
    for (int member = 0; member < now.created().size(); member++) {
      long was = before.isPresent() ? before.get().created().get(member) : 0;
      if (now.created().get(member) > was) {
        raise.accept(
            withGeneration(EventType.ENTITY_SPAWNED, now.slot(), now.generation())
                .with("member_slot", member)
                .with("count", now.created().get(member))
                .with("previous_count", was));
      }
    }
    if (now.alive() < wasAlive) {
      raise.accept(counted.apply(EventType.ENTITY_DIED));
    }
  }

  private void addCosts(MissionEvent state, Reading.Assignment assignment) {
    String objective = assignment.objective().key();
    state
        .with("objective_revision", assignment.revision())
        .with(
            "task_costs",
            LongStream.rangeClosed(1, facts.sdk().taskGroups(objective))
                .mapToObj(group -> group * COST_PER_GROUP)
                .toList())
        .hiding("objective", objective);
    assignment.group().ifPresent(group -> state.hiding("group", group));
  }

  private void device(
      Optional<Reading.OfDevice> previous,
      Reading.OfDevice now,
      BiPredicate<String, String> isApplied) {
    var event =
        new MissionEvent(EventType.DEVICE_STATE, now.slot())
            .with("first_report", previous.isEmpty())
            .with("reset", false);
    now.channels()
        .forEach(
            (name, channel) -> {
              event.with(name, channel.value()).with(name + "_sequence", channel.sequence());
              if (isApplied.test(now.slot().key(), name)
                  && previous.filter(before -> before.channel(name).equals(channel)).isEmpty()) {
                event.hiding(name, channel.request());
              }
            });
    raise.accept(event);
  }

  private void scene(Reading.OfScene previous, Reading.OfScene now) {
    boolean isSameRun = previous.token() == now.token();
    for (long output : now.outputs()) {
      if (!isSameRun || !previous.outputs().contains(output)) {
        raise.accept(
            new MissionEvent(EventType.SCENE_OUTPUT, now.slot())
                .with("key", output)
                .with("activation_token", now.token()));
      }
    }
    if (now.isFinished() && !(isSameRun && previous.isFinished())) {
      raise.accept(
          new MissionEvent(EventType.SCENE_FINISHED, now.slot())
              .with("activation_token", now.token()));
    }
  }

  private void objective(Reading.OfObjective previous, Reading.OfObjective now) {
    now.counts()
        .forEach(
            (group, count) -> {
              int was = previous.counts().getOrDefault(group, 0);
              if (count > was) {
                raise.accept(
                    new MissionEvent(EventType.OBJECTIVE_PROGRESS, now.slot())
                        .with("objective", group)
                        .with("task", 0)
                        .with("task_count", count)
                        .with("previous_task_count", was));
              }
            });
  }

  private static MissionEvent withGeneration(EventType type, SlotRow slot, int generation) {
    return new MissionEvent(type, slot)
        .with("spawn_generation", generation)
        .with("sense_generation", generation);
  }
}
