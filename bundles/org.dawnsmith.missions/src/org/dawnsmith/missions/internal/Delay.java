package org.dawnsmith.missions.internal;

/** How long the simulated client takes. The real game's delays are unknown. */
public enum Delay {
  /** From a placement to its members. */
  SPAWN(500),
  /** Of one atom of an actor's program. */
  ATOM(1000),
  /** Of a door that moves. */
  DEVICE(1000),
  OBJECT(100),
  /** Of a whole Ghost scan. */
  SCAN(2000),
  /** Between the reports of a trigger that repeats. */
  TRIGGER_REPEAT(100),
  /** Between a scene's outputs, and to its end. */
  SCENE_OUTPUT(500),
  CUTSCENE(3000),
  /** From selecting a state to holding it. */
  TELEPORT(500),
  /** From the release of a wipe to the new life. */
  CHECKPOINT(2000),
  /** From a death with no restart to the new life. */
  RESPAWN(3000),
  /** How long a squad reports nobody after a late objective, where that is imitated. */
  OBJECTIVE_GAP(1000);

  private final long usual;

  Delay(long usual) {
    this.usual = usual;
  }

  /** In milliseconds of game time. */
  public long usual() {
    return usual;
  }
}
