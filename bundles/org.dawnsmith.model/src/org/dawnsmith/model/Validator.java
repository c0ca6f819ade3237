package org.dawnsmith.model;

import java.util.function.Consumer;
import org.dawnsmith.core.Problem;

/**
 * A check of a project that needs no game; contributed to {@code org.dawnsmith.model.validators}.
 */
public interface Validator {
  /** Reports each problem. An error refuses the open or the save; a warning is only shown. */
  void validate(Manifest manifest, Consumer<Problem> problems);
}
