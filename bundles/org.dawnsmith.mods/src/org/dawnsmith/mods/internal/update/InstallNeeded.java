package org.dawnsmith.mods.internal.update;

import java.util.List;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;

/** Ends an update that has found what only a full install can do. Nothing has been written. */
final class InstallNeeded extends Exception {
  private static final long serialVersionUID = 1;

  private final transient List<String> reasons;

  InstallNeeded(List<String> reasons) {
    this.reasons = List.copyOf(reasons);
  }

  InstallNeeded(String reason) {
    this(List.of(reason));
  }

  static void ifAny(List<String> reasons) throws InstallNeeded {
    if (!reasons.isEmpty()) {
      throw new InstallNeeded(reasons);
    }
  }

  /** For work on the installed mod's files, whose faults an install would mend. */
  static <T> T ifRefused(Supplier<T> work) throws InstallNeeded {
    try {
      return work.get();
    } catch (Refusal refusal) {
      throw new InstallNeeded(refusal.problem().message());
    }
  }

  List<String> reasons() {
    return reasons;
  }
}
