package org.dawnsmith.browsing.internal.pictures;

import static org.dawnsmith.browsing.internal.Browsed.ASSETS;
import static org.dawnsmith.browsing.internal.Browsed.GAME;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.browsing.internal.Browsed;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.geometry.Vertices;
import org.dawnsmith.textures.internal.Bitmap;
import org.eclipse.core.runtime.IProgressMonitor;
import org.junit.jupiter.api.Test;

class PicturesTest {
  private static final int SIDE = 40;

  /** Red and green above blue and white. */
  private static final Skin QUARTERS =
      new Skin(2, 2, HexFormat.of().parseHex("FF0000FF00FF00FF0000FFFFFFFFFFFF"));

  private final Thumbnails installed = new Thumbnails(GAME, Baseline.of(GAME, List.of()));

  @Test
  void aTextureStandsUprightAndTheNearerWallHidesTheOther() {
    var raster = new Raster(Lens.around(Vec3.ZERO, 1.6f, new Turntable(90, 0, 1), SIDE, SIDE));
    raster.draw(wall(-0.5f), QUARTERS, Progress.none());
    raster.draw(wall(0.5f), Skin.GREY, Progress.none());
    Bitmap picture = raster.picture();

    assertEquals(List.of(true, false, false, true), strongChannels(picture, 14, 14));
    assertEquals(List.of(false, true, false, true), strongChannels(picture, 25, 14));
    assertEquals(List.of(false, false, true, true), strongChannels(picture, 14, 25));
    assertEquals(List.of(false, false, false, false), strongChannels(picture, 2, 2));
  }

  @Test
  void eachKindHasAPictureThatFillsItsFrameAndComesBackFromTheDisk() {
    for (Tag tag :
        List.of(
            ASSETS.otherMesh(),
            ASSETS.otherEntity(),
            ASSETS.otherMaterial(),
            ASSETS.otherTexture())) {
      Bitmap picture = installed.of(tag, Progress.none()).orElseThrow();
      long rows =
          IntStream.range(0, picture.width() * picture.height())
              .filter(pixel -> picture.rgba()[4 * pixel + 3] != 0)
              .map(pixel -> pixel / picture.width())
              .distinct()
              .count();
      assertTrue(rows > 0.85 * picture.height(), tag + " covers " + rows);

      // Drawing would notice the cancellation.
      IProgressMonitor cancelled = Progress.none();
      cancelled.setCanceled(true);
      assertArrayEquals(picture.rgba(), installed.of(tag, cancelled).orElseThrow().rgba());
    }
  }

  @Test
  void aMeshFollowsAChangeOfItsMaterialWhichNoOtherProjectSees() {
    Tag mesh = ASSETS.unusedMesh();
    byte[] before = installed.of(mesh, Progress.none()).orElseThrow().rgba();
    Material material = Material.read(GAME, ASSETS.unusedMaterial());
    TagData tiled =
        material
            .data()
            .edit()
            .put(
                material.pixelTextures().getFirst().field(),
                Material.read(GAME, ASSETS.material()).pixelTextures().getFirst().texture())
            .toData(ASSETS.unusedMaterial());

    byte[] after =
        new Thumbnails(GAME, Browsed.with(tiled)).of(mesh, Progress.none()).orElseThrow().rgba();

    assertTrue(sum(before, 1) > sum(before, 0), "verdigris is green");
    assertTrue(sum(after, 0) > sum(after, 1), "roof tiles are red");
    assertArrayEquals(before, installed.of(mesh, Progress.none()).orElseThrow().rgba());
  }

  @Test
  void aDamagedMeshHasNoPicture() {
    Baseline cut = Browsed.with(TagData.wrap(ASSETS.otherMesh(), new byte[12]));

    assertEquals(
        Optional.empty(), new Thumbnails(GAME, cut).of(ASSETS.otherMesh(), Progress.none()));
  }

  @Test
  void aMaskCutsHolesWhereItIsBelowTheCutoff() {
    byte[] cut = Skin.GREY.masked(QUARTERS, 0.5f).rgba();

    assertEquals("b4b4b4ff" + "b4b4b400" + "b4b4b400" + "b4b4b4ff", HexFormat.of().formatHex(cut));
  }

  /** Faces -Y. */
  private static Surface wall(float y) {
    var corners =
        new Vertices(
            new float[] {-1, y, 1, -1, y, -1, 1, y, -1, 1, y, 1},
            new float[] {0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0},
            new float[] {0, 0, 0, 1, 1, 1, 1, 0});
    return new Surface(
        corners, new int[] {0, 1, 2, 0, 2, 3}, Tag.NONE, Surface.Pass.OPAQUE, Surface.ALL_LEVELS);
  }

  private static List<Boolean> strongChannels(Bitmap picture, int x, int y) {
    return IntStream.range(0, 4)
        .mapToObj(channel -> (picture.rgba()[4 * (y * SIDE + x) + channel] & 0xFF) > 190)
        .toList();
  }

  private static int sum(byte[] rgba, int channel) {
    return IntStream.range(0, rgba.length / 4).map(pixel -> rgba[4 * pixel + channel] & 0xFF).sum();
  }
}
