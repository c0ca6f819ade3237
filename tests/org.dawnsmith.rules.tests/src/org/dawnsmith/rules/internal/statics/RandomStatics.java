package org.dawnsmith.rules.internal.statics;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.rules.Seeded;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.StaticScene.Row;
import org.dawnsmith.rules.Workshop;

/** A map of two bubbles with tables of both modes, shared in every way that the rules accept. */
record RandomStatics(Workshop shop, List<Tag> tables, List<ObjectEdit> edits) {

  static RandomStatics of(Random random, Path folder) {
    var scene = new StaticScene();
    var tables = new ArrayList<Tag>();
    var baked = new ArrayList<Long>();
    List<List<Row>> rows = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int i = random.nextInt(2, 5); i > 0; i--) {
      Tag table =
          scene.table(
              List.of(scene.mesh(), scene.mesh(), scene.mesh()),
              Seeded.poses(random, random.nextInt(1, 9), 100));
      tables.add(table);
      scene.idsOf(table).stream().filter(id -> random.nextInt(4) > 0).forEach(baked::add);
      int mode = random.nextInt(3) > 0 ? 1 : 0;
      for (int owners = random.nextInt(1, 3); owners > 0; owners--) {
        Tag owner = scene.owner(table, mode);
        Seeded.poses(random, random.nextInt(1, 3), 500)
            .forEach(pose -> rows.get(random.nextInt(3)).add(Row.statics(owner).at(pose)));
      }
      if (random.nextBoolean()) {
        scene.nextPackage();
      }
    }
    Tag[] lists =
        rows.stream().map(list -> scene.list(list.toArray(Row[]::new))).toArray(Tag[]::new);
    Tag shared = scene.container(lists[0], lists[1]);
    scene.map(
        scene.bubble(shared, scene.container(scene.list(Row.idMap(scene.idMap(baked))), lists[2])),
        scene.bubble(
            shared,
            scene.container(lists[2]),
            scene.container(scene.list(Row.idMap(scene.idMap(baked.reversed()))))));
    var shop = new Workshop(scene.writeTo(folder));
    var edits = new ArrayList<ObjectEdit>();
    for (int index : Seeded.subset(random, tables.size())) {
      Tag table = tables.get(index);
      for (int row : Seeded.subset(random, scene.idsOf(table).size())) {
        Pose pose = Seeded.pose(random, 300);
        Values values =
            Seeded.some(
                random,
                new Pose(
                    pose.position(),
                    pose.rotation(),
                    random.nextInt(5) == 0 ? -pose.scale() : pose.scale()));
        edits.add(shop.moveStatic(table, row, values));
      }
    }
    return new RandomStatics(shop, tables, edits);
  }
}
