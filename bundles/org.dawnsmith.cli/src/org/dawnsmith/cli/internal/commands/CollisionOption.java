package org.dawnsmith.cli.internal.commands;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.CollisionChoices;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The choice whether collision follows a command's edits. */
final class CollisionOption {
  @Option(
      names = "--collision",
      paramLabel = "follows|stays",
      description =
          "Whether collision follows, which is the default, or stays as it is. The choice is kept with the edit.")
  @Nullable
  Choice choice;

  enum Choice {
    FOLLOWS,
    STAYS;

    /** As it is typed. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  boolean isGiven() {
    return choice != null;
  }

  /**
   * An operation, and in the same step the choice, if one is given.
   *
   * @param editKeys finds the edits to choose for, in the manifest that the operation leaves
   */
  Operation after(Operation operation, Function<Manifest, List<String>> editKeys) {
    return new Operation(
        operation.label(),
        draft -> {
          draft.perform(operation);
          if (isGiven()) {
            draft.perform(
                CollisionChoices.choose(editKeys.apply(draft.manifest()), choice == Choice.STAYS));
          }
        });
  }

  /** As {@link #after}, for whichever edits the operation makes or changes. */
  Operation forChanged(Operation operation) {
    return new Operation(
        operation.label(),
        draft -> {
          Manifest before = draft.manifest();
          draft.perform(after(operation, manifest -> changedEdits(before, manifest)));
        });
  }

  /** As {@link #after}, but collision stays only for the edits that it cannot follow. */
  Operation whereStuck(Operation operation) {
    return choice == Choice.STAYS ? CollisionChoices.stayingWhereStuck(operation) : operation;
  }

  /** The keys of the edits that are new or different. */
  static List<String> changedEdits(Manifest before, Manifest after) {
    return after.edits().values().stream()
        .filter(edit -> !edit.equals(before.edits().get(edit.key())))
        .map(ObjectEdit::key)
        .toList();
  }
}
