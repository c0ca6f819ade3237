package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Validator;

/**
 * The limits of the project format, which are the built-in validators. What breaks one is never
 * read or written. A plugin's validator has no such say, as teammates may lack it.
 */
public final class Validators {
  public static final String POINT = "org.dawnsmith.model.validators";

  private Validators() {}

  public static List<Problem> check(Manifest manifest) {
    var problems = new ArrayList<Problem>();
    for (Contribution limits : Extensions.of(POINT)) {
      if (limits.isBuiltIn()) {
        limits.create(Validator.class).validate(manifest, problems::add);
      }
    }
    return problems;
  }

  public static Optional<Problem> firstError(Manifest manifest) {
    return check(manifest).stream().filter(Problem::isError).findFirst();
  }
}
