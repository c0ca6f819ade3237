package org.dawnsmith.compiler.internal;

import java.util.Set;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.compiler.internal.numbering.Allocation;

/**
 * What a compile is for: a build also runs the build-only rules and writes the config bindings.
 *
 * @param allocation decides the packages of generated entries
 */
public record CompilePurpose(boolean isBuild, Set<String> skippedRules, Allocation allocation) {
  public static final CompilePurpose EDITOR = new CompilePurpose(false, Set.of());
  public static final CompilePurpose BUILD = new CompilePurpose(true, Set.of());

  public CompilePurpose {
    skippedRules = Set.copyOf(skippedRules);
  }

  public CompilePurpose(boolean isBuild, Set<String> skippedRules) {
    this(isBuild, skippedRules, Allocation.NONE);
  }

  public CompilePurpose with(Allocation other) {
    return new CompilePurpose(isBuild, skippedRules, other);
  }

  boolean runs(InstalledRule rule) {
    return !skippedRules.contains(rule.id()) && (isBuild || !rule.isBuildOnly());
  }
}
