package org.dawnsmith.sample.internal.plan;

import java.util.List;
import org.eclipse.jdt.annotation.NonNull;

/** A slot of a mission that nothing in the packages fills: only the SDK says what it holds. */
public sealed interface MissionPart {
  String name();

  /** The number of its slot type. */
  int type();

  /** A slot with no rows of its own in the SDK, such as a door. */
  record Bare(int type, @NonNull String name) implements MissionPart {}

  /** One member of a squad, which scripts can direct. */
  record Combatant(@NonNull String name, List<String> abilities) implements MissionPart {
    @Override
    public int type() {
      return 2;
    }
  }

  record CombatObjective(@NonNull String name, int groups) implements MissionPart {
    @Override
    public int type() {
      return 3;
    }
  }

  /** An occupancy monitor of the volume with that name. */
  record Occupancy(@NonNull String name, String volume) implements MissionPart {
    @Override
    public int type() {
      return 30;
    }
  }

  record StagedScene(@NonNull String name, List<String> inputs, List<String> outputs)
      implements MissionPart {
    @Override
    public int type() {
      return 43;
    }
  }

  /** A dialogue sensor, with one line for each cue. */
  record Voice(@NonNull String name, List<String> lines) implements MissionPart {
    @Override
    public int type() {
      return 53;
    }
  }

  /** A directive sensor. */
  record GoalSensor(@NonNull String name, List<Errand> goals) implements MissionPart {
    @Override
    public int type() {
      return 68;
    }
  }

  /** A goal, which shows a counter if it is counted. */
  record Errand(String title, String description, boolean counted) {}
}
