package org.dawnsmith.interchange.internal;

import org.dawnsmith.editing.internal.Draft;

/** The content of an imported file. */
public interface Source {
  void applyTo(Draft draft, Findings findings);

  /** Hears that the draft of the last {@link #applyTo} has been saved. */
  default void saved() {}
}
