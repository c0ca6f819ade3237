package org.dawnsmith.collision;

import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.shapes.Codec;
import org.dawnsmith.collision.internal.shapes.MeshBuilder;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.eclipse.core.runtime.NullProgressMonitor;

/** Random shapes, and games in memory that place them. */
final class Samples {
  static final Tag LIST = Tag.of(0x300, 0);
  static final Tag SHAPE = Tag.of(0x300, 1);
  static final Tag COMPOUND = Tag.of(0x300, 2);
  static final Tag OWNER = Tag.of(0x300, 3);
  static final Tag OTHER_COMPOUND = Tag.of(0x301, 0);
  static final Tag OTHER_OWNER = Tag.of(0x301, 1);

  private static final Catalog BASE = Harbor.game();

  private Samples() {}

  static IntStream seeds() {
    return IntStream.range(0, 30);
  }

  static Vec3 point(Random random, float reach) {
    return new Vec3(
        random.nextFloat(-reach, reach),
        random.nextFloat(-reach, reach),
        random.nextFloat(-reach, reach));
  }

  static List<Vec3> cloud(Random random, Vec3 centre, int count) {
    return Stream.generate(() -> centre.plus(point(random, 2))).limit(count).toList();
  }

  static Pose pose(Random random, float scale) {
    return new Pose(point(random, 50), Quat.fromEuler(point(random, 180)), scale);
  }

  /**
   * Islands 20 m apart along X: patches of quads and triangles, pieces of each codec, and boxes.
   */
  static byte[] islands(Random random, int count) {
    var mesh = new MeshBuilder();
    for (int island = 0; island < count; island++) {
      var centre = new Vec3(20 * island, 0, 0);
      switch (random.nextInt(4)) {
        case 0 ->
            mesh.piece(
                cloud(random, centre, random.nextInt(4, 20)), Codec.values()[random.nextInt(3)]);
        case 1 -> mesh.box(new Box(centre, centre.plus(new Vec3(1, 2, 3))));
        default -> patch(mesh, random, centre);
      }
    }
    return mesh.toBytes();
  }

  private static void patch(MeshBuilder mesh, Random random, Vec3 origin) {
    int side = random.nextInt(2, 10);
    List<Vec3> grid =
        IntStream.range(0, side * side)
            .mapToObj(i -> origin.plus(new Vec3(i % side, i / side, random.nextFloat())))
            .toList();
    for (int i = 0; i < side * (side - 1); i++) {
      if (i % side == side - 1) {
        continue;
      }
      if (random.nextBoolean()) {
        mesh.polygon(grid.get(i), grid.get(i + 1), grid.get(i + side + 1), grid.get(i + side));
      } else {
        mesh.triangles(grid, new int[] {i, i + 1, i + side + 1, i, i + side + 1, i + side});
      }
    }
  }

  /**
   * One row that places instances of a shape, and an unplaced compound in another package that
   * imports it too.
   */
  static Catalog game(byte[] shape, Pose entity, Pose... instances) {
    var list = new TagEditor(0x18);
    int row = list.appendArray(8, Classes.PLACEMENT_ROW, 1, PlacementRow.SIZE).offset(0);
    int payload = list.appendObject(Classes.COLLISION_PAYLOAD, 0x18, 8);
    list.put(row + 0x10, entity).putPointer(row + 0x78, payload).put(payload + 0x10, OWNER);
    byte[] compound =
        CollisionWriter.compound(
            List.of(shape),
            Stream.of(instances).map(pose -> new CollisionWriter.Placed(0, pose)).toList());
    return new OverlayCatalog(
        BASE,
        List.of(
            item(LIST, Classes.PLACEMENT_TABLE, list.putSizeWord().toArray()),
                item(SHAPE, -1, shape),
            item(COMPOUND, -1, compound),
                item(
                    OWNER,
                    Classes.COLLISION_OWNER,
                    CollisionWriter.owner(COMPOUND, List.of(SHAPE))),
            item(OTHER_COMPOUND, -1, compound),
                item(
                    OTHER_OWNER,
                    Classes.COLLISION_OWNER,
                    CollisionWriter.owner(OTHER_COMPOUND, List.of(SHAPE)))));
  }

  static Catalog with(Catalog game, Collection<TagData> changed) {
    return new OverlayCatalog(
        game,
        changed.stream()
            .map(data -> new OverlayCatalog.Item(game.entry(data.tag()), data))
            .toList());
  }

  static CollisionReader.Placed read(Catalog game) {
    return new CollisionReader(game)
        .read(PlacementRow.inTable(game.read(LIST)).getFirst(), new NullProgressMonitor());
  }

  private static OverlayCatalog.Item item(Tag tag, int reference, byte[] bytes) {
    int type = reference == -1 ? CollisionWriter.PACKFILE_TYPE : TestGame.STRUCTURED;
    return new OverlayCatalog.Item(
        new Entry(tag, reference, type, bytes.length, Entry.Origin.INSTALLED),
        TagData.wrap(tag, bytes));
  }
}
