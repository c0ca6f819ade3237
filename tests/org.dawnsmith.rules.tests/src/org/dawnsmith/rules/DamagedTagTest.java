package org.dawnsmith.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Damage;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Damages each tag of a game in turn, and tries edits of every kind on it. */
class DamagedTagTest {
  @TempDir Path folder;

  /**
   * @param needs the only tags whose damage may stop it
   */
  private record Probe(ObjectEdit edit, Set<Tag> needs) {}

  /**
   * One bubble: two tables with collision, one without, and trees. Each is in a list of its own.
   */
  private record District(Tag bubble, List<Function<Workshop, Probe>> probes) {}

  @ParameterizedTest
  @EnumSource(Damage.class)
  void onlyWhatNeedsATagIsRefusedAndNamesIt(Damage damage) {
    var scene = new StaticScene();
    List<District> districts = List.of(district(scene, 0), district(scene, 500));
    Tag map = scene.map(districts.get(0).bubble, districts.get(1).bubble);
    var shop = new Workshop(scene.writeTo(folder));
    var probes = new ArrayList<Probe>();
    districts.forEach(district -> district.probes.forEach(probe -> probes.add(probe.apply(shop))));
    probes.forEach(probe -> probe.needs.add(map));
    assertEquals(List.of(), faults(shop.game, probes, damage));
  }

  @ParameterizedTest
  @EnumSource(Damage.class)
  void theHarborGivesTheSameResultOrNamesTheTag(Damage damage) {
    var shop = new Workshop(Harbor.game());
    List<Tag> collision = harborTags(0x0D, 0x0E, 0x10, 0x11);
    List<Tag> isolating = harborTags(0x03, 0x04, 0x0F, 0x22, 0x23, 0x24, 0x27);
    List<Tag> trees = harborTags(0x15, 0x16, 0x17, 0x18, 0x19, 0x1B, 0x1C, 0x1D);
    Function<String, ObjectEdit> move =
        key -> shop.edit(RowKey.parse(key).orElseThrow(), Workshop.to(1, 2, 3));
    List<Probe> probes =
        List.of(
            probe(move.apply("810B8006/Placement/30"), List.of(harborTags(0x06))),
            probe(move.apply("810B8013/Light/200"), List.of(harborTags(0x13))),
            probe(move.apply("810B8014/SpawnPoint/60"), List.of(harborTags(0x14))),
            probe(move.apply("810B8028/SlotPlacement/580"), List.of(harborTags(0x28))),
            probe(
                move.apply("810B8008/StaticInstance/F0"),
                List.of(harborTags(0x07, 0x08, 0x09, 0x1E), collision)),
            probe(
                move.apply("810B800B/StaticInstance/C0"),
                List.of(harborTags(0x0A, 0x0B, 0x0C), collision, isolating)),
            probe(move.apply("810B8015/DecoratorInstance/60"), List.of(trees, collision)));
    assertEquals(List.of(), faults(shop.game, probes, damage));
  }

  private static List<Tag> harborTags(int... indices) {
    return IntStream.of(indices).mapToObj(index -> new Tag(0x810B8000 + index)).toList();
  }

  private static List<String> faults(Catalog game, List<Probe> probes, Damage damage) {
    List<CompileResult> expected =
        probes.stream().map(probe -> new Workshop(game).compile(probe.edit)).toList();
    var faults = new ArrayList<String>();
    var random = new Random(damage.ordinal());
    int refused = 0;
    for (Tag tag : Damage.tagsOf(game)) {
      var shop = new Workshop(damage.doneTo(game, tag, random));
      for (int i = 0; i < probes.size(); i++) {
        Probe probe = probes.get(i);
        CompileResult result = shop.compile(List.of(probe.edit), null);
        String said = result.problems().toString();
        boolean isNeeded = probe.needs.contains(tag);
        boolean isRight =
            isNeeded && damage == Damage.SPOTTED
                || (result.problems().isEmpty()
                    ? isSame(expected.get(i), result, tag)
                    : isNeeded && said.contains(tag.toString()));
        // The compiler reports any other exception of a rule by its class.
        if (!isRight || said.contains("java.")) {
          faults.add(
              "%s of class %08X, %s: %s%n"
                  .formatted(tag, game.entry(tag).reference(), probe.edit.key(), said));
        }
        refused += result.problems().size();
      }
    }
    assertTrue(refused > probes.size());
    return faults;
  }

  /** What is written to the damaged tag itself, or copied from it, has its damage too. */
  private static boolean isSame(CompileResult expected, CompileResult result, Tag damaged) {
    return expected.changed().equals(result.changed())
        && expected.changed().stream()
            .allMatch(
                tag ->
                    tag.equals(damaged)
                        || expected.catalog().read(tag).equals(result.catalog().read(tag)));
  }

