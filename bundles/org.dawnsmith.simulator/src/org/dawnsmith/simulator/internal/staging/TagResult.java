package org.dawnsmith.simulator.internal.staging;

/**
 * The answer for one entry of a command about tags.
 *
 * @param detail one of the causes here, or the checksum of a resident tag
 */
public record TagResult(Outcome outcome, int tier, int detail) {
  static final int HOST_DATA = 1;
  static final int IN_MEMORY = 2;
  static final int AT_SPAWN = 3;
  static final int RESTART = 4;

  static final int TAG_MISSING = 2;
  static final int PATCH_UNSUPPORTED = 3;
  static final int CLASS_MISMATCH = 4;

  public static final TagResult STAGE_FAILED = new TagResult(Outcome.REFUSED, 0, 1);

  /** In the order of their numbers on the link. */
  public enum Outcome {
    NONE,
    APPLIED,
    NEXT_SPAWN,
    NEEDS_BUBBLE_RELOAD,
    REFUSED,
    GUARD_MISMATCH,
    NOT_RESIDENT,
    RESIDENT,
    NEEDS_RESTART
  }
}
