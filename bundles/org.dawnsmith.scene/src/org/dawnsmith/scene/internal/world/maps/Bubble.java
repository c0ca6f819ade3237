package org.dawnsmith.scene.internal.world.maps;

import java.util.List;

/**
 * A part of a map that the game loads as one.
 *
 * @param states those that the open mission has for it, shown or not
 */
public record Bubble(int ordinal, int nameHash, List<BubbleState> states) {}
