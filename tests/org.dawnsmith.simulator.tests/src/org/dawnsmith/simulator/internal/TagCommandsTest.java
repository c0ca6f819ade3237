package org.dawnsmith.simulator.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.PackageImage;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Commands of version 2, written with the link's documented numbers, to one game. */
@TestMethodOrder(OrderAnnotation.class)
class TagCommandsTest {
  private static final String MOD = "dawnsmith.harbour_tour";
  private static final RowKey CRATE = Rig.SAMPLE.landmarks().crate();
  private static final int HEIGHT = CRATE.offset() + 40;
  private static final int TABLE = 0x808099D6;
  private static final int RESULT = 112;

  private static Rig rig;
  private static Editor command;
  private static TagData table;

  @BeforeAll
  static void play(@TempDir Path folder) {
    rig = new Rig(folder).installWalkingTour().start();
    command = new Editor(rig, "Command", "SSCM", 2, 320);
    table = scene().catalog().read(CRATE.source());
  }

  @AfterAll
  static void stop() {
    rig.close();
  }

  @Test
  @Order(1)
  void eachEntryTakesEffectWhenItsAnswerSays() {
    float start = table.f32(HEIGHT);
    assertEquals(List.of(1, 7, 0, crc(table.toArray())), send(5, manifest(0, start, 0)));
    assertEquals(List.of(1, 8, 4, 0), send(2, manifest(3, start, 10)));
    assertEquals(List.of(1, 8, 4, 0), send(3, manifest(2, start, 10)));
    assertEquals(List.of(1, 4, 0, 2), send(3, manifest(3, start, 10).putInt(84, 0xCFE)));
    assertEquals(List.of(1, 4, 4, 3), send(3, manifest(3, start, 10).putInt(100, 400)));
    assertEquals(start, height());

    assertEquals(List.of(1, 1, 2, 0), send(3, manifest(3, start, 10)));
    assertEquals(10, height());
    assertEquals(List.of(1, 2, 3, 0), send(3, manifest(7, 10, 20)));
    assertEquals(List.of(1, 3, 4, 0), send(3, manifest(1, 20, 30)));
    assertEquals(List.of(1, 4, 4, 3), send(3, manifest(1, 30, 40).putInt(80, 12)));
    assertEquals(List.of(1, 5, 2, 0), send(3, manifest(3, 99, 50)));
    assertEquals(List.of(1, 3, 4, 0), send(3, manifest(1, 30, 60)));
    assertEquals(10, height());
    rig.game.restart();
    assertEquals(30, height(), "patches apply up to the first whose guard fails");

    rig.mod("dev.example.late", "");
    assertEquals(List.of(6, 4, 0, 1), send(3, manifest(1, 30, 70)));
    SafeFiles.LOCAL.delete(rig.folder.resolve("bin/x64/Sunrise/mods/dev.example.late"));
  }

  @Test
  @Order(3)
  void aMalformedCommandIsRefusedAndNoMutantStopsTheGame() {
    assertEquals(2, send(3, manifest(1, 0, 1).putInt(8, 0)).getFirst());
    assertEquals(2, send(3, manifest(1, 0, 1).putLong(40, 116)).getFirst());
    assertEquals(1, send(4, manifest(1, 0, 1)).getFirst());
    command.bytes.put(120, (byte) 'A');
    assertEquals(2, send(4, manifest(1, 0, 1)).getFirst());
    var random = new Random(21);
    var statuses = new TreeSet<Integer>();
    for (int round = 0; round < 200; round++) {
      ByteBuffer mutant = manifest(3, table.f32(HEIGHT), 1);
      int[] numbers = {-1, 0, Integer.MAX_VALUE, Integer.MIN_VALUE, random.nextInt(130)};
      mutant.putInt(4 * random.nextInt(RESULT / 4), numbers[random.nextInt(numbers.length)]);
      statuses.add(send(round % 10 == 0 ? 3 : 5, mutant).getFirst());
    }
    rig.game.restart();
    assertEquals(Set.of(1, 2), statuses);
    command.bytes.putInt(4, 1);
    assertEquals(2, send(5, manifest(1, 0, 1)).getFirst());
  }

