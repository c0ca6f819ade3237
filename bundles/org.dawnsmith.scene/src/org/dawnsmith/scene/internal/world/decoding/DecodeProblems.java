package org.dawnsmith.scene.internal.world.decoding;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;

/** Collects what does not decode, each once, so that the rest can load. */
public final class DecodeProblems {
  private final Set<Problem> found = new LinkedHashSet<>();

  public void attempt(Tag subject, Runnable step) {
    attempt(
        subject,
        Boolean.FALSE,
        () -> {
          step.run();
          return Boolean.TRUE;
        });
  }

  /** The step's result, or the fallback if it is refused. */
  public <T> T attempt(Tag subject, T fallback, Supplier<T> step) {
    try {
      return step.get();
    } catch (Refusal refusal) {
      found.add(warning(subject, refusal));
      return fallback;
    }
  }

  public void add(Tag subject, String cause) {
    found.add(Problem.warning(cause).about(subject.toString()));
  }

  public List<Problem> list() {
    return List.copyOf(found);
  }

  public static Problem warning(Tag subject, Refusal refusal) {
    Problem problem =
        refusal instanceof EntryDamage && refusal.problem().file() == null
            ? Problem.warning(
                refusal.getMessage() + ". Some or all of what " + subject + " holds is left out")
            : refusal.problem().asWarning();
    return problem.about(subject.toString());
  }
}
