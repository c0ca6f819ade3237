package org.dawnsmith.editing;

/** A project has a new saved state. */
public record ProjectEvent(Cause cause, String label, ProjectState before, ProjectState after) {
  /** What brought the new state. */
  public enum Cause {
    OPERATION,
    UNDO,
    REDO,
    /** Another program changed the manifest, which also clears the undo history. */
    OUTSIDE_CHANGE
  }
}
