package org.dawnsmith.editing.operations;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.junit.jupiter.api.Test;

class PoseGridTest {
  @Test
  void findsWhatASearchOfAllPosesFindsWhereCellsMeet() {
    var random = new Random(1);
    List<InstancePose> poses =
        Stream.generate(() -> at(nearAnEdge(random), nearAnEdge(random), nearAnEdge(random)))
            .limit(300)
            .toList();
    var grid = new PoseGrid(poses);

    for (InstancePose pose : poses) {
      assertEquals(
          poses.stream().filter(pose::matches).collect(Collectors.toSet()),
          grid.matching(pose).collect(Collectors.toSet()));
    }
  }

  @Test
  void aPositionThatIsNotFiniteMatchesNothing() {
    InstancePose lost = at(Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.NaN);

    assertEquals(List.of(), new PoseGrid(List.of(lost)).matching(lost).toList());
  }

  private static float nearAnEdge(Random random) {
    return random.nextInt(-1, 1) + random.nextFloat(-0.003f, 0.003f);
  }

  private static InstancePose at(float x, float y, float z) {
    return InstancePose.of(Pose.at(new Vec3(x, y, z)));
  }
}
