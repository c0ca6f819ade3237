package org.dawnsmith.sample.internal.tags;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.art.SkinnedModel;

/** Writes a figure's bones, and the weights that tie its vertices to them. */
final class Skeletons {
  private static final int INSTANCE = 0x80808545;
  private static final int DEFINITION = 0x80808546;
  private static final int BONE = 0x80808A08;
  private static final int BONE_POSE = 0x80809F75;
  private static final int WEIGHTS = 4;
  private static final int FULL_WEIGHT = 255;
  private static final int NO_BONE = 0xFE;

  private Skeletons() {}

  static Tag add(SharedAssets assets, List<SkinnedModel.Bone> bones) {
    var config = new Config(assets.shelf(), assets, INSTANCE, 0x40, DEFINITION, 0xF0);
    TagEditor tag = config.tag();
    int at = config.definition();
    TagEncodings.array(
        tag,
        at + 0x80,
        BONE,
        0x10,
        bones,
        (row, bone) -> {
          int own = bones.indexOf(bone);
          tag.put32(row, References.nameHash(bone.name()))
              .put32(row + 4, bone.parent())
              .put32(row + 8, nextChild(bones, own, own))
              .put32(row + 12, nextChild(bones, bone.parent(), own));
        });
    TagEncodings.array(
        tag, at + 0x90, BONE_POSE, 0x20, bones, (row, bone) -> tag.put(row, bone.joint()));
    TagEncodings.array(
        tag,
        at + 0xA0,
        BONE_POSE,
        0x20,
        bones,
        (row, bone) -> tag.put(row, Pose.IDENTITY.relativeTo(bone.joint())));
    return config.add();
  }

  /** Four weights, then four bones. */
  static void putWeights(TagEditor data, int at, List<SkinnedModel.Bone> bones, Vec3 vertex) {
    int[] near =
        IntStream.range(0, bones.size())
            .filter(bone -> bones.get(bone).reach().contains(vertex))
            .limit(WEIGHTS)
            .toArray();
    int left = FULL_WEIGHT;
    for (int lane = 0; lane < WEIGHTS; lane++) {
      int weight = lane < near.length ? left / (near.length - lane) : 0;
      data.put8(at + lane, weight)
          .put8(at + WEIGHTS + lane, lane < near.length ? near[lane] : NO_BONE);
      left -= weight;
    }
    if (left != 0) {
      throw new IllegalStateException("No bone reaches " + vertex);
    }
  }

  private static int nextChild(List<SkinnedModel.Bone> bones, int parent, int after) {
    return IntStream.range(after + 1, bones.size())
        .filter(bone -> bones.get(bone).parent() == parent)
        .findFirst()
        .orElse(-1);
  }
}
