package org.dawnsmith.ui.internal;

/** Connects the IDE to a game, for one project at a time, and ends when that project closes. */
public interface SessionLink {
  /** Whether it is open, or opening, for a project's game. For the UI thread. */
  boolean isFor(ProjectSession session);
}
