package org.dawnsmith.rules.internal.collision;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.rules.Workshop.to;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.shapes.ModelShapes;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.RawHavok;
import org.dawnsmith.fixtures.Solid;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rays are cast with {@link Solid}, which reads the built bytes by itself. */
class OwnModelTest {
  private static final Tag MESH = Tag.of(0xC00, 0);
  private static final Tag SHAPE = Tag.of(0xC00, 1);
  private static final Pose A = Pose.at(new Vec3(10, 0, 0));
  private static final Pose B = Pose.at(new Vec3(0, 20, 0));

  /** The octahedron |x| + |y| / 2 + |z| / 3 = 1. */
  private static final float[] POSITIONS = {
    1, 0, 0, -1, 0, 0, 0, 2, 0, 0, -2, 0, 0, 0, 3, 0, 0, -3
  };

  private static final int[] TRIANGLES = {
    0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5
  };

  @TempDir Path folder;
  private final Yard yard = new Yard(List.of(A, B), List.of(A, B));
  private Tag container;
  private Workshop shop;
  private Manifest model;

  @ParameterizedTest
  @CsvSource({"1, false", "2, false", "3, true", "4, true"})
  void raysMeetEachPlacementWhereItIsDrawnAndAllElseAsBefore(int seed, boolean isHull) {
    open(isHull ? ModelShapes.hull(POSITIONS, Progress.none()) : mesh());
    var random = new Random(seed);
    var poses = new ArrayList<Pose>();
    var edits =
        new ArrayList<ObjectEdit>(List.of(shop.copyStatic(yard.table, 0, 1, to(-20, 0, 0))));
    List<Solid> before = Solid.allOf(build(edits).catalog());
    for (int number = 1; number <= 6; number++) {
      poses.add(
          new Pose(
              new Vec3(40 * number, 60, 5),
              Quat.fromEuler(direction(random).times(180)),
              random.nextFloat(0.3f, 4)));
      edits.add(shop.place(container, MESH, number, Values.of(poses.getLast())));
    }

    List<Solid> solids = Solid.allOf(build(edits).catalog());

    for (int ray = 0; ray < 300; ray++) {
      Pose pose = poses.get(ray % poses.size());
      Vec3 local = direction(random);
      Vec3 surface =
          pose.apply(
              local.times(
                  1 / (Math.abs(local.x()) + Math.abs(local.y()) / 2 + Math.abs(local.z()) / 3)));
      Vec3 outward = pose.apply(local).minus(pose.position()).times(1 / pose.scale());
      assertEquals(
          5, Solid.cast(solids, surface.plus(outward.times(5)), outward.times(-1), 9), 0.03);
      Vec3 aim = direction(random);
      assertEquals(
          Solid.cast(before, Vec3.ZERO, aim, 30), Solid.cast(solids, Vec3.ZERO, aim, 30), 1e-4);
    }
    assertEquals(
        List.of(yard.shape, SHAPE), build(edits).catalog().read(yard.owner).tags(0x48, 0x80800014));
  }

  @ParameterizedTest
  @CsvSource({"false, 0, -1, 2", "true, 0x037FFCC7, 0, 3"})
  void anInstanceHasTheFilterAndFlagsOfItsShape(boolean isHull, int filter, int mask, int flags) {
    open(isHull ? ModelShapes.hull(POSITIONS, Progress.none()) : mesh());

    var raw =
        new RawHavok(
            build(List.of(shop.place(container, MESH, 1, to(1, 2, 3))))
                .catalog()
                .read(yard.compound));

    int at = raw.rows(0x38) + 2 * 0x50;
    assertEquals(
        List.of(filter, mask, 0x3F000000 + flags, 0x10001),
        IntStream.of(0x38, 0x3C, 0x0C, 0x40).mapToObj(field -> raw.file.i32(at + field)).toList());
    assertTrue(raw.file.u8(raw.root + 0x30) >= (isHull ? 1 : 3));
  }

  @Test
  void theEditorShowsTheShapeAndAModelWithoutOneHasNone() {
    open(mesh());
    ObjectEdit placed = shop.place(container, MESH, 1, to(1, 2, 3));
    Manifest manifest = model.withEdits(List.of(placed));

    CompileResult shown = shop.compile(manifest, CompilePurpose.EDITOR, null).orRefuse();

    assertEquals(
        List.of(List.of(SHAPE, new Vec3(1, 2, 3))),
        shown.addedAndRemoved().implied().values().stream()
            .map(edit -> List.<Object>of(edit.model(), edit.values().position()))
            .toList());
    for (Manifest without :
        List.of(
            manifest.withAssets(model.assets().subList(0, 1)),
            manifest.withCollisionStaying(List.of(placed.key()), true))) {
      assertEquals(
          Map.of(),
          shop.compile(without, CompilePurpose.EDITOR, shown).addedAndRemoved().implied());
      assertFalse(
          shop.compile(without, CompilePurpose.BUILD, null).changed().contains(yard.compound));
    }
  }

