package org.dawnsmith.compiler.internal;

import java.util.Set;

/** What a compile is for: a build also runs the build-only rules and writes the config bindings. */
public record Purpose(boolean isBuild, Set<String> skippedRules) {
  public static final Purpose EDITOR = new Purpose(false, Set.of());
  public static final Purpose BUILD = new Purpose(true, Set.of());

  public Purpose {
    skippedRules = Set.copyOf(skippedRules);
  }

  boolean runs(InstalledRule rule) {
    return !skippedRules.contains(rule.id()) && (isBuild || !rule.isBuildOnly());
  }
}
