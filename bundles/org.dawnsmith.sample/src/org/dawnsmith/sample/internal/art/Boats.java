package org.dawnsmith.sample.internal.art;

import static org.dawnsmith.sample.internal.art.SharedSurfaces.*;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;

/** What floats. Height 0 is the water line, and bows point along +X. */
public final class Boats {
  /** Pairs of a share of the half length and of the half beam, from stern to bow. */
  private static final double[][] STATIONS = {
    {-1, 0.65}, {-0.55, 0.95}, {0, 1}, {0.45, 0.85}, {0.78, 0.48}, {1, 0.03}
  };

  private Boats() {}

  private record Hull(double length, double beam, double freeboard) {
    /** Draws the hull with a deck at that height. */
    ShapeBuilder draw(RepeatingTexture paint, double deck) {
      List<Vec3> keel = outline(0.8, 0.6, -0.4, 0);
      List<Vec3> strake = outline(0.98, 0.98, freeboard * 0.72, 0.4);
      List<Vec3> rail = outline(1, 1, freeboard, 0.4);
      List<Vec3> inside = outline(0.95, 0.88, freeboard, 0.4);
      List<Vec3> floor = outline(0.86, 0.74, deck, 0);
      return new ShapeBuilder()
          .face(paint, keel.reversed())
          .band(paint, keel, strake)
          .band(WHITE, strake, rail)
          .band(OAK_WOOD, rail, inside)
          .band(CREAM, inside, floor)
          .face(PLANKS, floor);
    }

    /** The sheer lifts the bow by that share of the freeboard. */
    private List<Vec3> outline(double along, double across, double z, double sheer) {
      var starboard = new ArrayList<Vec3>();
      for (double[] station : STATIONS) {
        double forward = Math.max(0, station[0]);
        starboard.add(
            Vec3.of(
                station[0] * along * length / 2,
                -station[1] * across * beam / 2,
                z + sheer * freeboard * forward * forward));
      }
      return Stream.concat(
              starboard.stream(),
              starboard.reversed().stream().map(p -> new Vec3(p.x(), -p.y(), p.z())))
          .toList();
    }
  }

  public static ArtModel rowingBoat(String name, RepeatingTexture paint) {
    ShapeBuilder shape = new Hull(4.2, 1.7, 0.55).draw(paint, 0.15);
    shape
        .box(OAK_WOOD, -0.9, 0, 0.36, 0.35, 1.4, 0.06)
        .box(OAK_WOOD, 0.5, 0, 0.36, 0.35, 1.34, 0.06)
        .beam(TIMBER, Vec3.of(-1.5, 0.3, 0.46), Vec3.of(1.1, 0.15, 0.46), 0.07);
    return ArtModel.of(name, shape);
  }

  public static ArtModel sailingBoat(String name, RepeatingTexture paint) {
    ShapeBuilder shape = new Hull(8, 2.8, 0.9).draw(paint, 0.55);
    shape
        .box(WHITE, -0.5, 0, 0.55, 2.2, 1.4, 0.7)
        .beam(OAK_WOOD, Vec3.of(0.9, 0, 0.55), Vec3.of(0.9, 0, 9.4), 0.15)
        .beam(IRON, Vec3.of(3.85, 0, 1.2), Vec3.of(0.9, 0, 8.6), 0.04);
    shape
        .at(0.9, 0, 0)
        .turned(14)
        .beam(OAK_WOOD, Vec3.of(0, 0, 1.8), Vec3.of(-4.3, 0, 1.8), 0.12)
        .prism(WHITE, 0.04, -4.2, 1.9, -0.1, 1.9, -0.1, 9)
        .prism(RED, 0.04, -0.9, 9.25, 0, 9.05, 0, 9.4);
    shape.prism(CREAM, 0.06, 1.2, 1.8, 3.65, 1.6, 1.2, 7.7);
    return ArtModel.of(name, shape);
  }

  public static ArtModel fishingBoat(String name, RepeatingTexture paint) {
    ShapeBuilder shape = new Hull(9, 3.4, 1.2).draw(paint, 0.75);
    wheelhouse(shape.at(-1.6, 0, 0.75), 2.2, 1.9, paint);
    shape
        .beam(OAK_WOOD, Vec3.of(1.4, 0, 0.75), Vec3.of(1.4, 0, 5.6), 0.16)
        .beam(OAK_WOOD, Vec3.of(1.4, 0, 2), Vec3.of(-0.9, 0, 4.6), 0.1)
        .beam(IRON, Vec3.of(1.4, 0, 5.4), Vec3.of(4.35, 0, 1.65), 0.04);
    Props.crate(shape.at(0.4, 0.4, 0.75), 0.7);
    return ArtModel.of(name, shape);
  }

  public static ArtModel steamer() {
    ShapeBuilder shape = new Hull(21, 6, 2.1).draw(NAVY, 1.6);
    shape.box(CREAM, -5.2, 0, 1.6, 5.6, 3.6, 1.5);
    wheelhouse(shape.at(-3.9, 0, 3.1), 2.6, 3, RED);
    shape
        .at(-6.7, 0, 3.1)
        .lathe(RED, 12, 0.75, 0, 0.72, 2.4)
        .lathe(WHITE, 12, 0.72, 2.4, 0.71, 2.9)
        .lathe(IRON, 12, 0.71, 2.9, 0.7, 3.5, 0, 3.4);
    shape
        .box(TIMBER, 1.6, 0, 1.6, 6, 3.2, 0.3)
        .beam(OAK_WOOD, Vec3.of(6.2, 0, 1.6), Vec3.of(6.2, 0, 8.5), 0.22)
        .beam(IRON, Vec3.of(6.2, 0, 8.2), Vec3.of(10.2, 0, 2.9), 0.05);
    for (int i = 0; i < 5; i++) {
      Props.crate(shape.at(3.6 - i / 2 * 1.5, i % 2 * 1.4 - 0.7, 1.9), Props.CRATE_SIZE);
    }
    return ArtModel.of("steamer", shape);
  }

  public static ArtModel buoy() {
    return ArtModel.of(
        "buoy",
        new ShapeBuilder()
            .lathe(RED, 8, 0, -0.5, 0.7, -0.1, 0.7, 0.3, 0.4, 0.5)
            .lathe(WHITE, 8, 0.4, 0.5, 0.25, 1.1)
            .lathe(RED, 8, 0.25, 1.1, 0.1, 1.7, 0.22, 1.9, 0, 2.1));
  }

  private static void wheelhouse(
      ShapeBuilder deck, double length, double width, RepeatingTexture roof) {
    deck.box(WHITE, 0, 0, 0, length, width, 2).box(roof, 0, 0, 2, length + 0.4, width + 0.3, 0.15);
    for (int side = 0; side < 4; side++) {
      boolean end = side % 2 == 1;
      for (double x : new double[] {-0.42, 0.42}) {
        deck.turned(side * 90).panel(GLASS, x, -(end ? length : width) / 2 - 0.04, 1.1, 0.68, 0.6);
      }
    }
  }
}
