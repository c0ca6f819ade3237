package org.dawnsmith.scene.geometry;

import static org.dawnsmith.scene.geometry.HandModels.firsts;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.BiConsumer;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.scene.HandTags;
import org.dawnsmith.scene.geometry.HandModels.Part;
import org.junit.jupiter.api.Test;

class ChosenPartsOfMeshesTest {
  private final HandTags tags = new HandTags();

  @Test
  void aStaticWithNoColourStageDrawsItsLowest() {
    assertEquals(
        List.of(1, 3),
        firsts(read(mesh(part(12, 0, 0), part(3, 0, 1), part(9, 0, 2), part(3, 0, 3))), 0));
  }

  @Test
  void onlyTheFirstGroupOfAPartAndStageIsDrawn() {
    Tag mesh = mesh(part(0, 0, 0), part(0, 0, 1), part(1, 0, 2));
    changeData(
        mesh,
        0x08,
        8,
        (data, groups) -> data.put16(groups.offset(1), 0).put16(groups.offset(2), 0));
    assertEquals(
        List.of(Surface.Pass.OPAQUE, Surface.Pass.ALPHA),
        read(mesh).surfaces().stream().map(Surface::pass).toList());
  }

  @Test
  void aPartOfNoGroupIsDrawnAtFullDetailOnlyIfNoGroupIs() {
    Tag mesh = mesh(part(0, 1, 0), part(6, 1, 1));
    Tag material = tags.fresh();
    tags.change(mesh, header -> header.appendTags(0x10, 0x80800014, List.of(material)));
    assertEquals(List.of(0), firsts(read(mesh), 0));
    assertEquals(
        List.of(material, Tag.NONE),
        read(mesh).surfaces(1).stream().map(Surface::material).toList());
    tags.change(mesh, header -> header.put64(0x10, 0));
    assertEquals(List.of(0, 1), firsts(read(mesh), 0));
  }

  @Test
  void theLowByteCountsWhereAllSixteenBitsMakeNoSense() {
    Tag mesh = mesh(part(0x101, 0, 0), part(0, 0, 1));
    changeData(mesh, 0x18, 12, (data, parts) -> data.put16(parts.offset(0) + 8, 0x700));
    assertEquals(
        List.of(Surface.Pass.ALPHA, Surface.Pass.OPAQUE),
        read(mesh).surfaces().stream().map(Surface::pass).toList());
  }

  @Test
  void aModelDrawsEachRunOnceWhateverItsStage() {
    Part[] parts = {
      new Part(0, 0), new Part(0, 1, 0, 0, 0x40), new Part(0, 2, 0, 5, 0), new Part(3, 3),
          new Part(3, 4),
      new Part(6, 4), new Part(8, 0), new Part(8, 5), new Part(12, 6), new Part(23, 7)
    };
    Mesh mesh =
        new Model(HandModels.model(tags, parts, new Part[] {new Part(3, 8), new Part(12, 8)}))
            .read(tags.catalog());
    assertEquals(List.of(0, 4, 5, 7, 8), firsts(mesh, 0));
    assertEquals(mesh.surfaces(), mesh.surfaces(0));
  }

  private static int[] part(int stage, int category, int first) {
    return new int[] {stage, category, 3, first, 3};
  }

  private Tag mesh(int[]... parts) {
    return tags.staticMesh(HandModels.indices(tags), HandModels.positions(tags), Tag.NONE, parts);
  }

  private void changeData(Tag mesh, int field, int rowSize, BiConsumer<TagEditor, Rows> change) {
    TagData data = tags.catalog().read(tags.catalog().read(mesh).tagAt(8));
    tags.change(data.tag(), bytes -> change.accept(bytes, data.array(field, rowSize)));
  }

  private Mesh read(Tag mesh) {
    return new StaticMesh(mesh).read(tags.catalog());
  }
}
