package org.dawnsmith.model;

import java.util.function.Consumer;
import org.dawnsmith.core.Problem;

/**
 * A check of a project that needs no game; contributed to {@code org.dawnsmith.model.validators}.
 * One that reads the game is a {@link GameValidator}.
 */
public interface Validator {
  /**
   * Reports each problem, tied to its KEY where it has one. An error refuses the save that brings
   * it, and fails checks and builds; a project that has it already opens and can be edited. A
   * warning is only shown.
   */
  void validate(Manifest manifest, Consumer<Problem> problems);
}
