package org.dawnsmith.scene;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;

/**
 * What a {@link PayloadReader} reads from and adds to. Valid during that one call.
 *
 * @noimplement Methods may be added.
 */
public interface PayloadContext {
  /** The game, with the project's changes. */
  Catalog catalog();

  /**
   * Adds an object. Until told otherwise it is a marker that cannot be edited, in the space of the
   * placement row.
   */
  NewObject add(ObjectKind kind, Pose pose);

  /** Runs a step whose {@link Refusal} is only reported, so that the reader can carry on. */
  void attempt(Runnable step);
}
