package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.shapes.MeshBuilder;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.ShapeBuilder;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.Placed;
import org.dawnsmith.sample.internal.plan.StaticSet;

/**
 * Writes a district's collision: one compound with an instance at the world pose of every solid
 * static, and one more for the trunks of each wood.
 */
final class Collision {
  private static final float SKIN = 0.02f;
  private static final Box TRUNK = ArtModel.block(0, 0, 0, 0.5, 0.5, 2.5);

  private final Shelf shelf;
  private final SharedAssets assets;
  private final List<Tag> shapes = new ArrayList<>();
  private final List<byte[]> packfiles = new ArrayList<>();
  private final List<CollisionWriter.Placed> instances = new ArrayList<>();

  private Collision(Shelf shelf, SharedAssets assets) {
    this.shelf = shelf;
    this.assets = assets;
  }

  /** Returns the placement table that holds the collision. */
  static Tag add(Shelf shelf, SharedAssets assets, District district) {
    var collision = new Collision(shelf, assets);
    district.statics().stream()
        .flatMap(StaticSet::inWorld)
        .filter(row -> row.model().isSolid())
        .forEach(collision::addStatic);
    district.woods().stream()
        .filter(wood -> !wood.trunks().isEmpty())
        .forEach(collision::addTrunks);
    Tag compound =
        packfile(shelf, CollisionWriter.compound(collision.packfiles, collision.instances));
    Tag owner =
        shelf.put(
            Classes.COLLISION_OWNER,
            Shelf.STRUCTURED,
            CollisionWriter.owner(compound, collision.shapes));
    return new PlacementTable().holding("collision", Classes.COLLISION_PAYLOAD, owner).addTo(shelf);
  }

  private void addStatic(Placed row) {
    ArtModel model = row.model();
    place(
        assets.shelf(),
        assets.named(model.name() + ":collision", () -> packfile(assets.shelf(), shapeOf(model))),
        row.pose());
  }

  /** Each trunk is a part of one mesh, to be grouped with its tree. */
  private void addTrunks(District.Wood wood) {
    var mesh = new MeshBuilder();
    wood.trunks().forEach(tree -> addBlock(mesh, TRUNK, tree.pose()));
    place(
        shelf, shelf.name(packfile(shelf, mesh.toBytes()), wood.name() + ":trunks"), Pose.IDENTITY);
  }

  private void place(Shelf home, Tag shape, Pose pose) {
    if (!shapes.contains(shape)) {
      shapes.add(shape);
      packfiles.add(home.items().get(shape.index()).data().toArray());
    }
    instances.add(new CollisionWriter.Placed(shapes.indexOf(shape), pose));
  }

  private static byte[] shapeOf(ArtModel model) {
    return switch (model.collider()) {
      case ArtModel.Hull hull ->
          CollisionWriter.convex(
              model.shape().vertices().map(ShapeBuilder.Vertex::position).distinct().toList(),
              SKIN);
      case ArtModel.Blocks(List<Box> boxes) -> {
        // The first block is made of quads and the others are convex pieces, so both forms occur.
        var mesh = new MeshBuilder();
        addBlock(mesh, boxes.getFirst(), Pose.IDENTITY);
        boxes.stream().skip(1).forEach(mesh::box);
        yield mesh.toBytes();
      }
    };
  }

  private static void addBlock(MeshBuilder mesh, Box box, Pose pose) {
    int[][] faces = {
      {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}
    };
    for (int[] face : faces) {
      mesh.polygon(IntStream.of(face).mapToObj(box::corner).map(pose::apply).toArray(Vec3[]::new));
    }
  }

  private static Tag packfile(Shelf shelf, byte[] bytes) {
    return shelf.put(CollisionWriter.PACKFILE_REFERENCE, CollisionWriter.PACKFILE_TYPE, bytes);
  }
}
