package org.dawnsmith.sample.internal.tags;

import java.util.List;
import java.util.function.DoubleToIntFunction;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.sample.internal.art.ShapeBuilder;

/** Writes the upright poses of a decorator set's plants, and the tags that decode them. */
final class PlantRecords {
  /** How far a tree can be moved outwards before its block needs a new quantisation. */
  private static final float MARGIN = 8;

  private static final float MIDDLE_SCALE = 1;
  private static final float HALF_SCALE = 0.5f;

  /** Byte codes count from -1 in steps of 1/127, so that an upright axis is exact. */
  private static final int STEPS = 127;

  private final List<Pose> poses;
  private final boolean isGround;
  private final Box range;

  /** The header, and the rows of the block that it names. */
  record Written(Tag header, Tag block, Rows rows) {}

  /**
   * @param isGround ground plants store a quaternion where trees store two axes
   */
  PlantRecords(List<Pose> poses, boolean isGround) {
    this.poses = poses;
    this.isGround = isGround;
    range =
        poses.stream()
            .map(Pose::position)
            .reduce(Box.EMPTY, Box::including, Box::union)
            .grownBy(MARGIN);
  }

  /** The block's codes are cut towards zero and the vertex buffer's are rounded, as in the game. */
  Written addTo(Shelf shelf) {
    var records = new TagEditor(0x18);
    Rows rows =
        TagEncodings.array(
            records,
            8,
            DecoratorSet.RECORD_CLASS,
            DecoratorAxes.RECORD_SIZE,
            poses,
            (at, pose) -> put(records, at, pose, code -> (int) code));
    Tag block = shelf.add(Classes.DECORATOR_BLOCK, records);
    var header =
        new TagEditor(0x20)
            .put(DecoratorSet.BLOCK_TAG, block)
            .put(DecoratorSet.QUANTISATION_TAG, quantisation(shelf))
            .put(
                DecoratorSet.VERTEX_BUFFER_TAG,
                BufferTags.vertices(
                    shelf,
                    DecoratorAxes.RECORD_SIZE,
                    poses,
                    (data, at, pose) -> put(data, at, pose, PlantRecords::rounded)));
    return new Written(shelf.add(DecoratorSet.HEADER_CLASS, header), block, rows);
  }

  private static int rounded(double code) {
    return (int) (code + Math.copySign(0.5, code));
  }

  private Tag quantisation(Shelf shelf) {
    var tag =
        new TagEditor(0x60)
            .put(DecoratorAxes.HALF_RANGE, range.size().times(0.5f))
            .putFloat(DecoratorAxes.HALF_RANGE + 12, HALF_SCALE)
            .put(DecoratorAxes.MIDDLE, range.center())
            .putFloat(DecoratorAxes.MIDDLE + 12, MIDDLE_SCALE);
    for (int lane = 0; lane < (isGround ? 16 : 12); lane += Float.BYTES) {
      tag.putFloat(DecoratorAxes.X_SCALE + lane, 255f / STEPS)
          .putFloat(DecoratorAxes.X_OFFSET + lane, -1)
          .putFloat(DecoratorAxes.Z_SCALE + lane, 255f / STEPS)
          .putFloat(DecoratorAxes.Z_OFFSET + lane, -1);
    }
    return shelf.addUnsized(DecoratorSet.QUANTISATION_CLASS, tag);
  }

  private void put(TagEditor records, int at, Pose pose, DoubleToIntFunction toCode) {
    Vec3 offset = pose.position().minus(range.center());
    for (int axis = 0; axis < 3; axis++) {
      records.put16(
          at + 2 * axis,
          toCode.applyAsInt(2.0 * offset.get(axis) / range.size().get(axis) * Short.MAX_VALUE));
    }
    records.put16(
        at + 6, toCode.applyAsInt((pose.scale() - MIDDLE_SCALE) / HALF_SCALE * Short.MAX_VALUE));
    Quat turn = pose.rotation();
    if (isGround) {
      putBytes(records, at + 8, toCode, turn.x(), turn.y(), turn.z(), turn.w());
    } else {
      Vec3 forward = turn.rotate(new Vec3(1, 0, 0));
      putBytes(records, at + 8, toCode, forward.x(), forward.y(), forward.z());
      putBytes(
          records, at + 12, toCode, ShapeBuilder.UP.x(), ShapeBuilder.UP.y(), ShapeBuilder.UP.z());
    }
  }

  private static void putBytes(
      TagEditor records, int at, DoubleToIntFunction toCode, float... values) {
    for (int lane = 0; lane < values.length; lane++) {
      records.put8(at + lane, toCode.applyAsInt((values[lane] + 1.0) * STEPS));
    }
  }
}
