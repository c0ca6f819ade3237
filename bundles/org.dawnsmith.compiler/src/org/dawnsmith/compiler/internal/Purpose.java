package org.dawnsmith.compiler.internal;

import java.util.Set;

/**
 * What a compile is for: a build also runs the build-only rules and writes the config bindings.
 *
 * @param allocation decides the packages of generated entries
 */
public record Purpose(boolean isBuild, Set<String> skippedRules, Allocation allocation) {
  public static final Purpose EDITOR = new Purpose(false, Set.of());
  public static final Purpose BUILD = new Purpose(true, Set.of());

  public Purpose {
    skippedRules = Set.copyOf(skippedRules);
  }

  public Purpose(boolean isBuild, Set<String> skippedRules) {
    this(isBuild, skippedRules, Allocation.NONE);
  }

  public Purpose with(Allocation other) {
    return new Purpose(isBuild, skippedRules, other);
  }

  boolean runs(InstalledRule rule) {
    return !skippedRules.contains(rule.id()) && (isBuild || !rule.isBuildOnly());
  }
}
