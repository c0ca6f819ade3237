package org.dawnsmith.collision.internal.havok;

import java.util.stream.DoubleStream;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagEditor;

/** The fields of an hkpStaticCompoundShape and of its instances. */
public final class CompoundFormat {
  public static final String CLASS = "hkpStaticCompoundShape";
  public static final int SIGNATURE = 0xE198603F;
  public static final int SIZE = 0xA0;
  public static final int CHILD_KEY_BITS = 0x30;
  public static final int INSTANCES = 0x38;
  public static final int EXTRA_INFOS = 0x48;
  public static final int DISABLED_KEYS = 0x58;
  public static final int NODES = 0x70;
  public static final int DOMAIN = 0x80;

  public static final int INSTANCE_SIZE = 0x50;
  public static final int FLAGS = 0x0C;
  public static final int ROTATION = 0x10;
  public static final int SCALE = 0x20;
  public static final int SCALE_MARK = 0x2C;
  public static final int CHILD = 0x30;
  public static final int FILTER = 0x38;
  public static final int CHILD_MASK = 0x3C;
  public static final int USER_DATA = 0x40;

  /** The float 0.5, in whose low bits Havok keeps integers. */
  public static final int MARK = 0x3F000000;

  public static final int CONVEX = 1;

  /** The filter of the game's ordinary static collision, which stops bodies and shots. */
  public static final int STATIC_FILTER = 0x037FFCC7;

  /** The user data of an instance whose materials are the first run of its owner. */
  public static final int FIRST_USER_DATA = 0x10000;

  private static final int TRANSFORMED = 2;
  private static final int SCALED = 4;
  private static final int FLIPPED = 8;
  private static final float IDENTITY_TOLERANCE = 1e-3f;

  private CompoundFormat() {}

  /** Writes an instance's pose, with the flags that follow from it. */
  public static void putPose(TagEditor out, int at, InstancePose pose, boolean convex) {
    Vec3 t = pose.position();
    Quat q = pose.rotation();
    Vec3 s = pose.scale();
    boolean identity =
        DoubleStream.of(
                t.x(),
                t.y(),
                t.z(),
                q.x(),
                q.y(),
                q.z(),
                Math.abs(q.w()) - 1,
                s.x() - 1,
                s.y() - 1,
                s.z() - 1)
            .allMatch(gap -> Math.abs(gap) <= IDENTITY_TOLERANCE);
    int flags =
        (convex ? CONVEX : 0)
            | (identity ? 0 : TRANSFORMED)
            | (s.sameAs(new Vec3(1, 1, 1)) ? 0 : SCALED)
            | (s.x() < 0 ^ s.y() < 0 ^ s.z() < 0 ? FLIPPED : 0);
    out.put(at, t)
        .put32(at + FLAGS, MARK | flags)
        .put(at + ROTATION, q)
        .put(at + SCALE, s)
        .put32(at + SCALE_MARK, MARK);
  }

  public static CodedBoxTree tree(HavokObject compound) {
    return CodedBoxTree.read(
        compound.file(),
        nodes(compound),
        NodeFormat.COMPOUND,
        compound.box(DOMAIN),
        compound.array(INSTANCES, INSTANCE_SIZE).count());
  }

  public static void putTree(TagEditor out, HavokObject compound, CodedBoxTree tree) {
    tree.write(out, nodes(compound), NodeFormat.COMPOUND);
    Domains.put(out, compound.at() + DOMAIN, tree.domain());
  }

  static Rows nodes(HavokObject compound) {
    return compound.array(NODES, NodeFormat.COMPOUND.size());
  }
}
