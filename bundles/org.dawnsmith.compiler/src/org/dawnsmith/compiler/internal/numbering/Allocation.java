package org.dawnsmith.compiler.internal.numbering;

import java.util.Set;

/**
 * What a project's {@code allocation.json} means for the ids of its packages.
 *
 * @param reserved the packages that Studio keeps for the project's {@code .tft} tags
 * @param seedsGenerated whether generated entries start from the seed of the mod's other packages
 */
public record Allocation(Set<Integer> reserved, boolean seedsGenerated) {
  /** Of a project without the file. */
  public static final Allocation NONE = new Allocation(Set.of(), false);

  public Allocation {
    reserved = Set.copyOf(reserved);
  }
}
