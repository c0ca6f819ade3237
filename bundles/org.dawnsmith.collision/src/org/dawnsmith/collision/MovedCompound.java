package org.dawnsmith.collision;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.dawnsmith.collision.internal.havok.CompoundFormat;
import org.dawnsmith.collision.internal.havok.CompoundTree;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * A {@link Compound} in which some instances have new poses, with its box tree refitted. Immutable.
 * The bytes depend only on those poses and not on the steps that led to them, and a step costs only
 * the part of the tree that it changes.
 */
public final class MovedCompound {
  private final TagData original;
  private final Rows rows;
  private final CompoundTree tree;

  MovedCompound(HavokObject root, Rows rows) {
    this(root.file(), rows, CompoundTree.of(root));
  }

  private MovedCompound(TagData original, Rows rows, CompoundTree tree) {
    this.original = original;
    this.rows = rows;
    this.tree = tree;
  }

  /** The tag's bytes, which keep their length. */
  public TagData data() {
    return tree.file();
  }

  /**
   * With new poses for some instances, and others back where the compound has them.
   *
   * @param shapeBounds gives the {@link Compound#shapeBounds} of each moved instance
   * @throws Refusal if an instance is malformed, or would reach beyond the range of numbers
   */
  public MovedCompound with(
      Map<Integer, InstancePose> poses,
      Collection<Integer> restored,
      IntFunction<Box> shapeBounds) {
    TagEditor out = data().edit();
    var leaves = new HashMap<Integer, Box>();
    for (int index : restored) {
      out.put(rows.offset(index), original.bytes(rows.offset(index), Compound.POSE.length()));
      leaves.put(index, tree.storedBox(index));
    }
    poses.forEach(
        (index, pose) -> {
          putPose(out, index, pose);
          leaves.put(index, shapeBounds.apply(index).mapped(pose::apply));
        });
    return new MovedCompound(original, rows, tree.with(leaves, out));
  }

  private void putPose(TagEditor out, int index, InstancePose pose) {
    int at = rows.offset(index);
    if (original.i32(at + CompoundFormat.SCALE_MARK) != CompoundFormat.MARK) {
      throw original.malformed(
          at,
          "collision instance "
              + index
              + " keeps unknown data beside its scale, so it cannot be moved");
    }
    CompoundFormat.putPose(
        out, at, pose, (original.i32(at + CompoundFormat.FLAGS) & CompoundFormat.CONVEX) != 0);
  }
}
