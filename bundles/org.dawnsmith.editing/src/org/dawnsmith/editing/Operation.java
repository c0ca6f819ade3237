package org.dawnsmith.editing;

import java.util.List;
import java.util.function.Consumer;

/**
 * One change to a project: one transaction and one undo step. Its work runs under the project's
 * lock, on what is saved at that moment.
 *
 * @param label completes "Undo ...", such as "Move Crate"
 */
public record Operation(String label, Consumer<Draft> work) {

  /** Several operations as one, which saves all of them or none. */
  public static Operation all(String label, List<Operation> steps) {
    return new Operation(label, draft -> steps.forEach(draft::perform));
  }
}
