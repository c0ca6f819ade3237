package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.mods.RefusedMod;
import org.dawnsmith.mods.RefusedMod.Reason;

/** Ends the loading of one mod. */
final class Rejection extends RuntimeException {
  private final Reason reason;
  private final String explanation;

  Rejection(Reason reason, String explanation) {
    super(explanation, null, false, false);
    this.reason = reason;
    this.explanation = explanation;
  }

  /** Runs a step of which every refusal has one reason. */
  static <T> T as(Reason reason, Supplier<T> step) {
    try {
      return step.get();
    } catch (Refusal refusal) {
      throw new Rejection(reason, refusal.problem().message());
    }
  }

  RefusedMod of(Path folder) {
    return new RefusedMod(folder, reason, explanation);
  }
}
