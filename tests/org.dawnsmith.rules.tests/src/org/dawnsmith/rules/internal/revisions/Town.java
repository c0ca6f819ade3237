package org.dawnsmith.rules.internal.revisions;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.Seeded;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.StaticScene.Row;
import org.dawnsmith.rules.Trees;
import org.dawnsmith.rules.Workshop;

/**
 * One bubble with all that the rules follow: two tables that are culled by ids and one by boxes,
 * their collision, a set of trees and a prop. The first two rows of each table share their
 * collision, the last has none, and the id map hides the third.
 */
final class Town {
  static final int TABLES = 3;

  private static final Pose FOREST = Pose.at(new Vec3(0, 0, 120));

  final int rows;
  final List<Tag> tables = new ArrayList<>();
  final Trees trees;
  final Workshop shop;
  final Tag container;
  final Tag mesh;
  private final Tag compound;
  private final Tag list;

  /** Only these have trunks, since moving a trunk costs as much as its whole mesh. */
  private static final int TRUNKS = 6;

  Town(Random random, int rows, Path folder) {
    this.rows = rows;
    var scene = new StaticScene();
    var placed = new ArrayList<Row>();
    var instances = new ArrayList<CollisionWriter.Placed>();
    var baked = new ArrayList<Long>();
    mesh = scene.mesh();
    for (int i = 0; i < TABLES; i++) {
      var poses = new ArrayList<>(Seeded.poses(random, rows, 100));
      poses.set(1, poses.getFirst());
      Tag table = scene.table(List.of(mesh, scene.mesh()), poses);
      tables.add(table);
      placed.add(Row.statics(scene.owner(table, i == 1 ? 0 : 1)));
      poses
          .subList(1, rows - 1)
          .forEach(pose -> instances.add(new CollisionWriter.Placed(instances.size() % 2, pose)));
      baked.addAll(scene.idsOf(table));
      baked.remove(scene.idsOf(table).get(2));
    }
    List<Pose> treePoses = Seeded.poses(random, rows, 9);
    List<byte[]> shapes =
        List.of(
            hull(StaticScene.MESH_BOX),
            hull(StaticScene.MESH_BOX.grownBy(1)),
            Trees.trunks(treePoses.subList(0, TRUNKS), FOREST));
    instances.add(new CollisionWriter.Placed(2, Pose.IDENTITY));
    compound = packfile(scene, CollisionWriter.compound(shapes, instances));
    byte[] owner =
        CollisionWriter.owner(
            compound, shapes.stream().map(shape -> packfile(scene, shape)).toList());
    placed.add(
        new Row(
            Classes.COLLISION_PAYLOAD,
            scene.add(Classes.COLLISION_OWNER, editor(owner)),
            Pose.IDENTITY));
    placed.add(new Row(Classes.TERRAIN_PAYLOAD, Tag.NONE, Pose.IDENTITY));
    placed.add(Row.idMap(scene.idMap(baked)));
    trees =
        Trees.add(
            scene,
            Vec3.ZERO,
            treePoses,
            IntStream.concat(
                    IntStream.of(0),
                    IntStream.concat(
                        IntStream.iterate(1, start -> start < rows, start -> start + 4),
                        IntStream.of(rows)))
                .toArray());
    placed.add(new Row(Classes.DECORATOR_PAYLOAD, trees.set(), FOREST));
    list = scene.list(placed.toArray(Row[]::new));
    container = scene.container(list);
    scene.map(scene.bubble(container));
    shop = new Workshop(scene.writeTo(folder));
  }

  /**
   * Rows below {@link #TABLES} place the tables; then come the collision, the prop, the id map and
   * the trees.
   */
  ObjectEdit movePlacement(int row, Values values) {
    return shop.edit(new RowKey(list, LayoutIds.PLACEMENT, 0x30 + 0x90 * row), values);
  }

  ObjectEdit moveInstance(int index, Values values) {
    return shop.edit(
        new RowKey(
            compound,
            LayoutIds.COLLISION_INSTANCE,
            Compound.instanceRows(shop.game, compound).orElseThrow().offset(index)),
        values);
  }

  private static byte[] hull(Box box) {
    return CollisionWriter.convex(IntStream.range(0, 8).mapToObj(box::corner).toList(), 0);
  }

  private static Tag packfile(StaticScene scene, byte[] bytes) {
    return scene.add(-1, Entry.typeInfo(26, 7), editor(bytes));
  }

  private static TagEditor editor(byte[] bytes) {
    return TagData.wrap(Tag.NONE, bytes).edit();
  }
}
