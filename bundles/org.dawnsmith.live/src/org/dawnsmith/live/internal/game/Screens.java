package org.dawnsmith.live.internal.game;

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

    public String label() {
      return label;
    }
  }

  /**
   * @param ordinal how many open screens before it have the same hierarchy
   */
  public record Address(Tag hierarchy, int ordinal) {}

  public record Screen(
      Address address,
      Tag screen,
      int viewHash,
      int page,
      int screenFlags,
      int stateFlags,
      int priority,
      int layer) {}

  public static Screens of(State state) {
    return new Screens(state, List.of(), OptionalInt.empty(), false, 0);
  }
}