  @Test
  void theNearestCompoundGainsItWithTheMaterialOfItsNearestSurface() {
    var scene = yard.scene;
    byte[] box = yard.scene.data(yard.shape).toArray();
    List<CollisionWriter.Placed> far =
        List.of(
            new CollisionWriter.Placed(0, Pose.at(new Vec3(100, 0, 0))),
            new CollisionWriter.Placed(1, Pose.at(new Vec3(130, 0, 0))));
    Tag compound =
        scene.add(
            -1,
            CollisionWriter.PACKFILE_TYPE,
            TagData.wrap(Tag.NONE, CollisionWriter.compound(List.of(box, box), far)).edit());
    List<Tag> materials =
        List.of(scene.add(0x80808BCB, new TagEditor(8)), scene.add(0x80808BCB, new TagEditor(8)));
    var bytes = new TagEditor(0x60).put(0x58, compound).appendTags(8, 0x80808BC5, materials);
    bytes.put16(bytes.appendArray(0x28, 0x80800006, 2, 2).offset(1), 1);
    bytes.put16(bytes.appendArray(0x38, 0x80800006, 2, 2).offset(1), 1);
    Tag owner =
        scene.add(
            Classes.COLLISION_OWNER,
            bytes.appendTags(0x48, 0x80800014, List.of(yard.shape, yard.shape)).putSizeWord());
    open(mesh(), new StaticScene.Row(Classes.COLLISION_PAYLOAD, owner, Pose.IDENTITY));

    CompileResult built = build(List.of(shop.place(container, MESH, 1, to(125, 0, 0))));

    assertFalse(built.changed().contains(yard.compound));
    TagData data = built.catalog().read(owner);
    assertEquals(2, data.u16(data.array(0x38, 2).offset(2)));
    assertEquals(1, data.u16(data.array(0x28, 2).offset(2)));
  }

  @Test
  void aShapeWithManyKeysLeavesRoomForFewInstances() {
    byte[] shape = mesh();
    shape[new RawHavok(TagData.wrap(SHAPE, shape)).root + 0xA4] = 30;
    open(shape);
    ObjectEdit placed = shop.place(container, MESH, 1, to(1, 2, 3));

    assertEquals(
        3,
        Solid.allOf(build(List.of(placed)).catalog()).stream().map(Solid::pose).distinct().count());
    assertRefused(
        () -> build(List.of(placed, shop.copyStatic(yard.table, 0, 1, to(4, 5, 6)))),
        "cannot number 4 instances");
  }

  @Test
  void aPlacementReadsTheBrightestAmbientLightOfItsTemplatesKey() {
    Tag light =
        yard.scene.add(
            -1,
            Entry.typeInfo(40, 4),
            new TagEditor(20).put8(0, 255).put8(4, 10).put8(8, 90).put8(12, 255).put8(16, 255));
    var map =
        new TagEditor(0x20)
            .put(8, yard.scene.add(light.value(), Entry.typeInfo(32, 4), new TagEditor(12)));
    int row = map.appendArray(0x10, 0x8080726A, 1, 16).offset(0);
    yard.scene.add(0x80807268, map.put64(row, 0xA0A0).put32(row + 8, 4).putSizeWord());
    open(mesh());

    CompileResult built = build(List.of(shop.place(container, MESH, 1, to(1, 2, 3))));

    TagData table =
        built.generated().stream()
            .map(GeneratedEntry::tag)
            .filter(tag -> built.catalog().isOfClass(tag, Classes.INSTANCE_TABLE))
            .map(built.catalog()::read)
            .findFirst()
            .orElseThrow();
    assertEquals(8, table.i32(table.array(0x40, 0x30).offset(0) + 0x28));
  }

  private static byte[] mesh() {
    return ModelShapes.mesh(POSITIONS, TRIANGLES, Progress.none());
  }

  private void open(byte[] shape, StaticScene.Row... more) {
    StaticScene scene = yard.scene;
    container =
        scene.container(scene.list(yard.staticsRow(), yard.collisionRow()), scene.list(more));
    scene.map(scene.bubble(container));
    List<OverlayCatalog.Item> items =
        List.of(
            item(
                MESH,
                Classes.STATIC_MESH,
                TestGame.STRUCTURED,
                new TagEditor(0x90).putFloat(0x6C, 3).putSizeWord().toArray()),
            item(SHAPE, -1, CollisionWriter.PACKFILE_TYPE, shape));
    shop = new Workshop(scene.writeTo(folder), items);
    model =
        Manifest.named("Test")
            .withAssets(
                List.of(asset("gem.model", items.getFirst()), asset("gem.hkx", items.getLast())));
  }

  private CompileResult build(List<ObjectEdit> edits) {
    return shop.compile(model.withEdits(edits), CompilePurpose.BUILD, null).orRefuse();
  }

  private static OverlayCatalog.Item item(Tag tag, int reference, int typeInfo, byte[] bytes) {
    return new OverlayCatalog.Item(
        new Entry(tag, reference, typeInfo, bytes.length, Entry.Origin.ADDED),
        TagData.wrap(tag, bytes));
  }

  private static Asset asset(String name, OverlayCatalog.Item item) {
    Entry entry = item.entry();
    return new Asset(
        name,
        name,
        "assets/" + name,
        Fingerprint.of(item.data()),
        new Asset.NativeEntry(
            entry.tag().packageId(),
            entry.tag().index(),
            entry.reference(),
            entry.typeInfo(),
            null,
            List.of()),
        null);
  }

  private static Vec3 direction(Random random) {
    Vec3 any = Vec3.of(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    return any.times(1 / (float) any.length());
  }
}
