package org.dawnsmith.model.internal;

import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Validator;

/**
 * Some of the format's limits, stated for what a change brings, so that one edit among many costs
 * no more than one alone. A whole manifest is a change from nothing.
 */
interface FormatLimits extends Validator {
  /** Reports each limit that the later manifest breaks, given that the earlier one breaks none. */
  void check(Differences change, Consumer<Problem> problems);

  @Override
  default void validate(Manifest manifest, Consumer<Problem> problems) {
    check(Differences.between(Manifest.named(""), manifest), problems);
  }
}
