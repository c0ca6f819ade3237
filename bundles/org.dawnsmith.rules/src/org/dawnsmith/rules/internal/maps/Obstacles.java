package org.dawnsmith.rules.internal.maps;

import java.util.List;
import java.util.function.Supplier;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.EntryDamage;

/**
 * Turns what is wrong with the game's data into advice about the objects that the user edited. A
 * cause is a sentence without its full stop.
 */
public final class Obstacles {
  private Obstacles() {}

  /** Runs work that all edits of a partition need; the compiler names each of them in a refusal. */
  public static void ofAll(List<ObjectEdit> edits, Runnable work) {
    try {
      work.run();
    } catch (Refusal obstacle) {
      throw isComplete(obstacle) ? obstacle : new Refusal(explained(edits.getLast(), obstacle));
    }
  }

  /** Runs work that only one edit needs, so that the others compile without it. */
  public static <T> T of(ObjectEdit edit, Supplier<T> work) {
    try {
      return work.get();
    } catch (Refusal obstacle) {
      throw isComplete(obstacle) ? obstacle : edit.refusal(explained(edit, obstacle));
    }
  }

  /** As {@link #of}, for work with no result. */
  public static void run(ObjectEdit edit, Runnable work) {
    of(
        edit,
        () -> {
          work.run();
          return edit;
        });
  }

  /**
   * Runs work for an edit, and refuses that edit for whatever stops it but an unreadable file.
   *
   * @param outcome goes before the cause
   */
  public static <T> T blaming(ObjectEdit edit, String outcome, Supplier<T> work) {
    try {
      return work.get();
    } catch (Refusal obstacle) {
      Problem problem = obstacle.problem();
      throw problem.file() != null || edit.key().equals(problem.key())
          ? obstacle
          : edit.refusal(outcome + ": " + problem.message());
    }
  }

  public static Refusal refusal(ObjectEdit edit, String cause) {
    return edit.refusal(explained(edit, cause));
  }

  private static boolean isComplete(Refusal refusal) {
    return refusal.problem().key() != null || refusal.problem().file() != null;
  }

  private static String explained(ObjectEdit edit, Refusal obstacle) {
    String advice = explained(edit, obstacle.problem().message());
    return obstacle instanceof EntryDamage
        ? advice + " \"dawnsmith doctor\" checks the game's own files."
        : advice;
  }

  private static String explained(ObjectEdit edit, String cause) {
    String middle =
        cause + ". If the project has a delta of a tag named here, revert that delta; otherwise ";
    return switch (edit.kind()) {
      case EditKinds.ADD_INSTANCE -> "it cannot be copied. " + middle + "place its mesh instead.";
      case EditKinds.ADD_PLACEMENT ->
          "it cannot be placed. " + middle + "choose another mesh or container.";
      case EditKinds.REMOVE_INSTANCE ->
          "it cannot be removed. " + middle + "move the object out of sight.";
      default -> "it cannot be moved. " + middle + "leave the object where it is.";
    };
  }
}
