package org.dawnsmith.rules.internal.maps;

import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;

/**
 * Turns what is wrong with the game's data into advice about the objects that the user moved. A
 * cause is a sentence without its full stop.
 */
public final class Obstacles {
  private Obstacles() {}

  /** Runs work that all edits of a partition need; the compiler names each of them in a refusal. */
  public static void ofAll(Runnable work) {
    try {
      work.run();
    } catch (Refusal obstacle) {
      throw isComplete(obstacle) ? obstacle : new Refusal(explained(obstacle.problem().message()));
    }
  }

  /** Runs work that only one edit needs, so that the others compile without it. */
  public static <T> T of(ObjectEdit edit, Supplier<T> work) {
    try {
      return work.get();
    } catch (Refusal obstacle) {
      throw isComplete(obstacle) ? obstacle : refusal(edit, obstacle.problem().message());
    }
  }

  public static Refusal refusal(ObjectEdit edit, String cause) {
    return edit.refusal(explained(cause));
  }

  private static boolean isComplete(Refusal refusal) {
    return refusal.problem().key() != null || refusal.problem().file() != null;
  }

  private static String explained(String cause) {
    return "cannot be moved. "
        + cause
        + ". If the project changes the bytes of a tag named here, revert that; otherwise leave the object where it is, or move its whole placement.";
  }
}
