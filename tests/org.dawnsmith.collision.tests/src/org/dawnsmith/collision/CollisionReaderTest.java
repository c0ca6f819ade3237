package org.dawnsmith.collision;

import static org.dawnsmith.collision.Samples.*;
import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.PackfileCheck;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.CollisionShape;
import org.dawnsmith.collision.internal.parts.PartMover;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.collision.internal.shapes.MeshBuilder;
import org.dawnsmith.collision.internal.shapes.Triangles;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.RawHavok;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CollisionReaderTest {
  @ParameterizedTest
  @MethodSource("org.dawnsmith.collision.Samples#seeds")
  void eachIslandIsOnePartAndHasTheTrianglesOfItsPrimitives(int seed) {
    var random = new Random(seed);
    int islands = random.nextInt(1, 12);
    Catalog game = game(islands(random, islands), Pose.IDENTITY, Pose.IDENTITY);

    CollisionShape shape = read(game).shapes().getFirst().shape();

    assertEquals(islands, shape.parts().size());
    assertEquals(List.of(), PackfileCheck.mismatches(game.read(SHAPE)));
    Triangles triangles = shape.triangles();
    List<Integer> keys = IntStream.of(triangles.keys()).boxed().toList();
    for (RawHavok.Primitive primitive : new RawHavok(game.read(SHAPE)).primitives()) {
      assertTrue(shape.partWith(primitive.key()).orElseThrow().shapeKey() <= primitive.key());
      for (int half = 0; !primitive.isPiece() && half < primitive.points().size() - 2; half++) {
        for (int corner = 0; corner < 3; corner++) {
          Vec3 expected = primitive.points().get(corner == 0 ? 0 : corner + half);
          assertEquals(
              0,
              expected
                  .minus(triangles.corner(keys.indexOf(primitive.key() + half), corner))
                  .length(),
              1e-4);
        }
      }
    }
  }

  @Test
  void anyKeyOfAPartFindsItOnceAndOtherKeysFindNothing() {
    byte[] quad =
        new MeshBuilder()
            .polygon(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(1, 1, 0), new Vec3(0, 1, 0))
            .toBytes();
    var reader =
        new CollisionReader(game(quad, Pose.at(new Vec3(0, 0, 5)), Pose.at(new Vec3(9, 0, 0))));
    String text = "collision/80E00003/80E00000/48/80E00002/0/80E00001/0/-1/0/00000000";
    PartKey key = PartKey.parse(text).orElseThrow();

    List<PlacedPart> found = reader.findAll(List.of(key.withShapeKey(1), key, key.withShapeKey(2)));

    assertEquals(List.of(key), found.stream().map(PlacedPart::key).toList());
    assertEquals(new Box(new Vec3(9, 0, 5), new Vec3(10, 1, 5)), found.getFirst().worldBounds());
    for (int field = 1; field < 11; field++) {
      String[] fields = text.split("/");
      fields[field] = fields[field].length() == 8 ? "80E00009" : "7";
      assertEquals(
          Optional.empty(),
          reader.find(PartKey.parse(String.join("/", fields)).orElseThrow()),
          "field " + field);
    }
  }

  @Test
  void aMissingShapeIsReportedOnce() {
    Catalog game = game(islands(new Random(1), 1), Pose.IDENTITY, Pose.IDENTITY, Pose.IDENTITY);

    CollisionReader.Placed placed =
        read(
            with(
                game,
                List.of(TagData.wrap(OWNER, CollisionWriter.owner(COMPOUND, List.of(Tag.NONE))))));

    assertEquals(
        new CollisionReader.Placed(
            List.of(), List.of(OWNER + ": the collision shape i0 is missing")),
        placed);
  }

  @Test
  void theCheckReportsAPrimitiveOutsideItsBoxAndWrongFlags() {
    Catalog game = game(islands(new Random(2), 6), Pose.IDENTITY, Pose.IDENTITY);
    var mesh = new RawHavok(game.read(SHAPE));

    assertEquals(
        List.of("a primitive leaves its box"),
        PackfileCheck.mismatches(
            mesh.file.edit().putFloat(mesh.rows(0xB0) + 0x30, 999).toData(SHAPE)));
    assertEquals(
        List.of("a shape is written back differently at 0x1EC"),
        PackfileCheck.mismatches(game.read(COMPOUND).edit().put8(0x1EC, 2).toData(COMPOUND)));
    assertEquals(
        List.of("the container is written back differently at 0x38"),
        PackfileCheck.mismatches(mesh.file.edit().put8(0x38, 1).toData(SHAPE)));
  }

  @Test
  void aTreeThatRepeatsALeafIsRefused() {
    var compound =
        new RawHavok(
            game(islands(new Random(2), 1), Pose.IDENTITY, Pose.IDENTITY, Pose.IDENTITY)
                .read(COMPOUND));

    assertRefused(
        () ->
            PackfileCheck.mismatches(
                compound.file.edit().put16(compound.rows(0x70) + 16, 0).toData(COMPOUND)),
        COMPOUND,
        "repeats");
  }

  @ParameterizedTest
  @MethodSource("org.dawnsmith.collision.Samples#seeds")
  void damagedFilesAreReadOrRefusedByName(int seed) {
    var random = new Random(seed);
    byte[] shape =
        seed % 3 == 0 ? CollisionWriter.convex(cloud(random, Vec3.ZERO, 9), 0) : islands(random, 3);
    Catalog game = game(shape, Pose.IDENTITY, Pose.IDENTITY, pose(random, 1));
    int refused = 0;
    for (int attempt = 0; attempt < 150; attempt++) {
      TagData original = game.read(random.nextInt(3) == 0 ? COMPOUND : SHAPE);
      int word = random.nextBoolean() ? random.nextInt() : random.nextInt(-2, 300);
      TagData damaged =
          original
              .edit()
              .put32(random.nextInt(original.length() / 4) * 4, word)
              .toData(original.tag());
      Catalog damagedGame = with(game, List.of(damaged));
      try {
        PackfileCheck.mismatches(damaged);
        read(damagedGame).shapes().stream()
            .limit(1)
            .forEach(
                placed ->
                    PartMover.plan(
                        damagedGame,
                        placed.parts(),
                        Pose.at(new Vec3(1, 2, 3)),
                        new NullProgressMonitor()));
      } catch (Refusal refusal) {
        assertTrue(refusal.getMessage().contains("80E0"), refusal.getMessage());
        refused++;
      }
    }
    assertTrue(refused > 0);
  }
}
