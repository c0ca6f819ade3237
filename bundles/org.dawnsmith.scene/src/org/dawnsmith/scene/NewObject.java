package org.dawnsmith.scene;

import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.geometry.Shape;

/**
 * Describes the object that a reader has just added.
 *
 * @noimplement Methods may be added.
 */
public interface NewObject {
  /** What the object's pose is relative to. */
  enum Space {
    /** The placement row that holds the payload. */
    OWNER,
    /** That row's position and rotation, but not its scale. */
    UNSCALED_OWNER,
    WORLD
  }

  /** The row that stores the object, which makes it editable. The pose must be that row's own. */
  NewObject key(RowKey key);

  /** Keeps the key from being offered for editing. */
  NewObject readOnly();

  /** Says what the pose is relative to; by default, {@link Space#OWNER}. */
  NewObject in(Space space);

  /** Draws a shape in place of the marker. */
  NewObject drawing(Shape shape);

  /** The hash of the object's name, which labels it. */
  NewObject named(int nameHash);

  /** A box in the object's space that is shown as its editable bounds. */
  NewObject volume(Box bounds);

  /** Multiplies the distances at which the shape's near levels end, and at which it is culled. */
  NewObject detail(float near, float far);
}
