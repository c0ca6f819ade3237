package org.dawnsmith.editing.operations;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileReplacementTest {
  private static final Tag HEADER = Tag.of(0x200, 0);
  private static final Tag RESIDENT = Tag.of(0x200, 1);
  private static final Tag STREAMED = Tag.of(0x200, 2);
  private static final Tag BLOB = Tag.of(0x200, 3);
  private static final int R8 = 61;

  @TempDir Path folder;
  private Project project;

  /** A texture of 2 x 2 pixels, whose first mip is streamed. */
  @BeforeEach
  void install() {
    var header = new TagEditor(0x28).put32(4, R8).put16(0x0E, 2).put16(0x10, 2).put8(0x17, 2);
    header.put32(0, 5).put16(0x12, 1).put16(0x14, 1);
    Installation game =
        new TestGame()
            .add(
                HEADER,
                RESIDENT.value(),
                Entry.typeInfo(32, 1),
                header.put8(0x18, 1).put(0x24, STREAMED).toArray())
            .add(RESIDENT, HEADER.value(), Entry.typeInfo(40, 1), new byte[1])
            .add(STREAMED, -1, Entry.typeInfo(48, 1), new byte[4])
            .add(BLOB, -1, Entry.typeInfo(24, 0), new byte[8])
            .writeTo(folder.resolve("game"));
    project = Project.create(folder.resolve("project"), "Test", null, ChosenGame.of(game));
  }

  @Test
  void aPictureGivenForATextureOrItsDataIsImported() throws IOException {
    String header = hex(HEADER);
    for (var given :
        List.of(
            Map.entry(HEADER, "a.png"),
            Map.entry(HEADER, "unnamed"),
            Map.entry(RESIDENT, "A.PNG"))) {
      replace(given.getKey(), picture("png", given.getValue()));
      assertEquals(
          List.of(header, "10203040", "28"), List.of(hex(HEADER), hex(STREAMED), hex(RESIDENT)));
      project.undo(Progress.none());
      assertEquals(List.of("00000000", "00"), List.of(hex(STREAMED), hex(RESIDENT)));
    }
  }

  @Test
  void aPictureThatCannotBeImportedChangesNothing() throws IOException {
    Path png = picture("png", "a.png");
    Path gif = picture("gif", "a.gif");
    assertRefused(() -> replace(RESIDENT, gif), "not a PNG, JPEG or DDS");
    assertRefused(() -> replace(STREAMED, png), "only the largest mips");
    assertRefused(() -> replace(BLOB, png), "is not a texture");
    TagData derived = TagData.wrap(HEADER, Files.readAllBytes(png));
    assertRefused(
        () -> FileReplacement.requireBytes(project.state().game(), derived, png), "imported");
    assertEquals(Map.of(), project.state().manifest().changes());
  }

  @Test
  void extractedBytesAreStillCopied() {
    replace(STREAMED, Folders.write(folder.resolve("mips.bin"), new byte[] {1, 2, 3, 4}));
    byte[] header = HexFormat.of().parseHex(hex(HEADER));
    header[0] = 7;
    replace(HEADER, Folders.write(folder.resolve("header.bin"), header));
    assertEquals(
        List.of("01020304", HexFormat.of().formatHex(header)), List.of(hex(STREAMED), hex(HEADER)));
  }

  private Path picture(String format, String name) throws IOException {
    var grey = new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSamples(0, 0, 2, 2, 0, new int[] {0x10, 0x20, 0x30, 0x40});
    ImageIO.write(grey, format, folder.resolve(name).toFile());
    return folder.resolve(name);
  }

  private void replace(Tag tag, Path file) {
    project.perform(FileReplacement.operation(tag, file, note -> {}), Progress.none());
  }

  private String hex(Tag tag) {
    Catalog catalog = project.state().editorResult(Progress.none()).catalog();
    return HexFormat.of().formatHex(catalog.read(tag).toArray());
  }
}
