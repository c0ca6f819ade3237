package org.dawnsmith.lua.internal.api;

/** The numbers that tell what a slot is. */
public final class SlotTypes {
  public static final int ANY = -1;
  public static final int OBJECT = 4;
  public static final int MONITOR = 30;
  public static final int PLAYER_TRIGGER = 31;
  public static final int VOLUME = 60;

  private SlotTypes() {}

  /** Such as {@code player trigger (type 31)}. */
  public static String describe(int type) {
    String name =
        switch (type) {
          case 1 -> "squad";
          case 2 -> "actor";
          case 3 -> "objective";
          case OBJECT -> "object";
          case 5 -> "sequence";
          case 6 -> "cinematic";
          case 11 -> "music";
          case 20 -> "damage monitor";
          case 23 -> "device";
          case 26 -> "effect";
          case MONITOR -> "occupancy monitor";
          case PLAYER_TRIGGER -> "player trigger";
          case 32 -> "volume toggle";
          case 34 -> "object filter";
          case 35 -> "darkness zone";
          case 37 -> "map generator";
          case 38 -> "task";
          case 42 -> "performance";
          case 43 -> "scene";
          case 47 -> "navigation marker";
          case 53 -> "dialogue";
          case 58 -> "actor path";
          case VOLUME -> "volume";
          case 65 -> "Ghost scan";
          case 66 -> "spawn rule";
          case 68 -> "directive";
          case 70 -> "engagement";
          case 71 -> "public event";
          default -> "slot";
        };
    return name + " (type " + type + ")";
  }
}
