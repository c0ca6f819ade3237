package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.model.Manifest;

/**
 * The limits of the project format, which are the built-in validators. What breaks one is never
 * read or written. A plugin's validator has no such say, as teammates may lack it.
 */
public final class Validators {
  public static final String POINT = "org.dawnsmith.model.validators";

  /** The built-in ones stay the same while the product runs. */
  private static final Lazy<List<FormatLimits>> LIMITS =
      new Lazy<>(
          () ->
              Extensions.of(POINT).stream()
                  .filter(Contribution::isBuiltIn)
                  .map(limits -> limits.create(FormatLimits.class))
                  .toList());

  private Validators() {}

  public static List<Problem> check(Manifest manifest) {
    return check(Differences.between(Manifest.named(""), manifest));
  }

  public static Optional<Problem> firstError(Manifest manifest) {
    return firstError(Manifest.named(""), manifest);
  }

  /** The first error that a manifest has among the items in which it differs from a checked one. */
  public static Optional<Problem> firstError(Manifest checked, Manifest manifest) {
    return check(Differences.between(checked, manifest)).stream()
        .filter(Problem::isError)
        .findFirst();
  }

  private static List<Problem> check(Differences change) {
    var problems = new ArrayList<Problem>();
    LIMITS.get().forEach(limits -> limits.check(change, problems::add));
    return problems;
  }
}
