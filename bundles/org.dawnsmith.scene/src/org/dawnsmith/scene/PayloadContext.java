package org.dawnsmith.scene;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;

/**
 * What a {@link PayloadReader} reads from and adds to. Valid during that one call.
 *
 * @noimplement Methods may be added.
 */
public interface PayloadContext {
  /** The game, with the project's changes. */
  Catalog catalog();

  /**
   * Adds an object. Until told otherwise it is a marker that cannot be edited, in the space of the
   * placement row.
   */
  NewObject add(ObjectKind kind, Pose pose);

  /**
   * Says that the objects added last are those of these rows, one each and in order, and that one
   * field of a row decides nothing but its object's pose. An edit of that field then costs one row,
   * and not a new run of the reader.
   *
   * @param field counted from the start of a row
   */
  void posesIn(Tag tag, Rows rows, ByteRange field, RowPoses poses);

  /**
   * Says that some bytes of a tag play no part in what the reader adds, such as a box that a rule
   * keeps up to date.
   */
  void ignore(Tag tag, ByteRange range);

  /** Makes room for so many more objects at once, which only saves time. */
  default void reserve(int count) {}

  /** Runs a step whose {@link Refusal} is only reported, so that the reader can carry on. */
  void attempt(Runnable step);
}
