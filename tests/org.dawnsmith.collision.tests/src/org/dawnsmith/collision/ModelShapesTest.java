package org.dawnsmith.collision;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.PackfileCheck;
import org.dawnsmith.collision.internal.shapes.ModelShapes;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.RawHavok;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelShapesTest {
  private static final int[] CUBE =
      "023031457476015054267273046062137175".chars().map(digit -> digit - '0').toArray();

  @Test
  void aCubeHasTheBytesThatStudioWrites() {
    byte[] file = ModelShapes.mesh(cube(), CUBE, Progress.none());

    assertEquals(944, file.length);
    assertEquals(
        "D7DD799E96375C00A0835090626028B30D276FDD5B7A9DD22585DFC498FC5FA3",
        Sha256.of(file).toUpperCase(Locale.ROOT));
  }

  @Test
  void equalPositionsAreWeldedAndTrianglesWithoutAreaDropped() {
    int[] corners = IntStream.concat(IntStream.of(0, 0, 1), IntStream.of(CUBE)).toArray();
    var loose = new float[3 * corners.length];
    for (int at = 0; at < corners.length; at++) {
      System.arraycopy(cube(), 3 * corners[at], loose, 3 * at, 3);
    }

    assertArrayEquals(
        ModelShapes.mesh(cube(), CUBE, Progress.none()),
        ModelShapes.mesh(loose, IntStream.range(0, corners.length).toArray(), Progress.none()));
    assertRefused(
        () ->
            ModelShapes.mesh(
                new float[] {0, 0, 0, 1, 1, 1, 2, 2, 2}, new int[] {0, 1, 2}, Progress.none()),
        "no triangle with an area");
  }

  /** The widest grid has only shared vertices, and more of them than one page holds. */
  @ParameterizedTest
  @CsvSource({"40, 0.05, 0, 1", "40, 0.3, 900, 1", "260, 3, 0, 2"})
  void everyTriangleOfAGridIsThereOnceAndInsideItsBoxes(
      int side, float pitch, float shift, int pages) {
    var random = new Random(side);
    var positions = new float[3 * side * side];
    var corners = new ArrayList<List<Integer>>();
    for (int at = 0; at < side * side; at++) {
      positions[3 * at] = shift + at % side * pitch;
      positions[3 * at + 1] = at / side * pitch;
      positions[3 * at + 2] = random.nextFloat() * pitch;
      if (at % side < side - 1 && at / side < side - 1) {
        corners.add(List.of(at, at + 1, at + side + 1));
        if (random.nextInt(4) > 0) {
          corners.add(List.of(at, at + side + 1, at + side));
        }
      }
    }
    int[] triangles = corners.stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
    TagData file = TagData.wrap(Tag.NONE, ModelShapes.mesh(positions, triangles, Progress.none()));

    var raw = new RawHavok(file);
    Map<Integer, Box> sections = raw.sectionLeaves();
    var missing = new HashSet<>(corners);
    for (RawHavok.Primitive primitive : raw.primitives()) {
      var numbers = new ArrayList<Integer>();
      for (Vec3 point : primitive.points()) {
        int at = Math.round((point.x() - shift) / pitch) + side * Math.round(point.y() / pitch);
        numbers.add(at);
        assertEquals(
            0,
            point
                .minus(new Vec3(positions[3 * at], positions[3 * at + 1], positions[3 * at + 2]))
                .length(),
            0.004);
        assertTrue(primitive.leaf().grownBy(2e-4f).contains(point));
        assertTrue(sections.get(primitive.key() / 256).grownBy(2e-4f).contains(point));
      }
      for (int last = 2; last < numbers.size(); last++) {
        var triangle =
            new ArrayList<>(List.of(numbers.getFirst(), numbers.get(last - 1), numbers.get(last)));
        Collections.rotate(triangle, -triangle.indexOf(Collections.min(triangle)));
        assertTrue(missing.remove(triangle), triangle::toString);
      }
    }
    assertEquals(Set.of(), missing);
    assertEquals(corners.size(), file.i32(raw.root + 0xA0));
    assertEquals(pages, Math.ceilDiv(raw.count(0xF0), 65536));
    assertEquals(List.of(), PackfileCheck.mismatches(file));
  }

  @Test
  void theHullOfACubeWithInnerPointsHasItsEightCorners() {
    byte[] file = ModelShapes.hull(Arrays.copyOf(cube(), 3 * 12), Progress.none());

    var raw = new RawHavok(TagData.wrap(Tag.NONE, file));
    assertEquals(672, file.length);
    assertEquals(
        List.of(0x80, 2, 0xE0, 6),
        List.of(
            raw.rows(0x50) - raw.root,
            raw.count(0x50),
            raw.rows(0x68) - raw.root,
            raw.count(0x68)));
    assertRefused(() -> ModelShapes.hull(Arrays.copyOf(cube(), 3 * 4), Progress.none()), "flat");
  }

  @ParameterizedTest
  @ValueSource(ints = {3000, 30_000})
  void theHullOfARoundModelIsSmallAndNearlyAsLarge(int count) {
    var random = new Random(count);
    var positions = new float[3 * count];
    for (int at = 0; at < positions.length; at += 3) {
      Vec3 point = Vec3.of(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
      positions[at] = 10 * point.x() / (float) point.length();
      positions[at + 1] = point.y() / (float) point.length();
      positions[at + 2] = point.z() / (float) point.length();
    }

    var raw = new RawHavok(TagData.wrap(Tag.NONE, ModelShapes.hull(positions, Progress.none())));

    assertTrue(raw.convexVertices().size() <= 256);
    for (int plane = 0; plane < raw.count(0x68); plane++) {
      Quat p = raw.file.quat(raw.rows(0x68) + 16 * plane);
      assertEquals(0.985, -p.w() / new Vec3(10 * p.x(), p.y(), p.z()).length(), 0.016);
    }
  }

  private static float[] cube() {
    var positions = new float[24];
    IntStream.range(0, 24).forEach(at -> positions[at] = (at / 3 >> at % 3 & 1) - 0.5f);
    return positions;
  }
}
