package org.dawnsmith.occlusion;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.baking.TomeBaker;
import org.dawnsmith.occlusion.internal.format.Tome;

/** Sixteen tiles with random blocks and small objects, and one or two walls that move or go. */
final class RandomWorld {
  static final int OBJECTS = 40;

  private static final int[] VOXELS = {32, 16, 16};
  private static final int TILE = 8;

  /** A box under a pose. */
  record Body(Box box, Pose pose) {
    Mesh mesh() {
      return Worlds.mesh(box, pose);
    }

    Box bounds() {
      return box.mapped(pose::apply);
    }

    boolean isNear(Vec3 from, Vec3 to, float margin) {
      Box grown = box.grownBy(margin);
      Vec3 start = pose.unapply(from);
      Vec3 direction = pose.unapply(to).minus(start);
      double enter = 0;
      double leave = 1;
      for (int axis = 0; axis < 3; axis++) {
        double first = (grown.min().get(axis) - start.get(axis)) / (double) direction.get(axis);
        double second = (grown.max().get(axis) - start.get(axis)) / (double) direction.get(axis);
        enter = Math.max(enter, Math.min(first, second));
        leave = Math.min(leave, Math.max(first, second));
      }
      return enter <= leave;
    }
  }

  final Random random;
  final float voxel;
  final Box box;
  final List<Body> kept;
  final List<Body> oldWalls;
  final List<Body> newWalls = new ArrayList<>();
  final byte[] bytes;
  final Tome before;
  final Tome after;

  RandomWorld(int seed) {
    random = new Random(seed * 7919L + 1);
    voxel = List.of(0.25f, 1f, 2f).get(seed % 3);
    var corner =
        new Vec3(random.nextInt(-200, 200), random.nextInt(-200, 200), random.nextInt(-20, 20));
    box = new Box(corner, corner.plus(new Vec3(VOXELS[0], VOXELS[1], VOXELS[2]).times(voxel)));
    kept = Stream.generate(() -> block(1, 5)).limit(random.nextInt(7)).toList();
    oldWalls = Stream.generate(this::wall).limit(random.nextInt(1, 3)).toList();
    var baker = new TomeBaker(box, TILE * voxel, voxel);
    Stream.concat(kept.stream(), oldWalls.stream()).map(Body::bounds).forEach(baker::solid);
    for (int object = 0; object < OBJECTS; object++) {
      baker.object(Box.EMPTY.including(freePoint(oldWalls)).grownBy(voxel / 10), object);
    }
    byte[] baked = seed % 4 < 2 ? baker.bake() : Concave.join(baker.bake(), random);
    bytes = seed % 2 == 0 ? baked : Extras.addTo(baked, random);
    before = Worlds.read(bytes);
    after =
        Worlds.edited(bytes, keptMeshes(), oldWalls.stream().map(this::move).toArray(Move[]::new));
  }

  Vec3 point() {
    Vec3 size = box.size();
    return box.min()
        .plus(
            new Vec3(
                random.nextFloat(size.x()),
                random.nextFloat(size.y()),
                random.nextFloat(size.z())));
  }

  /** A point in none of the voxels of the kept blocks or the given walls. */
  Vec3 freePoint(List<Body> walls) {
    return Stream.generate(this::point)
        .filter(point -> isClear(point, point, walls))
        .findFirst()
        .orElseThrow();
  }

  /** Whether a line misses all voxels of the kept blocks and the given walls. */
  boolean isClear(Vec3 from, Vec3 to, List<Body> walls) {
    return Stream.concat(kept.stream(), walls.stream())
        .noneMatch(
            body ->
                body.isNear(
                    from,
                    to,
                    voxel * (body.pose().rotation().equals(Quat.IDENTITY) ? 0.62f : 0.88f)));
  }

  private List<Mesh> keptMeshes() {
    return kept.stream().map(Body::mesh).toList();
  }

  private Move move(Body wall) {
    Vec3 at = wall.pose().position();
    Pose pose =
        switch (random.nextInt(5)) {
          case 0 -> null;
          case 1 ->
              Pose.at(
                  at.plus(new Vec3(random.nextInt(-2, 3), random.nextInt(-2, 3), 1).times(voxel)));
          case 2 -> Pose.at(point());
          default ->
              new Pose(
                  point(),
                  Quat.fromEuler(new Vec3(random.nextFloat(40), 0, random.nextFloat(180))),
                  1);
        };
    Optional<Body> moved = Optional.ofNullable(pose).map(to -> new Body(wall.box(), to));
    moved.ifPresent(newWalls::add);
    return new Move(wall.mesh(), moved.map(Body::mesh));
  }

  private Body wall() {
    int[] size = {random.nextInt(6, 15), random.nextInt(6, 15), random.nextInt(6, 15)};
    size[random.nextInt(3)] = random.nextInt(2, 4);
    return aligned(size);
  }

  private Body block(int least, int most) {
    return aligned(random.ints(3, least, most + 1).toArray());
  }

  /** A box a little smaller than some whole voxels. */
  private Body aligned(int[] size) {
    Vec3 half = new Vec3(size[0], size[1], size[2]).times(voxel / 2);
    var low =
        new Vec3(
            random.nextInt(VOXELS[0] - size[0] + 1),
            random.nextInt(VOXELS[1] - size[1] + 1),
            random.nextInt(VOXELS[2] - size[2] + 1));
    return new Body(
        new Box(half.times(-1), half).grownBy(-voxel / 10),
        Pose.at(box.min().plus(low.times(voxel)).plus(half)));
  }
}
