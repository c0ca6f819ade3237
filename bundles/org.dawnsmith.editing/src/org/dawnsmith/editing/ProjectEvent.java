package org.dawnsmith.editing;

/** A project has a new saved state. */
public record ProjectEvent(Cause cause, String label, ProjectState before, ProjectState after) {
  /** What brought the new state. */
  public enum Cause {
    OPERATION,
    UNDO,
    REDO,
    /** Another program changed the project. Unless that was Dawnsmith, Undo starts afresh. */
    OUTSIDE_CHANGE
  }
}
