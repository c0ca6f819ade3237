package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Validator;

/** Runs every contributed validator. */
public final class Validators {
  public static final String POINT = "org.dawnsmith.model.validators";

  private Validators() {}

  public static List<Problem> check(Manifest manifest) {
    return check(manifest, Extensions.of(POINT));
  }

  public static List<Problem> check(Manifest manifest, List<Contribution> validators) {
    return check(manifest, validators, validator -> false);
  }

  public static Optional<Problem> firstError(Manifest manifest) {
    return firstError(check(manifest));
  }

  /**
   * The same as {@code firstError(next)}, but the format's limits look only at what has changed.
   *
   * @param valid any manifest that has no error, such as the saved one
   */
  public static Optional<Problem> firstError(Manifest valid, Manifest next) {
    var change = Differences.between(valid, next);
    return firstError(
        check(
            next,
            Extensions.of(POINT),
            validator -> validator instanceof Limits limits && limits.stillHold(change)));
  }

  /** As {@link #firstError(Manifest, Manifest)}, for the format's own limits alone. */
  public static Optional<Problem> firstBrokenLimit(Manifest valid, Manifest next) {
    var change = Differences.between(valid, next);
    return firstError(
        check(
            next,
            Extensions.of(POINT),
            validator -> !(validator instanceof Limits limits) || limits.stillHold(change)));
  }

  /** A validator that fails is itself a warning: a broken plugin must not lock a project. */
  private static List<Problem> check(
      Manifest manifest, List<Contribution> validators, Predicate<Validator> skipped) {
    var problems = new ArrayList<Problem>();
    for (Contribution contribution : validators) {
      try {
        Validator validator = contribution.call(() -> contribution.create(Validator.class));
        if (!skipped.test(validator)) {
          contribution.run(() -> validator.validate(manifest, problems::add));
        }
      } catch (Refusal e) {
        problems.add(Problem.warning(e.getMessage()));
      }
    }
    return problems;
  }

  private static Optional<Problem> firstError(List<Problem> problems) {
    return problems.stream().filter(Problem::isError).findFirst();
  }
}
