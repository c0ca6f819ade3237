package org.dawnsmith.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.PackfileCheck;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.shapes.MeshBuilder;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.RawHavok;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstanceShapeTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void movedVerticesEndWhereTheyShouldAndInsideTheirBoxes(int seed) {
    var random = new Random(seed * 7919L);
    var builder = new MeshBuilder();
    for (int post = 0; post < 300; post++) {
      var foot = new Vec3(post % 20 * 3, post / 20 * 3, 0);
      builder.polygon(foot, foot.plus(new Vec3(1, 0, 0)), foot.plus(new Vec3(0, 0, 2)));
      builder.polygon(foot, foot.plus(new Vec3(0, 1, 0)), foot.plus(new Vec3(0, 0, 2)));
    }
    TagData file = TagData.wrap(Tag.NONE, builder.toBytes());
    var shape = new InstanceShape(Packfile.read(file).root());
    // Odd seeds stay inside the mesh's box, which spares the other sections.
    int[] part = shape.parts().get(random.nextInt(shape.parts().size()));
    Vec3 from = shape.vertices().get(part[0]);
    Vec3 shift = new Vec3(seed % 2 == 1 ? 25 : 80, 20, from.z()).minus(from);
    var moved = new HashMap<Integer, Vec3>();
    IntStream.of(part)
        .forEach(vertex -> moved.put(vertex, shape.vertices().get(vertex).plus(shift)));

    Reshaped result = shape.withMoved(moved);

    List<RawHavok.Primitive> before = new RawHavok(file).primitives();
    var raw = new RawHavok(result.file());
    List<RawHavok.Primitive> after = raw.primitives();
    int shifted = 0;
    for (int i = 0; i < before.size(); i++) {
      Box section = raw.sectionLeaves().get(after.get(i).key() / 256).grownBy(1e-4f);
      boolean isMoved =
          before.get(i).points().getFirst().minus(from).length() < 2.3
              && moved.values().stream()
                  .anyMatch(isNear(before.get(i).points().getFirst().plus(shift)));
      shifted += isMoved ? 1 : 0;
      for (int corner = 0; corner < 3; corner++) {
        Vec3 point = after.get(i).points().get(corner);
        Vec3 wanted = before.get(i).points().get(corner).plus(isMoved ? shift : Vec3.ZERO);
        assertEquals(0, point.minus(wanted).length(), result.drift() + 1e-4);
        assertTrue(after.get(i).leaf().grownBy(1e-4f).contains(point) && section.contains(point));
      }
    }
    assertEquals(2, shifted);
    assertTrue(result.drift() < 0.03);
    assertEquals(List.of(), PackfileCheck.mismatches(result.file()));
  }

  private static Predicate<Vec3> isNear(Vec3 point) {
    return other -> other.minus(point).length() < 1e-3;
  }
}
