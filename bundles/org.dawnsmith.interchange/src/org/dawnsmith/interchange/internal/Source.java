package org.dawnsmith.interchange.internal;

import org.dawnsmith.editing.Draft;

/** The content of an imported file. */
public interface Source {
  /** Returns what to run once the draft is saved, so that a later import knows of this one. */
  Runnable applyTo(Draft draft, Findings findings);
}
