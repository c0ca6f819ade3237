package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.mods.internal.RefusedMod;
import org.dawnsmith.mods.internal.RefusedMod.Reason;

/** Ends the loading of one mod. */
final class Rejection extends RuntimeException {
  private final Reason reason;
  private final Refusal refusal;

  Rejection(Reason reason, String explanation) {
    this(reason, new Refusal(explanation));
  }

  private Rejection(Reason reason, Refusal refusal) {
    super(refusal.getMessage(), refusal, false, false);
    this.reason = reason;
    this.refusal = refusal;
  }

  /** Runs a step of which every refusal has one reason. */
  static <T> T as(Reason reason, Supplier<T> step) {
    try {
      return step.get();
    } catch (Refusal refusal) {
      throw new Rejection(reason, refusal);
    }
  }

  static void check(Reason reason, Runnable step) {
    try {
      step.run();
    } catch (Refusal refusal) {
      throw new Rejection(reason, refusal);
    }
  }

  Refusal refusal() {
    return refusal;
  }

  RefusedMod of(Path folder, String name) {
    return new RefusedMod(folder, name, reason, refusal.problem().message());
  }
}
