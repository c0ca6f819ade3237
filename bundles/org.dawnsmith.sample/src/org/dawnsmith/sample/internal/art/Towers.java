package org.dawnsmith.sample.internal.art;

import static org.dawnsmith.sample.internal.art.SharedSurfaces.*;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;

/** The three tall landmarks. */
public final class Towers {
  /** The height of the lighthouse's lamp over its foot. */
  public static final double BEACON_HEIGHT = 17.2;

  private static final int SIDES = 16;
  private static final Vec3 FORWARD = new Vec3(0, 1, 0);

  private Towers() {}

  public static ArtModel lighthouse() {
    var shape = new ShapeBuilder();
    shape
        .lathe(MASONRY, SIDES, 0, -7, 7.4, -7, 6.5, -0.1)
        .lathe(COPING, SIDES, 6.5, -0.1, 6.7, -0.1, 6.7, 0.2, 6, 0.2)
        .lathe(PAVING, SIDES, 6, 0.2, 0, 0.2);
    shape.lathe(MASONRY, SIDES, 3.1, 0.2, 3.1, 3, 2.8, 3.2);
    for (int stripe = 0; stripe < 5; stripe++) {
      double z = 3.2 + stripe * 2.4;
      double radius = 2.8 - stripe * 0.2;
      shape.lathe(stripe % 2 == 0 ? WHITE : RED, SIDES, radius, z, radius - 0.2, z + 2.4);
      for (int side = 0; side < 2 && stripe % 2 == 0; side++) {
        Buildings.window(shape.turned(side * 180).at(0, 0.12 - radius, z + 0.7), 0.65, 1);
      }
    }
    Buildings.door(shape.turned(180).at(0, -3.04, 0.2), RED);
    shape.lathe(WHITE, SIDES, 1.8, 15.2, 2.7, 15.7, 2.7, 15.9, 0, 15.9);
    shape
        .lathe(RED, 8, 1.5, 15.9, 1.5, 16.5)
        .lathe(LAMPLIGHT, 8, 1.5, 16.5, 1.5, 18)
        .lathe(RED, 8, 0, 18, 1.9, 18, 1.1, 19, 0.15, 19.6, 0, 20.6);
    cage(shape, SIDES, 2.55, 15.9, 16.9);
    cage(shape, 8, 1.52, 16.5, 17.95);
    return ArtModel.of("lighthouse", shape)
        .blocking(
            ArtModel.block(0, 0, -2, 9.4, 9.4, 2.2), ArtModel.block(0, 0, 0.2, 4.4, 4.4, 15.7));
  }

  public static ArtModel windmill() {
    var shape = new ShapeBuilder();
    shape
        .lathe(MASONRY, 8, 0, -2, 3.4, -2, 3.4, 2.8, 3.1, 3)
        .lathe(CREAM, 8, 3.1, 3, 2.1, 10)
        .lathe(SLATES, 8, 0, 10, 2.6, 10, 2.1, 11.6, 0, 13);
    Buildings.door(shape.at(0, -3.14, 0), RED);
    Buildings.window(shape.at(0, -2.62, 4.6), 0.8, 1.1);
    ShapeBuilder hub = shape.at(0, -3.2, 10.6);
    hub.beam(TIMBER, Vec3.of(0, -0.3, 0), Vec3.of(0, 1.5, 0), 0.6);
    for (int sail = 0; sail < 4; sail++) {
      ShapeBuilder arm = hub.turned(FORWARD, 35 + sail * 90);
      arm.box(TIMBER, 0, 0, 0.3, 0.22, 0.22, 6.9).box(WHITE, 0.86, 0, 1.6, 1.5, 0.05, 5.4);
      for (int bar = 0; bar < 5; bar++) {
        arm.box(TIMBER, 0.88, 0, 1.55 + bar * 1.35, 1.56, 0.14, 0.1);
      }
    }
    return ArtModel.of("windmill", shape).blocking(ArtModel.block(0, 0, 0, 5, 5, 10));
  }

  /** A slewing crane on four legs, with a crate on its hook. */
  public static ArtModel crane() {
    var shape = new ShapeBuilder();
    for (int side = 0; side < 4; side++) {
      shape
          .turned(side * 90)
          .box(IRON, 1.7, -1.7, 0, 0.7, 0.7, 0.3)
          .beam(YELLOW, Vec3.of(1.7, -1.7, 0.2), Vec3.of(1, -1, 5.1), 0.32)
          .beam(YELLOW, Vec3.of(-1.4, -1.4, 2.4), Vec3.of(1.4, -1.4, 2.4), 0.18)
          .beam(YELLOW, Vec3.of(-1.4, -1.4, 2.4), Vec3.of(1, -1, 4.9), 0.14);
    }
    shape.box(IRON, 0, 0, 5, 2.8, 2.8, 0.3);
    ShapeBuilder top = shape.at(0, 0, 5.3).turned(-42);
    top.box(RED, 0, 0.3, 0, 2.3, 3, 2.2)
        .box(WHITE, 0, 0.3, 2.2, 2.6, 3.3, 0.15)
        .box(IRON, 0, 2.3, 0.1, 1.9, 1, 1.2);
    Vec3 tip = Vec3.of(0, -8.4, 7);
    Vec3 mast = Vec3.of(0, 0.8, 5);
    for (int side : new int[] {-1, 1}) {
      Buildings.window(top.turned(side * 90).at(0, -1.15, 0.9), 1.4, 1);
      Vec3 foot = Vec3.of(side * 0.9, -1.2, 0.3);
      top.beam(YELLOW, foot, tip, 0.26).beam(YELLOW, Vec3.of(side * 0.9, 0.8, 2.3), mast, 0.18);
    }
    for (double along = 0.15; along < 0.8; along += 0.15) {
      Vec3 rung = Vec3.of(0.9 * (1 - along), -1.2 - 7.2 * along, 0.3 + 6.7 * along);
      top.beam(YELLOW, rung, new Vec3(-rung.x(), rung.y(), rung.z()), 0.14);
    }
    top.beam(IRON, mast, tip, 0.07)
        .beam(IRON, mast, Vec3.of(0, 2.6, 1.3), 0.07)
        .beam(IRON, tip, Vec3.of(0, -8.4, 0.6), 0.07);
    Props.crate(top.at(0, -8.4, -0.6), 1.2);
    return ArtModel.of("crane", shape)
        .blocking(
            ArtModel.block(-1.4, 0, 0, 0.8, 3.6, 4.8),
            ArtModel.block(1.4, 0, 0, 0.8, 3.6, 4.8),
            ArtModel.block(0, 0, 5, 2.8, 2.8, 2.6));
  }

  /** Posts in a ring, joined by a rail at the top. */
  private static void cage(
      ShapeBuilder shape, int posts, double radius, double bottom, double top) {
    List<Vec3> feet = ShapeBuilder.ring(posts, radius, bottom);
    List<Vec3> heads = ShapeBuilder.ring(posts, radius, top);
    for (int i = 0; i < posts; i++) {
      shape
          .beam(IRON, feet.get(i), heads.get(i), 0.08)
          .beam(IRON, heads.get(i), heads.get((i + 1) % posts), 0.1);
    }
  }
}
