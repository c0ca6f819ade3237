package org.dawnsmith.missions.internal.sdk;

import org.eclipse.jdt.annotation.NonNull;

/**
 * A slot of the mission.
 *
 * @param objectTag the object that owns it
 */
public record SlotRow(
    int number,
    @NonNull String key,
    @NonNull String id,
    @NonNull String name,
    long objectTag,
    int index,
    int type)
    implements SdkRow {
  public static final int SQUAD = 1;
  public static final int ACTOR = 2;
  public static final int OBJECTIVE = 3;
  public static final int OBJECT = 4;
  public static final int CUTSCENE = 6;
  public static final int MUSIC = 11;
  public static final int DAMAGE_MONITOR = 20;
  public static final int DEVICE = 23;
  public static final int MONITOR = 30;
  public static final int TRIGGER = 31;
  public static final int SCENE = 43;
  public static final int VOLUME = 60;
  public static final int GHOST_SCAN = 65;
}
