package org.dawnsmith.scene.internal.world.maps;

import org.dawnsmith.packages.Tag;

/**
 * One authored layout of a bubble in a mission.
 *
 * @param ordinal its place among the bubble's states
 * @param layer the map layer that it loads
 * @param entry the tag that leads to its objects
 */
public record BubbleState(int ordinal, int nameHash, boolean enabled, int layer, Tag entry) {}
