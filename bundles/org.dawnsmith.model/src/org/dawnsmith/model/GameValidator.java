package org.dawnsmith.model;

import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.packages.Catalog;

/** A validator that also reads the game. Without one, a check says that it was left out. */
public interface GameValidator extends Validator {
  /**
   * The tags of a project's game, each opened or compiled when first asked for.
   *
   * @noimplement Methods may be added.
   */
  interface Tags {
    /** The game as installed. */
    Catalog installed();

    /**
     * The game with the changes of the manifest that is being checked. Rules may have moved rows in
     * it from the offsets that their KEYs name.
     */
    Catalog edited();
  }

  /** Reports the problems that need the game. It runs after the part that needs none. */
  void validate(Manifest manifest, Tags tags, Consumer<Problem> problems);

  /** The part that needs no game; by default, none. */
  @Override
  default void validate(Manifest manifest, Consumer<Problem> problems) {}
}
