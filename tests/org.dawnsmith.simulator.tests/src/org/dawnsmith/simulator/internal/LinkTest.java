package org.dawnsmith.simulator.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.simulator.internal.Editor.Row;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkTest {
  private Rig rig;

  @BeforeEach
  void copyTheGame(@TempDir Path folder) {
    rig = new Rig(folder);
  }

  @AfterEach
  void stop() {
    rig.close();
  }

  @Test
  void theCameraFollowsAMovingPlayerThroughTheMap() {
    Editor live = Editor.live(rig);
    Editor world = Editor.world(rig);
    rig.start().run(100);
    Vec3 before = live.vector(56);
    rig.run(1000);

    assertEquals(2 * 55, live.u32(24));
    assertEquals(
        List.of(rig.now(), Editor.PID, 63, 0),
        List.of(live.u64(32), live.u32(40), live.u32(44), live.u32(48)));
    assertEquals(2.5, live.vector(56).minus(before).length(), 0.1);
    assertTrue(live.vector(56).minus(live.vector(68)).normalized().dot(live.vector(80)) > 0.95);
    assertEquals(0, live.vector(80).dot(live.vector(92)), 1e-5);
    assertEquals(16 / 9.0, live.f32(108), 1e-6);
    assertEquals(2 * Math.atan(Math.tan(Math.toRadians(25)) * 16 / 9), live.f32(104), 1e-4);

    assertEquals(
        List.of(4, 2 * 3, 3, 0, 2),
        List.of(world.u32(24), world.u32(32), world.u32(36), world.u32(56), world.u32(60)));
    assertEquals("lamp_oil", world.text(64, 40));
    assertEquals(
        List.of(Rig.SAMPLE.mission().value(), Rig.SAMPLE.map().value()),
        List.of(world.u32(104), world.u32(108)));
    assertEquals(
        List.of(0, 4, 8, 3),
        List.of(world.u16(132), world.u16(134), world.u16(140), world.u16(142)));
  }

  @Test
  void aScanIsExhaustiveAndNamesAuthoredRowsAsTheirTablesDo() {
    Editor live = Editor.live(rig);
    Editor world = Editor.world(rig);
    rig.start().run(20);
    assertEquals(
        List.of(2, 0, 0, 0),
        List.of(world.u32(4224), world.u32(4228), world.u32(4240), world.u32(4244)));
    rig.run(1000);

    List<Row> rows = world.rows();
    assertEquals(
        List.of(3, rows.size(), 0L, 0),
        List.of(world.u32(4228), world.u32(4244), world.u64(4248), world.u32(4272)));
    assertEquals(world.u32(4224) / 2, world.u64(4256));
    assertTrue(world.u64(4256) <= 1 + 1020 / 50);
    assertEquals(rows.size(), rows.stream().map(row -> row.handle() & 0x1FFF).distinct().count());
    assertTrue(
        rows.stream()
            .dropWhile(row -> (row.flags() & 2) == 0)
            .allMatch(row -> (row.flags() & 2) != 0 && row.list() == -1 && row.classTag() != 0));

    RowKey crate = Rig.SAMPLE.landmarks().crate();
    TagData table = Installation.open(rig.folder).read(crate.source());
    int entry = (crate.offset() - 0x30) / 0x90;
    Row row =
        rows.stream()
            .filter(found -> found.list() == crate.source().value() && found.entry() == entry)
            .findFirst()
            .orElseThrow();
    assertEquals(
        List.of(
            table.i64(crate.offset() + 0x70), table.pose(crate.offset() + 0x10), 1 | 4 | 8 | 32),
        List.of(row.identity(), row.pose(), row.flags()));
    assertEquals(1, rows.stream().filter(found -> found.handle() == live.u32(112)).count());
    assertEquals(1, rows.stream().filter(found -> (found.flags() & 16) != 0).count());
    assertEquals(1, rows.stream().filter(found -> (found.flags() & (2 | 8)) == 2).count());

    rig.game.world().move(crate, Pose.at(new Vec3(1, 2, 3)));
    rig.run(6000);
    assertEquals(new Vec3(1, 2, 3), world.rows().get(rows.indexOf(row)).pose().position());
    List<Row> newcomers =
        world.rows().stream()
            .filter(
                found ->
                    rows.stream()
                        .noneMatch(
                            old ->
                                old.handle() == found.handle()
                                    && old.generation() == found.generation()))
            .toList();
    assertEquals(1, newcomers.size());
    assertTrue(
        rows.stream()
            .anyMatch(old -> (old.handle() & 0x1FFF) == (newcomers.getFirst().handle() & 0x1FFF)),
        "a slot is reused");

    rig.game.restart();
    rig.run(200);
    assertTrue(
        world.rows().stream()
            .anyMatch(
                found ->
                    found.identity() == row.identity()
                        && found.pose().equals(row.pose())
                        && found.generation() != row.generation()));
  }

  @Test
  void allThreePalettesPutTheRootAtItsObjectAndSwingTheLimbs() {
    Editor live = Editor.live(rig);
    Editor world = Editor.world(rig);
    Editor pose = Editor.pose(rig);
    pose.bytes.putInt(32, 1).putInt(36, -1);
    rig.start().run(300);
    assertEquals(
        List.of(5, 1, 1, 0, 0),
        List.of(pose.u32(24), pose.u32(28), pose.u32(1092), pose.u32(1104), pose.u32(1120)));

    rig.game.clock().setPaused(true);
    pose.bytes.putInt(36, live.u32(112)).putInt(64, -1);
    rig.run(200);
    assertEquals(List.of(1, live.u32(112)), List.of(pose.u32(1120), pose.u32(1124)));
    var kinds = new HashSet<Integer>();
    for (int draw = 1152; draw < 1152 + 88 * pose.u32(1104); draw += 88) {
      int handle = pose.u32(draw);
      int kind = pose.u32(draw + 12);
      Row owner =
          world.rows().stream().filter(row -> row.handle() == handle).findFirst().orElseThrow();
      TagData model = Installation.open(rig.folder).read(new Tag(pose.u32(draw + 8)));
      int root = 91_264 + 16 * pose.u32(draw + 24);
      var point = new Vec3(0.2f, 0.7f, 0.1f);
      kinds.add(kind);

      assertEquals(owner.generation(), pose.u32(draw + 80));
      assertEquals(
          List.of(model.i32(0x40), model.i32(0x40) * (kind + 1)),
          List.of(pose.u32(draw + 16), pose.u32(draw + 28)));
      assertArrayEquals(model.bytes(0x50, 48), pose.copy(draw + 32, 48));
      assertEquals(
          0, skin(pose, kind, root, point).minus(owner.pose().apply(point)).length(), 1e-4);
      assertEquals(
          0.4,
          skin(pose, kind, root + 16 * (kind + 1), point).minus(owner.pose().apply(point)).length(),
          0.39);
    }
    assertEquals(Set.of(1, 2, 3), kinds);

    pose.bytes.putInt(64, 1 << (live.u32(112) & 31));
    rig.run(60);
    assertEquals(List.of(1, live.u32(112)), List.of(pose.u32(1104), pose.u32(1152)));
    pose.bytes.putInt(32, 0);
    rig.run(20);
    assertArrayEquals(new byte[20], pose.copy(1092, 20));
  }

  @Test
  void anObjectIsDescribedOncePerRequest() {
    Editor live = Editor.live(rig);
    Editor object = Editor.object(rig);
    object.bytes.putInt(24, 1);
    rig.start().run(20);
    assertEquals(
        List.of(1, 3, Editor.PID, 1),
        List.of(object.u32(40), object.u32(44), object.u32(48), object.u32(52)));

    Editor world = Editor.world(rig);
    Editor.pose(rig).bytes.putInt(32, 1).putInt(64, -1);
    rig.run(1200);
    Row carried =
        world.rows().stream().filter(row -> (row.flags() & 16) != 0).findFirst().orElseThrow();
    Row player =
        world.rows().stream()
            .filter(row -> row.handle() == live.u32(112))
            .findFirst()
            .orElseThrow();
    ask(object, 2, player.handle(), player.generation());
    assertEquals(
        List.of(1, player.classTag(), -1, 1 | 2 | 4 | 16 | 32 | 64),
        List.of(object.u32(44), object.u32(80), object.u32(88), object.u32(92)));
    assertEquals(live.vector(56), object.vector(96));
    assertEquals(
        List.of(1, carried.handle(), carried.generation(), 1),
        List.of(object.u32(128), object.u32(160), object.u32(164), object.u32(132)));
    assertEquals(
        Optional.of("sailor:model"), Installation.open(rig.folder).name(new Tag(object.u32(672))));

    ask(object, 3, carried.handle(), carried.generation());
    assertEquals(
        List.of(player.handle(), player.handle(), 0x20, 224),
        List.of(object.u32(88), object.u32(148), object.u32(152), object.u32(144)));
    assertEquals(
        List.of(carried.handle(), player.handle()), List.of(object.u32(812), object.u32(860)));

    ask(object, 4, player.handle(), player.generation() + 1);
    rig.run(200);
    assertEquals(List.of(2 * 4, 4, 2), List.of(object.u32(28), object.u32(40), object.u32(44)));
    assertArrayEquals(new byte[992], object.copy(64, 992));
  }

  @Test
  void screensTreesAndWidgetsArePublishedWhenTheyChange() {
    Editor cui = Editor.cui(rig);
    rig.start().game.clock().setPaused(true);
    rig.run(100);
    assertEquals(
        List.of(1, 1, Editor.PID, 3, 1, 2),
        List.of(cui.u32(24), cui.u32(28), cui.u32(32), cui.u32(132), cui.u32(148), cui.u32(152)));

    int hud = cui.u32(160 + 32);
    cui.bytes.putInt(52, hud).putInt(48, 7).putInt(64, hud).putInt(72, 0x10002).putInt(60, 9);
    rig.run(500);
    assertEquals(List.of(2, 2, 2), List.of(cui.u32(128), cui.u32(1280), cui.u32(1920)));
    assertTrue(rig.now() - cui.u64(40) < 100);
    assertEquals(
        List.of(7, 1, 6, hud), List.of(cui.u32(1924), cui.u32(1936), cui.u32(1940), cui.u32(1952)));
    assertEquals(
        List.of(0xFFFF, 0, 1, 1, 1, 1),
        IntStream.range(0, 6).mapToObj(row -> cui.u16(1984 + 56 * row + 18)).toList());
    assertEquals(List.of(2, 0), List.of(cui.u32(1984 + 56 * 4 + 20), cui.u32(1984 + 56 * 5 + 20)));
    assertEquals(
        List.of(9, 1, 7, 2, 1),
        List.of(cui.u32(1284), cui.u32(1288), cui.u32(1292), cui.u16(1320), cui.u16(1322)));
    assertEquals(
        "SIMULATION, not the real game",
        new String(cui.copy(1392, 2 * cui.u16(1386)), StandardCharsets.UTF_16LE));

    rig.game.clock().setPaused(false);
    cui.bytes.putInt(56, 1).putInt(48, 8).putInt(72, 99).putInt(60, 10);
    rig.run(100);
    assertEquals(
        List.of(2, -1, 8, 2, 10, 2),
        List.of(
            cui.u32(132),
            cui.u32(152),
            cui.u32(1924),
            cui.u32(1936),
            cui.u32(1284),
            cui.u32(1288)));
  }

  @Test
  void aMappingIsServedOnlyWithItsVersionAHeartbeatAndTheMappingsThatItNeeds() {
    Editor world = Editor.world(rig);
    Editor newer = new Editor(rig, "Pose", "SSLP", 6, 2_188_416);
    rig.start().run(1100);
    assertEquals(0, world.u32(24), "World needs Live");

    Editor live = Editor.live(rig);
    rig.run(1100);
    assertEquals(List.of(4, 5, 0), List.of(world.u32(24), newer.u32(24), newer.u32(28)));

    rig.editors.remove(live);
    rig.run(3000);
    long last = rig.now();
    rig.run(2000);
    assertEquals(last, live.u64(32));
    assertTrue(world.u64(4232) <= last);

    live.bytes.putLong(16, rig.now() + 5000);
    rig.run(1100);
    assertEquals(last, live.u64(32), "a heartbeat in the future");

    live.bytes.putInt(24, 77);
    rig.editors.add(live);
    rig.run(1100);
    assertEquals(List.of(rig.now(), 0), List.of(live.u64(32), live.u32(24) % 2));
  }

  @Test
  void randomBytesInTheEditorsFieldsDoNotStopTheGame() {
    Editor live = Editor.live(rig);
    Editor.world(rig);
    List<Editor> noisy =
        List.of(Editor.pose(rig), Editor.object(rig), Editor.cui(rig), Editor.command(rig));
    var random = new Random(5);
    rig.start();
    for (int round = 0; round < 40; round++) {
      noisy.forEach(
          editor ->
              IntStream.range(24, 320)
                  .forEach(at -> editor.bytes.put(at, (byte) random.nextInt())));
      rig.run(100);
    }
    assertEquals(rig.now(), live.u64(32));
    assertEquals(
        List.of(noisy.getLast().u32(24), 2),
        List.of(noisy.getLast().u32(28), noisy.getLast().u32(36)));
  }

  @Test
  void nothingIsServedWithStudioAttachOff() {
    rig.write("settings.json", "{\"core\": {\"studio_attach\": false}}");
    Editor live = Editor.live(rig);
    Editor cui = Editor.cui(rig);
    rig.start().run(1100);
    assertEquals(List.of(0, 0), List.of(live.u32(24), cui.u32(24)));
    assertFalse(Files.exists(rig.folder.resolve("bin/x64/Sunrise/logs")));
  }

  private void ask(Editor object, int id, int handle, int generation) {
    object.bytes.putInt(32, handle).putInt(36, generation).putInt(24, id);
    rig.run(20);
  }

  private static Vec3 skin(Editor pose, int kind, int bone, Vec3 point) {
    if (kind > 1) {
      return new Vec3(
          pose.vector(bone).dot(point) + pose.f32(bone + 12),
          pose.vector(bone + 16).dot(point) + pose.f32(bone + 28),
          pose.vector(bone + 32).dot(point) + pose.f32(bone + 44));
    }
    Vec3 real = pose.vector(bone);
    Vec3 dual = pose.vector(bone + 16);
    float w = pose.f32(bone + 12);
    Vec3 turned = point.plus(real.cross(real.cross(point).plus(point.times(w))).times(2));
    return turned.plus(
        dual.times(w).minus(real.times(pose.f32(bone + 28))).plus(real.cross(dual)).times(2));
  }
}
