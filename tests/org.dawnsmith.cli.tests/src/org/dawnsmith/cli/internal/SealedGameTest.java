package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.SealedGame;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.sample.internal.AssetLandmarks;
import org.dawnsmith.sample.internal.Landmarks;
import org.dawnsmith.sample.internal.Sample;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole job on the sample with encrypted and compressed blocks, against the plain sample. */
class SealedGameTest {
  @TempDir static Path folder;
  private static Landmarks marks;
  private static Desk plain;
  private static Desk sealed;

  /** A game and a project. */
  private record Desk(Path game, Path project) {
    Shell.Result attempt(Object... arguments) {
      var words = new ArrayList<>(List.of(arguments));
      words.addAll(List.of("--game", game));
      if (!Set.of("doctor", "play").contains(arguments[0])) {
        words.addAll(List.of("--project", project));
      }
      return new Shell(folder).run(words.toArray());
    }

    /** What a command prints, without its folder and the random identities of new objects. */
    String run(Object... arguments) {
      Shell.Result result = attempt(arguments);
      assertEquals(0, result.code(), result.out() + result.err());
      return result.out().replace(game.toString(), "GAME").replaceAll("/[0-9A-F]{16}", "/NEW");
    }
  }

  @BeforeAll
  static void writeBoth() {
    Sample sample = Sample.write(folder.resolve("plain"), Progress.none());
    Path copy = Folders.copy(folder.resolve("plain"), folder.resolve("sealed"));
    marks = sample.landmarks();
    plain = new Desk(sample.game(), sample.project());
    sealed = new Desk(copy.resolve("game"), copy.resolve("project"));
    SealedGame.seal(sealed.game);
  }

  @Test
  void everyBlockIsEncryptedAndNothingReadsWithoutTheKeyFile() {
    var flags = new TreeSet<Integer>();
    for (PackageFile file : Installation.open(sealed.game).packages().allFiles()) {
      for (int block = 0; block < file.tables().blockCount(); block++) {
        flags.add(file.tables().block(block).flags());
      }
    }
    Path keyless = Folders.copy(sealed.game, folder.resolve("keyless"));
    SafeFiles.LOCAL.delete(GameFiles.in(keyless).keyFile());

    Shell.Result refused = new Desk(keyless, sealed.project).attempt("check");

    assertEquals(Set.of(2, 3, 6, 7), flags);
    assertEquals(1, refused.code());
    assertTrue((refused.out() + refused.err()).contains("package_keys"), refused.err());
  }

  @Test
  void theWholeJobGivesWhatItGivesOnThePlainSample() {
    AssetLandmarks assets = marks.assets();
    Vec3 spot = assets.freeSpot();
    TagData roofs = Installation.open(plain.game).read(assets.material());
    byte[] mosaic =
        roofs.edit().put(roofs.array(0x2D0, 8).start() + 4, assets.otherTexture()).toArray();

    assertAlike("maps");
    assertAlike("set", marks.bollard(), "--position", 4, 1.2, 1.6);
    assertAlike("copy", marks.wall(), "--position", 11, 30, 1.6);
    assertAlike(
        "place",
        assets.otherMesh(),
        "--in",
        assets.container(),
        "--position",
        spot.x(),
        spot.y(),
        spot.z());
    assertAlike("replace", assets.material(), Folders.write(folder.resolve("roofs.bin"), mosaic));
    assertAlike("objects", "--json");
    assertAlike("check");
    Map<Tag, String> built = built(sealed);
    assertEquals(built(new Desk(plain.game, sealed.project)), built);
    assertEquals(Sha256.of(mosaic), built.get(assets.material()));
    assertAlike("doctor");
    sealed.run("install");
    String log = sealed.run("play", "--headless", "--seconds", 1);
    assertTrue(log.contains("ev=ready") && log.contains("dawnsmith.harbour_tour"), log);
    assertFalse(log.contains("result=fail"), log);
  }

  private static void assertAlike(Object... arguments) {
    assertEquals(plain.run(arguments), sealed.run(arguments));
  }

  /** The hash of every entry, with the built packages laid beside the game's own. */
  private static Map<Tag, String> built(Desk desk) {
    Path merged = Folders.copy(desk.game, folder.resolve("merged" + SafeFiles.randomHex(4)));
    Path out = folder.resolve("out" + SafeFiles.randomHex(4));
    desk.run("build", "--out", out);
    for (String file : Folders.hashes(out).keySet()) {
      if (file.endsWith(".pkg")) {
        Path name = Path.of(file).getFileName();
        Folders.write(merged.resolve("packages").resolve(name), Folders.bytes(out.resolve(file)));
      }
    }
    Installation game = Installation.open(merged);
    var hashes = new TreeMap<Tag, String>();
    for (int id : game.packageIds()) {
      for (Entry entry : game.entries(id)) {
        hashes.put(entry.tag(), Sha256.of(game.read(entry.tag()).toArray()));
      }
    }
    return hashes;
  }
}
