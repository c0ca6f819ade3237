package org.dawnsmith.mods.internal.loader;

import java.util.Optional;

/**
 * A package that a mod adds, and whose id was in use when its turn came.
 *
 * @param owner the earlier mod that has it; empty for the game
 * @param movedTo empty if the mod cannot be moved
 */
public record TakenId(
    int packageId, Optional<String> owner, String modId, Optional<Integer> movedTo) {}
