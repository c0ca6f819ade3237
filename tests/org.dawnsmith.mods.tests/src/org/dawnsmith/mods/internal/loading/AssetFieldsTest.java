package org.dawnsmith.mods.internal.loading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.mods.internal.content.TagOffsets;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;

class AssetFieldsTest {
  private static final Tag OWNER = Tag.of(0x200, 0);

  /** Each need as its target's value and what that must be. */
  private static List<String> needs(int tagClass, TagEditor bytes) {
    var needs = new Needs(OWNER);
    AssetFields.ofClass(tagClass, TagOffsets.startOf(bytes.toData(OWNER)), needs);
    return needs.list().stream()
        .map(
            need -> need.target().value() + " " + need.kind().description().replaceFirst(".* ", ""))
        .sorted()
        .toList();
  }

  /** Every word holds its own offset, as a target that says where it was found. */
  private static TagEditor numbered(int size) {
    var out = new TagEditor(size);
    IntStream.iterate(0, at -> at < size, at -> at + 4).forEach(at -> out.put32(at, at));
    return out;
  }

  @Test
  void readsTheFixedFields() {
    assertEquals(List.of("20 26/5"), needs(0x80809802, numbered(64)));
    assertEquals(
        Stream.of(20, 24, 28, 32, 36, 40).map(at -> at + " 80804A69").toList(),
        needs(0x80804A53, numbered(64)));
    assertEquals(
        List.of(
            "1 80806E2C",
            "16 808071E8",
            "20 808071E8",
            "24 80806E2E",
            "28 808071E8",
            "4 808071E8",
            "8 808071E8"),
        needs(0x80806E28, numbered(64).put32(0, 1)));
    assertEquals(List.of(), needs(0x80800001, numbered(64)));
  }

  @Test
  void readsTheBuffersAndMaterialsOfAModelAndTheModelsOfAParticleMesh() {
    var model = new TagEditor(0x20);
    int mesh = model.appendArray(0x10, 0x80807378, 1, 0x88).start();
    model
        .put32(mesh, 1)
        .put32(mesh + 4, 2)
        .put32(mesh + 8, -1)
        .put32(mesh + 12, 9)
        .put32(mesh + 16, 3);
    model.put32(model.appendArray(mesh + 0x18, 0x8080737E, 2, 0x20).offset(1), 4);

    assertEquals(
        List.of("1 32/4", "2 32/4", "3 32/6", "4 808071E8", "9 32/4"), needs(0x808073A5, model));
    assertEquals(
        List.of("5 808073A5"),
        needs(0x80806E2E, new TagEditor(0x20).appendTags(0x10, 0x808073A4, List.of(new Tag(5)))));
  }

  @Test
  void readsEachStageOfAMaterial() {
    var material =
        new TagEditor(0x400)
            .put32(0x48, 1)
            .put32(0x188, 2)
            .put32(0x2C8, 3)
            .put32(0x368, 4)
            .put32(0xE8 + 0x84, 5);
    material.put32(material.appendArray(0x228 + 0x40, 0x808073F3, 1, 16).start(), 6);

    assertEquals(
        List.of("1 33/1", "2 33", "3 33/0", "4 33/6", "5 32/7", "6 34/1"),
        needs(0x808071E8, material.putSizeWord()));
  }

  @Test
  void readsIconLibrariesAndBothFormsOfBitmap() {
    var library = new TagEditor(24);
    int row = library.appendArray(8, 0x80804A59, 1, 112).start();
    assertEquals(
        List.of("1 80804A69", "2 80804A69"),
        needs(0x80804A55, library.put32(row, 9).put32(row + 4, 1).put32(row + 24, 2)));

    for (int[] classes :
        new int[][] {{0x80804A67, 0x80804A6C, 0x80804A6F}, {0x80804A65, 0x80804A6A, 0x80804A6E}}) {
      var bitmap = new TagEditor(24);
      int body = bitmap.appendObject(classes[0], 16, 8);
      bitmap
          .putPointer(16, body)
          .appendTags(
              bitmap.appendArray(body, classes[1], 1, 16).start(), classes[2], List.of(new Tag(7)));
      assertEquals(List.of("7 header"), needs(0x80804A69, bitmap));
    }
  }
}
