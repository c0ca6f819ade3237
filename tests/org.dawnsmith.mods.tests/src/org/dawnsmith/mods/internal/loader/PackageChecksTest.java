package org.dawnsmith.mods.internal.loader;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.files.PackageSet;
import org.dawnsmith.packages.internal.writing.NewPackage;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageChecksTest {
  private static final Tag TAG = Tag.of(0x200, 0);
  private static final int FIRST_PLACEMENT = 0x1800 + 0x68;
  private static final int FIRST_BLOCK = 0x1800 + 0x100;

  @TempDir Path folder;
  private PackageSet game;
  private Path patch;

  @BeforeEach
  void install() {
    game = new TestGame().add(TAG, 1, new byte[8]).writeTo(folder.resolve("game")).packages();
    PackageFile source = game.current(0x200).orElseThrow();
    patch =
        TestGame.install(
            PackagePatch.of(
                source, List.of(TagData.wrap(TAG, new byte[] {1})), source.misc().bytes()),
            folder);
  }

  private Path newPackage(int id, String tagName) {
    Tag tag = Tag.of(id, 0);
    return TestGame.install(
        new NewPackage("sunrise", id, PackageHeader.blank())
            .add(1, 1, TagData.wrap(tag, new byte[1]))
            .name(tag, tagName)
            .build(),
        folder);
  }

  private void assertPatchRefused(UnaryOperator<TagEditor> damage, String cause) {
    Path copy =
        Folders.write(
            folder.resolve("damaged").resolve(patch.getFileName()),
            damage.apply(TagData.wrap(Tag.NONE, Folders.bytes(patch)).edit()).toArray());
    assertRefused(() -> PackageChecks.require(game, List.of(), List.of(copy)), copy, cause);
  }

  @Test
  void acceptsWhatTheWriterMakes() {
    assertDoesNotThrow(
        () ->
            PackageChecks.require(
                game, List.of(newPackage(0xCFF, "n".repeat(127))), List.of(patch)));
  }

  @Test
  void refusesAPatchThatDoesNotFitItsBase() {
    assertPatchRefused(file -> file.put16(2, 3), "platform");
    assertPatchRefused(file -> file.put16(4, 0x201), "disagree");
    assertPatchRefused(file -> file.put16(0x20, 2), "disagree");
    assertPatchRefused(file -> file.put32(0xB4, 2), "entry count");
    assertPatchRefused(file -> file.put16(FIRST_BLOCK + 10, 1), "block 0");
    assertPatchRefused(file -> file.put16(FIRST_BLOCK + 48 + 8, 0), "added block 1");
    assertPatchRefused(file -> file.put64(FIRST_PLACEMENT, 0x40001L << 28), "entry 0");
    assertPatchRefused(file -> file.put64(FIRST_PLACEMENT, 2), "entry 0");
  }

  @Test
  void refusesANewPackageWithABadIdOrName() {
    Path renamed =
        Folders.write(
            folder.resolve("w64_sunrise_0c01_0.pkg"), Folders.bytes(newPackage(0xC00, "")));
    Map.of(
            newPackage(0x200, ""),
            "has a package with its id",
            newPackage(0xD00, ""),
            "0CFF",
            newPackage(0xC02, "n".repeat(128)),
            "127",
            renamed,
            "disagree")
        .forEach(
            (file, cause) ->
                assertRefused(
                    () -> PackageChecks.require(game, List.of(file), List.of()), file, cause));
  }
}
