package org.dawnsmith.collision.internal.parts;

import org.dawnsmith.model.PartKey;

/**
 * A connected set of one shape's triangles.
 *
 * @param shapeKey the smallest key among them, or {@link PartKey#WHOLE_SHAPE}
 * @param triangles their numbers, ascending; nobody may change the array
 */
public record ConnectedPart(int shapeKey, int[] triangles) {}
