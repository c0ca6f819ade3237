package org.dawnsmith.live.questions;

import java.util.List;
import java.util.OptionalInt;
import org.dawnsmith.packages.Tag;

/**
 * The open screens of the game's interface, in drawing order.
 *
 * @param top the place of the one that has the focus
 * @param isIncomplete whether there are more, which did not fit or could not be read
 * @param captureMicros what the last look at them cost the game
 */
public record Screens(
    State state, List<Screen> rows, OptionalInt top, boolean isIncomplete, int captureMicros) {
  /** Whether the rows can be believed. */
  public enum State {
    NO_LINK("No link"),
    NOT_READY("Not ready"),
    /** The game has stopped looking; the rows are the last that it gave. */
    STALE("Stale"),
    LIVE("Live");

    private final String label;

    State(String label) {
      this.label = label;
    }

    /** For the user. */
    public String label() {
      return label;
    }
  }

  /**
   * Names an open screen.
   *
   * @param ordinal how many open screens before it have the same hierarchy
   */
  public record Address(Tag hierarchy, int ordinal) {}

  /** One open screen. Its numbers are the game's own, and are only shown. */
  public record Screen(
      Address address,
      Tag screen,
      int viewHash,
      int page,
      int screenFlags,
      int stateFlags,
      int priority,
      int layer) {}

  /** No screens, for that reason. */
  public static Screens of(State state) {
    return new Screens(state, List.of(), OptionalInt.empty(), false, 0);
  }
}
