package org.dawnsmith.rules.internal.collision;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.StaticScene.Row;
import org.dawnsmith.rules.Workshop;

/** A table of statics and a compound of boxes, ready to be placed in a map. */
final class Yard {
  static final Box SHAPE = new Box(new Vec3(-1, -2, 0), new Vec3(1, 2, 3));

  final StaticScene scene = new StaticScene();
  final Tag table;
  final Tag statics;
  final Tag shape;
  final Tag compound;
  final Tag owner;
  private final int mode;

  Yard(List<Pose> rows, List<Pose> instances) {
    this(rows, instances, 0);
  }

  /**
   * @param mode how the table is culled; with 1 it gets an id map, and its rows can be removed
   */
  Yard(List<Pose> rows, List<Pose> instances, int mode) {
    this.mode = mode;
    table = scene.table(List.of(scene.mesh()), rows);
    statics = scene.owner(table, mode);
    byte[] box = CollisionWriter.convex(IntStream.range(0, 8).mapToObj(SHAPE::corner).toList(), 0);
    shape = packfile(box);
    compound =
        packfile(
            CollisionWriter.compound(
                List.of(box),
                instances.stream().map(pose -> new CollisionWriter.Placed(0, pose)).toList()));
    owner =
        scene.add(Classes.COLLISION_OWNER, editor(CollisionWriter.owner(compound, List.of(shape))));
  }

  Row staticsRow() {
    return Row.statics(statics);
  }

  Row collisionRow() {
    return new Row(Classes.COLLISION_PAYLOAD, owner, Pose.IDENTITY);
  }

  /** The game with one map that places both at the origin. */
  Workshop open(Path folder) {
    return mode == 0
        ? open(folder, staticsRow(), collisionRow())
        : open(folder, staticsRow(), collisionRow(), Row.idMap(scene.idMap(scene.idsOf(table))));
  }

  Workshop open(Path folder, Row... rows) {
    scene.mapOf(rows);
    return new Workshop(scene.writeTo(folder));
  }

  RowKey instance(int index) {
    return new RowKey(compound, LayoutIds.COLLISION_INSTANCE, 0x1E0 + 0x50 * index);
  }

  private Tag packfile(byte[] bytes) {
    return scene.add(-1, Entry.typeInfo(26, 7), editor(bytes));
  }

  private static TagEditor editor(byte[] bytes) {
    return TagData.wrap(Tag.NONE, bytes).edit();
  }
}
