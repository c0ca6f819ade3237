package org.dawnsmith.missions.internal.client;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;

/** Actors: their programs and their health. */
final class ActorFamily {
  /** Health crosses in seven bits. */
  private static final double HEALTH_STEPS = 127;

  private final ClientCore core;
  private final SquadFamily squads;
  private final Map<SlotRow, Combatant> actors = new LinkedHashMap<>();

  private static final class Combatant {
    final Optional<SquadRow> squad;
    int generation = 1;
    int revision;
    double health = 1;
    boolean isRetired;
    boolean wasSpawned;

    Combatant(Optional<SquadRow> squad) {
      this.squad = squad;
    }
  }

  ActorFamily(ClientCore core) {
    this.core = core;
    squads = new SquadFamily(core, this::renew);
  }

  SquadFamily squads() {
    return squads;
  }

  /** An actor whose squad is unknown is taken to be there. */
  boolean exists(SlotRow slot) {
    Combatant actor = actor(slot);
    return !actor.isRetired
        && actor.health > 0
        && actor.squad.map(squad -> squads.alive(squad) > 0).orElse(true);
  }

  Map<String, Object> describe(SlotRow slot) {
    return Map.of("present", exists(slot), "health", actor(slot).health);
  }

  void run(MissionRequest request) {
    SlotRow slot = request.target();
    Combatant actor = actor(slot);
    if (request.arguments().is("spawn")) {
      actor.generation += actor.wasSpawned ? 1 : 0;
      actor.wasSpawned = true;
      actor.isRetired = false;
      actor.health = 1;
      actor.squad.ifPresent(squads::spawnActor);
    }
    List<LuaTableCopy> atoms =
        request.call().equals("run_atoms")
            ? request.arguments().table("atoms").list()
            : List.of(LuaTableCopy.EMPTY);
    actor.revision++;
    core.agenda.cancel(actor);
    reportProgram(slot, 0);
    core.agenda.after(
        atoms.stream().mapToLong(this::duration).sum(),
        actor,
        () -> reportProgram(slot, atoms.size()));
  }

  void retire(SlotRow slot) {
    Combatant actor = actor(slot);
    core.agenda.cancel(actor);
    actor.isRetired = true;
    actor.revision++;
    reportProgram(slot, 0);
  }

  void bind(SlotRow slot) {
    actor(slot).squad.ifPresent(squads::bind);
  }

  void hurt(SlotRow slot, double fraction) {
    Combatant actor = actor(slot);
    actor.squad.ifPresent(squads::provoke);
    setHealth(slot, ObjectFamily.remainder(actor.health, fraction));
    if (actor.health == 0) {
      actor.squad.ifPresent(squad -> kill(squad, 1));
    }
  }

  /** The actors of a squad die with its last member. */
  void kill(SquadRow squad, int count) {
    squads.kill(squad, count);
    if (squads.alive(squad) == 0) {
      actorsOf(squad)
          .filter(slot -> actor(slot).health > 0)
          .toList()
          .forEach(slot -> setHealth(slot, 0));
    }
  }

  Stream<SlotRow> actorsOf(SquadRow squad) {
    return core.sdk
        .slotsOf(SlotRow.ACTOR)
        .filter(slot -> slot.name().startsWith(squad.name()))
        .filter(slot -> actor(slot).squad.equals(Optional.of(squad)));
  }

  private void renew(SquadRow squad) {
    for (Combatant actor : actors.values()) {
      if (actor.squad.equals(Optional.of(squad))) {
        actor.health = 1;
        actor.isRetired = false;
      }
    }
  }

  private Combatant actor(SlotRow slot) {
    return actors.computeIfAbsent(slot, any -> new Combatant(core.sdk.squadOf(slot)));
  }

  private long duration(LuaTableCopy atom) {
    return atom.text("kind").equals("sleep")
        ? (long) Math.min(Integer.MAX_VALUE, atom.number("seconds") * 1000)
        : core.delay(Delay.ATOM);
  }

  private void setHealth(SlotRow slot, double health) {
    Combatant actor = actor(slot);
    actor.health = health;
    core.report(
        new Reading.OfDamage(
            slot, Math.round(health * HEALTH_STEPS) / HEALTH_STEPS, 0, actor.generation));
  }

  private void reportProgram(SlotRow slot, int progress) {
    Combatant actor = actor(slot);
    core.report(
        new Reading.OfProgram(slot, actor.generation, actor.revision, progress, actor.isRetired));
  }
}
