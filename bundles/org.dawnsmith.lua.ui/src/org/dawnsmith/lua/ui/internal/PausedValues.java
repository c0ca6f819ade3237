package org.dawnsmith.lua.ui.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a debugger knows of the names in a script that is paused. */
@FunctionalInterface
public interface PausedValues {
  /**
   * A value, and the call that it is of. Not for the UI thread.
   *
   * @param names a variable, and then its fields
   */
  Optional<String> describe(Path script, List<String> names);
}