  private static District district(StaticScene scene, float x) {
    List<Pose> poses =
        IntStream.range(0, 3).mapToObj(i -> Pose.at(new Vec3(x + 9 * i, 0, 0))).toList();
    List<Tag> collision = collision(scene, poses.subList(0, 2));
    Tag compound = collision.get(2);
    var lists = new ArrayList<>(List.of(collision.getFirst()));
    var statics = new ArrayList<List<Tag>>();
    for (int i = 0; i < poses.size(); i++) {
      Tag mesh = scene.mesh();
      Tag table = scene.table(List.of(mesh), List.of(poses.get(i)));
      Tag owner = scene.owner(table, i == 0 ? 1 : 0);
      lists.add(scene.list(StaticScene.Row.statics(owner)));
      statics.add(List.of(table, scene.boundsOf(table), owner, lists.getLast(), mesh));
    }
    Tag isolated = statics.getFirst().getFirst();
    Tag ids = scene.idMap(scene.idsOf(isolated));
    Tag idList = scene.list(StaticScene.Row.idMap(ids));
    Trees trees =
        Trees.add(scene, Vec3.ZERO, List.of(Pose.IDENTITY, Pose.at(new Vec3(4, 0, 0))), 0, 2);
    lists.addAll(
        List.of(
            idList,
            scene.list(
                new StaticScene.Row(Classes.DECORATOR_PAYLOAD, trees.set(), Pose.IDENTITY))));
    Tag container = scene.container(lists.toArray(Tag[]::new));
    Tag bubble = scene.bubble(container);
    List<Tag> copying =
        List.of(container, bubble, scene.data(bubble).tagAt(8), scene.entity, scene.config);
    List<Tag> culling = List.of(ids, idList);
    List<Tag> treeTags = tagsOf(trees);
    Values there = Workshop.to(1, 2, 3);
    return new District(
        bubble,
        List.of(
            shop ->
                probe(
                    shop.moveStatic(isolated, 0, there),
                    List.of(statics.get(0), collision, copying, culling)),
            shop ->
                probe(
                    shop.removeStatic(isolated, 0),
                    List.of(statics.get(0), collision, copying, culling)),
            shop ->
                probe(
                    shop.moveStatic(statics.get(1).getFirst(), 0, there),
                    List.of(statics.get(1), collision)),
            shop ->
                probe(
                    shop.moveStatic(statics.get(2).getFirst(), 0, there),
                    List.of(statics.get(2), collision)),
            shop ->
                probe(
                    shop.copyStatic(statics.get(2).getFirst(), 0, 7, there),
                    List.of(statics.get(2), collision, copying)),
            shop ->
                probe(
                    shop.edit(
                        new RowKey(
                            compound,
                            LayoutIds.COLLISION_INSTANCE,
                            Compound.instanceRows(shop.game, compound).orElseThrow().start()),
                        there),
                    List.of(collision)),
            shop -> probe(shop.moveTree(trees, 1, there), List.of(treeTags, collision))));
  }

  /** The list, owner, compound and shape of some boxes. */
  private static List<Tag> collision(StaticScene scene, List<Pose> poses) {
    byte[] box =
        CollisionWriter.convex(
            IntStream.range(0, 8).mapToObj(StaticScene.MESH_BOX::corner).toList(), 0);
    Tag shape = packfile(scene, box);
    Tag compound =
        packfile(
            scene,
            CollisionWriter.compound(
                List.of(box),
                poses.stream().map(pose -> new CollisionWriter.Placed(0, pose)).toList()));
    Tag body =
        scene.add(
            Classes.COLLISION_OWNER,
            TagData.wrap(Tag.NONE, CollisionWriter.owner(compound, List.of(shape))).edit());
    return List.of(
        scene.list(new StaticScene.Row(Classes.COLLISION_PAYLOAD, body, Pose.IDENTITY)),
        body,
        compound,
        shape);
  }

  private static List<Tag> tagsOf(Trees trees) {
    return List.of(
        trees.set(),
        trees.header(),
        trees.ranges(),
        trees.block(),
        trees.buffer(),
        trees.vertices(),
        trees.cells(),
        trees.type());
  }

  private static Probe probe(ObjectEdit edit, List<List<Tag>> needs) {
    return new Probe(
        edit, needs.stream().flatMap(List::stream).collect(Collectors.toCollection(HashSet::new)));
  }

  private static Tag packfile(StaticScene scene, byte[] bytes) {
    return scene.add(-1, Entry.typeInfo(26, 7), TagData.wrap(Tag.NONE, bytes).edit());
  }
}
