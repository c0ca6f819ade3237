package org.dawnsmith.collision.internal.writing;

import static org.dawnsmith.collision.internal.havok.CompoundFormat.*;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.internal.havok.CodedBoxTree;
import org.dawnsmith.collision.internal.havok.Domains;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.NodeFormat;
import org.dawnsmith.collision.internal.havok.OwnerFormat;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.havok.PackfileBuilder;
import org.dawnsmith.collision.internal.havok.PackfileContents;
import org.dawnsmith.collision.internal.shapes.CompressedMesh;
import org.dawnsmith.collision.internal.shapes.ConvexShape;
import org.dawnsmith.collision.internal.shapes.MeshBuilder;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;

/** Makes the bytes of new collision tags. Meshes come from {@link MeshBuilder}. */
public final class CollisionWriter {
  /** The type word of a packfile's entry. */
  public static final int PACKFILE_TYPE = Entry.typeInfo(Packfile.TYPE, Packfile.SUBTYPE);

  /** The reference field of a packfile's entry. */
  public static final int PACKFILE_REFERENCE = -1;

  private static final int COMPOUND_TREE = 2;

  /** An instance of the shape with that index. Filter 0 is solid world. */
  public record Placed(int shape, InstancePose pose, int filter) {
    public Placed(int shape, Pose pose) {
      this(shape, InstancePose.of(pose), 0);
    }
  }

  private CollisionWriter() {}

  /** The packfile of the hull of some points, with a skin of that radius. */
  public static byte[] convex(List<Vec3> points, float radius) {
    return ConvexShape.write(points, radius);
  }

  /**
   * The packfile of a compound.
   *
   * @param shapes the packfiles that it imports, in the order of its {@link #owner}
   */
  public static byte[] compound(List<byte[]> shapes, List<Placed> instances) {
    List<HavokObject> roots =
        shapes.stream().map(bytes -> Packfile.read(TagData.wrap(Tag.NONE, bytes)).root()).toList();
    int keyBits = roots.stream().mapToInt(CompressedMesh::keyBits).max().orElse(0);
    if (instances.isEmpty() || Integer.numberOfLeadingZeros(instances.size()) < keyBits) {
      throw new IllegalArgumentException(
          "A compound of these shapes cannot have " + instances.size() + " instances");
    }
    var builder = new PackfileBuilder(PackfileContents.MAP_COMPOUND_ROLE, CLASS, SIGNATURE, SIZE);
    TagEditor out = builder.data();
    out.put8(ShapeOperations.DISPATCH, ShapeOperations.USER_DISPATCH)
        .put32(ShapeOperations.USER_DATA, -1)
        .put8(ShapeOperations.TREE_TYPE, COMPOUND_TREE)
        .put8(CHILD_KEY_BITS, keyBits);
    Rows rows = builder.array(INSTANCES, instances.size(), INSTANCE_SIZE);
    var leaves = new ArrayList<Box>();
    for (Placed placed : instances) {
      int at = rows.offset(leaves.size());
      HavokObject shape = roots.get(placed.shape);
      putPose(out, at, placed.pose, !shape.className().equals(CompressedMesh.CLASS));
      out.put32(at + FILTER, placed.filter)
          .put32(at + CHILD_MASK, -1)
          .put64(at + USER_DATA, FIRST_USER_DATA + placed.shape);
      builder.importAt(at + CHILD, "i" + placed.shape);
      leaves.add(ShapeOperations.bounds(shape).orElseThrow().mapped(placed.pose::apply));
    }
    builder.array(EXTRA_INFOS, 0, 1);
    builder.array(DISABLED_KEYS, 0, 1);
    CodedBoxTree tree = CodedBoxTree.build(leaves);
    tree.write(
        out,
        builder.array(NODES, tree.nodeCount(), NodeFormat.COMPOUND.size()),
        NodeFormat.COMPOUND);
    Domains.put(out, DOMAIN, tree.domain());
    return builder.toBytes();
  }

  /** A collision owner, a structured tag of {@link Classes#COLLISION_OWNER}, with no materials. */
  public static byte[] owner(Tag compound, List<Tag> shapes) {
    var out = new TagEditor(OwnerFormat.SIZE);
    for (int run :
        out.appendArray(OwnerFormat.MATERIAL_RUNS, OwnerFormat.SHORT_CLASS, shapes.size(), 2)
            .offsets()) {
      out.put16(run, -1);
    }
    return out.appendTags(OwnerFormat.SHAPES, OwnerFormat.TAG_CLASS, shapes)
        .put(OwnerFormat.COMPOUND, compound)
        .putSizeWord()
        .toArray();
  }
}
