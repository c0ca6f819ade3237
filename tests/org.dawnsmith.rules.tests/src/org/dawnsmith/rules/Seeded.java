package org.dawnsmith.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.Values;

/** Random poses and edits for property tests. */
public final class Seeded {
  private Seeded() {}

  public static Vec3 point(Random random, float reach) {
    return new Vec3(
        random.nextFloat(-reach, reach),
        random.nextFloat(-reach, reach),
        random.nextFloat(-reach, reach));
  }

  public static Pose pose(Random random, float reach) {
    return new Pose(
        point(random, reach), Quat.fromEuler(point(random, 180)), random.nextFloat(0.6f, 1.4f));
  }

  public static List<Pose> poses(Random random, int count, float reach) {
    return Stream.generate(() -> pose(random, reach)).limit(count).toList();
  }

  /** One, two or all three values of a pose. */
  public static Values some(Random random, Pose pose) {
    int chosen = random.nextInt(1, 8);
    return Values.of(pose).keeping(field -> (chosen >> field.ordinal() & 1) != 0);
  }

  /** At least one of the first numbers, in a random order. */
  public static List<Integer> subset(Random random, int count) {
    var all = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(all, random);
    return all.subList(0, random.nextInt(1, count + 1));
  }

  public static IntStream seeds() {
    return IntStream.range(0, 24);
  }
}