  @Test
  @Order(2)
  void aSpawnSetThatLosesPointsStillMovesThePlayer() {
    Tag set = Rig.SAMPLE.landmarks().spawn().source();
    TagData old = scene().catalog().read(set);
    int row = old.array(8, 48).offset(0);
    var there = new Vec3(3, 4, 50);
    TagEditor edited = old.edit().put64(8, 1).put64(row - 16, 1).put32(row + 32, 77);
    edited
        .put32(row + 16, Float.floatToIntBits(there.x()))
        .put32(row + 20, Float.floatToIntBits(there.y()));
    assertTrue(old.array(8, 48).count() > 1);
    PackageFile newest =
        LoadedMods.in(Installation.open(rig.folder)).servedFiles().stream()
            .filter(file -> file.header().packageId() == set.packageId())
            .findFirst()
            .orElseThrow();
    PackageImage next = PackagePatch.of(newest, List.of(edited.toData(set)), newest.misc().bytes());
    SafeFiles.LOCAL.replace(
        rig.folder.resolve("bin/x64/Sunrise/mods/" + MOD + "/patches/" + next.fileName()),
        next::writeTo);
    assertFalse(rig.game.world().hasSpawnPoints(77));

    ByteBuffer manifest = manifest(0, 0, 0).putInt(64, set.value()).putInt(68, 0x80809162);
    assertEquals(List.of(1, 1, 1, 0), send(2, manifest.putInt(84, set.packageId())));

    rig.game.world().restart(new RunningLevel.Start(-1, 77));
    Vec3 player = rig.game.world().player().position();
    assertEquals(List.of(there.x(), there.y()), List.of(player.x(), player.y()));
  }

  @Test
  @Order(4)
  void afterAnInstallTheGameTakesNoPatchAndStillLaunches() {
    float before = height();
    command.bytes.putInt(4, 2);
    SafeFiles.LOCAL.delete(rig.folder.resolve("bin/x64/Sunrise/mods/" + MOD));
    rig.installWalkingTour();

    assertEquals(List.of(6, 4, 0, 1), send(3, manifest(3, before, 80)));
    rig.game.restart();
    assertEquals(before, height());
    assertTrue(rig.log.toString().contains("installed again"), rig.log::toString);
  }

  /** One entry with one range, which changes the crate's height. */
  private ByteBuffer manifest(int flags, float from, float to) {
    ByteBuffer bytes = ByteBuffer.allocate(RESULT + 8).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putInt(0x464D5353).putInt(1).putInt(command.u32(24) + 1).putInt(1).putInt(0).putInt(16);
    bytes.putLong(64).putLong(96).putLong(RESULT).position(64);
    bytes.putInt(table.tag().value()).putInt(TABLE).putInt(1 | flags << 8 | 1 << 16).putInt(0);
    bytes
        .putInt(table.length())
        .putInt(table.tag().packageId())
        .putInt(table.tag().index())
        .putInt(0);
    byte[] old = ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putFloat(from).array();
    return bytes.putInt(HEIGHT).putInt(4).putInt(crc(old)).putFloat(to);
  }

  /** The status, and the outcome, tier and detail of the first entry. */
  private List<Integer> send(int kind, ByteBuffer manifest) {
    int id = command.u32(24) + 1;
    Path file = rig.links.resolve("SunriseStudio.Manifest." + Editor.PID + "." + id);
    Folders.write(file, manifest.array());
    command.bytes.putInt(32, kind).put(48, MOD.getBytes(StandardCharsets.US_ASCII)).putInt(24, id);
    rig.game.frame();
    assertEquals(id, command.u32(28));
    command.bytes.put(120, (byte) 0);
    ByteBuffer answer = ByteBuffer.wrap(SafeFiles.read(file, 1000)).order(ByteOrder.LITTLE_ENDIAN);
    return List.of(
        command.u32(36),
        (int) answer.get(RESULT),
        (int) answer.get(RESULT + 1),
        answer.getInt(RESULT + 4));
  }

  private static Scene scene() {
    return rig.game.world().level().scene();
  }

  private float height() {
    return scene().pose(scene().find(CRATE)[0]).position().z();
  }

  private static int crc(byte[] bytes) {
    var crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }
}
