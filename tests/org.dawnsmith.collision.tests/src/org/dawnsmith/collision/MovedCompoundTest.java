package org.dawnsmith.collision;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.internal.havok.CodedBoxTree;
import org.dawnsmith.collision.internal.havok.CompoundFormat;
import org.dawnsmith.collision.internal.havok.Domains;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MovedCompoundTest {
  private static final Box SHAPE = new Box(new Vec3(-1, -2, 0), new Vec3(1, 2, 3));

  static IntStream seeds() {
    return IntStream.range(0, 20);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anySeriesOfMovesGivesTheTreeThatIsFittedWhole(int seed) {
    var random = new Random(seed * 7919L);
    int count = seed == 0 ? 1 : random.nextInt(2, 300);
    byte[] shape =
        CollisionWriter.convex(IntStream.range(0, 8).mapToObj(SHAPE::corner).toList(), 0);
    TagData file =
        TagData.wrap(
            new Tag(0x80A00001),
            CollisionWriter.compound(
                List.of(shape),
                Stream.generate(() -> new CollisionWriter.Placed(0, Pose.at(point(random, 100))))
                    .limit(count)
                    .toList()));
    Compound compound = Compound.of(file);
    MovedCompound moved = compound.unmoved();
    var poses = new HashMap<Integer, InstancePose>();

    for (int step = 0; step < 40; step++) {
      List<Integer> restored =
          poses.keySet().stream().filter(index -> random.nextInt(8) == 0).toList();
      poses.keySet().removeAll(restored);
      var next = new HashMap<Integer, InstancePose>();
      for (int index : random.ints(random.nextInt(3), 0, count).toArray()) {
        Vec3 by = point(random, List.of(0.01f, 2f, 200f).get(random.nextInt(3)));
        next.put(index, InstancePose.of(Pose.at(compound.position(index).plus(by))));
      }
      poses.putAll(next);
      moved = moved.with(next, restored, index -> SHAPE);

      assertArrayEquals(fittedWhole(file, poses), moved.data().toArray(), "step " + step);
    }
  }

  private static byte[] fittedWhole(TagData file, Map<Integer, InstancePose> poses) {
    HavokObject root = Packfile.read(file).root();
    CodedBoxTree tree = CompoundFormat.tree(root);
    TagEditor out = file.edit();
    var leaves = new ArrayList<Box>();
    for (Compound.Instance instance : Compound.of(file).instances()) {
      InstancePose pose = poses.get(instance.index());
      leaves.add(pose == null ? tree.leafBox(instance.index()) : SHAPE.mapped(pose::apply));
      if (pose != null) {
        CompoundFormat.putPose(out, instance.offset(), pose, true);
      }
    }
    CompoundFormat.putTree(out, root, tree.refit(leaves, Domains.padded(Domains.union(leaves))));
    return out.toArray();
  }

  private static Vec3 point(Random random, float reach) {
    return new Vec3(
        random.nextFloat(-reach, reach),
        random.nextFloat(-reach, reach),
        random.nextFloat(-reach, reach));
  }
}
