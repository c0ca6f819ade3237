package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

  /** A validator that fails is itself a warning: a broken plugin must not lock a project. */
  public static List<Problem> check(Manifest manifest, List<Contribution> validators) {
    var problems = new ArrayList<Problem>();
    for (Contribution validator : validators) {
      try {
        validator.run(() -> validator.create(Validator.class).validate(manifest, problems::add));
      } catch (Refusal e) {
        problems.add(Problem.warning(e.getMessage()));
      }
    }
    return problems;
  }

  public static Optional<Problem> firstError(Manifest manifest) {
    return check(manifest).stream().filter(Problem::isError).findFirst();
  }
}
