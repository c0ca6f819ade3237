package org.dawnsmith.mods;

import java.nio.file.Path;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/**
 * How to build.
 *
 * @param folder an empty or missing folder; null for a new one under the project's {@code build}
 * @param skippedRules ids of rules not to run; the receipt notes each
 */
public record BuildOptions(@Nullable Path folder, Set<String> skippedRules) {
  public static final BuildOptions DEFAULT = new BuildOptions(null, Set.of());

  public BuildOptions {
    skippedRules = Set.copyOf(skippedRules);
  }
}
