package org.dawnsmith.sample.internal.art;

import static org.dawnsmith.core.geometry.Vec3.of;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;

/** The models of the oasis. They use none of the harbour's surfaces. */
public final class Desert {
  public static final RepeatingTexture MOSAIC =
      new RepeatingTexture("mosaic", 2, 128, Desert::mosaic);
  public static final RepeatingTexture CLAY = RepeatingTexture.speckled("clay", 0xD9A06B, 0.03);
  public static final RepeatingTexture LIME = RepeatingTexture.speckled("limewash", 0xF6EBD7, 0.02);
  public static final RepeatingTexture SAFFRON =
      RepeatingTexture.coursed("saffron_cloth", 0xF0A92E, 2, 1, 4, 1.2);
  public static final RepeatingTexture MADDER =
      RepeatingTexture.coursed("madder_cloth", 0xB93A3A, 2, 1, 4, 1.4);
  public static final RepeatingTexture RED_STONE =
      RepeatingTexture.speckled("red_stone", 0xBC6F48, 0.06);

  private static final RepeatingTexture SANDSTONE =
      RepeatingTexture.coursed("sandstone", 0xE6C48F, 4, 8, 4, 0.8);
  private static final RepeatingTexture GOLD = RepeatingTexture.plain("gold", 0xF5C542);
  private static final RepeatingTexture SHADE = RepeatingTexture.plain("shade", 0x4A3330);
  private static final RepeatingTexture INDIGO = RepeatingTexture.plain("indigo", 0x2B5FA5);
  private static final RepeatingTexture PALM_WOOD =
      RepeatingTexture.coursed("palm_wood", 0x96714A, 2, 8, 1, 0.7);
  private static final RepeatingTexture FRONDS =
      RepeatingTexture.speckled("fronds", 0x4C9A4A, 0.07);
  private static final RepeatingTexture TERRACOTTA =
      RepeatingTexture.speckled("terracotta", 0xC8603A, 0.03);
  private static final RepeatingTexture HIDE = RepeatingTexture.speckled("hide", 0xB98550, 0.04);

  private Desert() {}

  /** A square house with a roof terrace. */
  public static ArtModel house(String name, RepeatingTexture wall, double side, int storeys) {
    double height = 0.5 + 3 * storeys;
    return walled(name, walls(wall, side, storeys), side, height);
  }

  public static ArtModel domedHouse(String name, RepeatingTexture wall, double side, int storeys) {
    double height = 0.5 + 3 * storeys;
    ShapeBuilder shape = walls(wall, side, storeys);
    dome(shape.at(0, 0, height), side * 0.38);
    return walled(name, shape, side, height);
  }

  public static ArtModel watchtower() {
    var shape =
        new ShapeBuilder()
            .lathe(LIME, 8, 2.3, -1.5, 1.8, 8)
            .lathe(MOSAIC, 8, 1.8, 8, 1.7, 10)
            .lathe(LIME, 8, 1.7, 10, 1.6, 12, 2.4, 12.8, 2.4, 13.6, 1.2, 13.6, 1.2, 16, 0, 16);
    dome(shape.at(0, 0, 16), 1.4);
    for (int side = 0; side < 4; side++) {
      arch(shape.turned(side * 90).at(0, -1.12, 14), SHADE, 0.5, 1.5);
    }
    arch(shape.at(0, -2.08, 0), INDIGO, 1, 2.3);
    return ArtModel.of("watchtower", shape).blocking(ArtModel.block(0, 0, 0, 3.6, 3.6, 13));
  }

  /** Eight metres tall, on a foot of three by three. */
  public static ArtModel obelisk() {
    var shape =
        new ShapeBuilder()
            .box(SANDSTONE, 0, 0, -1, 3, 3, 1.4)
            .box(SANDSTONE, 0, 0, 0.4, 2.2, 2.2, 0.4)
            .lathe(MOSAIC, 4, 1.15, 0.8, 1.08, 2)
            .lathe(SANDSTONE, 4, 1.08, 2, 0.76, 6.2)
            .lathe(MOSAIC, 4, 0.76, 6.2, 0.7, 7)
            .lathe(GOLD, 4, 0.7, 7, 0, 8);
    return ArtModel.of("obelisk", shape).convex();
  }

  /** A column that has broken off at that height. */
  public static ArtModel column(String name, double height) {
    var shape =
        new ShapeBuilder()
            .box(SANDSTONE, 0, 0, -1, 1.6, 1.6, 1.4)
            .lathe(RED_STONE, 9, 0.6, 0.4, 0.5, height, 0.2, height + 0.25, 0, height);
    return ArtModel.of(name, shape).convex();
  }

  public static ArtModel gate() {
    var shape =
        new ShapeBuilder()
            .box(MOSAIC, 0, 0, 5, 7.4, 1.6, 1)
            .box(SANDSTONE, 0, 0, 6, 8.2, 2.2, 0.5)
            .box(SANDSTONE, -2.8, 0, -1, 1.6, 1.8, 6)
            .box(SANDSTONE, 2.8, 0, -1, 1.6, 1.8, 6);
    return ArtModel.of("gate", shape)
        .blocking(ArtModel.block(-2.8, 0, 0, 1.6, 1.8, 5), ArtModel.block(2.8, 0, 0, 1.6, 1.8, 5));
  }

  public static ArtModel palm() {
    var shape = new ShapeBuilder();
    Vec3 top = of(0, 0, -0.6);
    for (int piece = 1; piece <= 4; piece++) {
      Vec3 next = of(0.055 * piece * piece, 0, 1.6 * piece);
      shape.beam(PALM_WOOD, top, next, 0.5 - 0.05 * piece);
      top = next;
    }
    for (int frond = 0; frond < 11; frond++) {
      frond(shape.at(top.x(), 0, top.z()).turned(frond * 98), frond % 2 == 0 ? 1.1 : 0.35);
    }
    return ArtModel.of("palm", shape);
  }

  public static ArtModel jar() {
    var shape =
        new ShapeBuilder()
            .lathe(TERRACOTTA, 10, 0, 0, 0.25, 0, 0.52, 0.6)
            .lathe(INDIGO, 10, 0.52, 0.6, 0.52, 0.8)
            .lathe(TERRACOTTA, 10, 0.52, 0.8, 0.2, 1.15, 0.28, 1.35, 0.2, 1.35)
            .lathe(SHADE, 10, 0.2, 1.35, 0, 1.3);
    return ArtModel.of("jar", shape);
  }

  public static ArtModel tent(String name, RepeatingTexture cloth) {
    var shape =
        new ShapeBuilder().lathe(cloth, 8, 2.4, -0.3, 2.3, 1.7, 2.6, 1.65, 0.9, 2.6, 0, 3.7);
    shape.at(0, 0, 3.6).lathe(GOLD, 6, 0, 0, 0.14, 0.2, 0, 0.6);
    arch(shape.at(0, -2.22, 0), SHADE, 1, 1.55);
    return ArtModel.of(name, shape);
  }

  /** Faces +X. */
  public static ArtModel camel() {
    var shape =
        new ShapeBuilder()
            .box(HIDE, 0, 0, 1.2, 1.9, 0.7, 0.7)
            .box(MADDER, 0, 0, 1.4, 1, 0.78, 0.56)
            .box(HIDE, 1.62, 0, 2.3, 0.6, 0.26, 0.28)
            .beam(HIDE, of(0.8, 0, 1.5), of(1.35, 0, 1.7), 0.32)
            .beam(HIDE, of(1.3, 0, 1.6), of(1.45, 0, 2.4), 0.26)
            .lathe(SAFFRON, 6, 0.42, 1.95, 0.28, 2.3, 0, 2.4);
    for (Vec3 foot : ShapeBuilder.rectangle(1.5, 0.46, 0)) {
      shape.box(HIDE, foot.x(), foot.y(), -0.2, 0.17, 0.17, 1.45);
    }
    return ArtModel.of("camel", shape);
  }

  private static ArtModel walled(String name, ShapeBuilder shape, double side, double height) {
    return ArtModel.of(name, shape).blocking(ArtModel.block(0, 0, 0, side, side, height));
  }

  private static ShapeBuilder walls(RepeatingTexture wall, double side, int storeys) {
    double height = 0.5 + 3 * storeys;
    var shape = new ShapeBuilder().box(wall, 0, 0, -1.5, side, side, height + 1.5);
    for (int turn = 0; turn < 4; turn++) {
      ShapeBuilder face = shape.turned(turn * 90).at(0, -side / 2, 0);
      face.box(wall, 0.15, 0.15, height, side - 0.3, 0.3, 0.5)
          .box(wall, 0.2 - side / 2, 0.2, height, 0.5, 0.5, 0.9);
      for (int rafter = -2; rafter <= 2; rafter++) {
        face.box(PALM_WOOD, rafter * side / 5.5, -0.2, height - 0.4, 0.16, 0.5, 0.16);
      }
      for (int storey = 0; storey < storeys; storey++) {
        arch(face.at(-side * 0.3, 0, 1.3 + 3 * storey), SHADE, 0.6, 1.2);
        arch(face.at(side * 0.3, 0, 1.3 + 3 * storey), SHADE, 0.6, 1.2);
      }
    }
    ShapeBuilder front = shape.at(0, -side / 2, 0).box(MOSAIC, 0, 0, 0, 1.9, 0.2, 2.8);
    arch(front.at(0, -0.1, 0), INDIGO, 1.2, 2.4);
    return shape;
  }

  /** A pointed opening, painted on a wall that lies in the frame's XZ plane. */
  private static void arch(ShapeBuilder wall, RepeatingTexture paint, double width, double height) {
    double half = width / 2;
    double spring = height - 0.6 * width;
    wall.prism(paint, 0.1, -half, 0, half, 0, half, spring, 0, height, -half, spring);
  }

  private static void dome(ShapeBuilder base, double r) {
    base.lathe(LIME, 12, r * 0.92, 0, r * 0.92, r * 0.35)
        .lathe(MOSAIC, 12, r * 0.92, r * 0.35, r, r * 0.7, r * 0.85, r * 1.1, r * 0.45, r * 1.45)
        .lathe(MOSAIC, 12, r * 0.45, r * 1.45, 0, r * 1.7)
        .lathe(GOLD, 6, 0, r * 1.6, 0.2, r * 1.7 + 0.2, 0, r * 1.7 + 1);
  }

  /** A leaf that arches outwards along +X, with both sides drawn. */
  private static void frond(ShapeBuilder crown, double lift) {
    Vec3 left = of(1.6, 0.5, lift - 0.15);
    Vec3 right = of(1.6, -0.5, lift - 0.15);
    Vec3 ridge = of(1.7, 0, lift + 0.1);
    Vec3 tip = of(3.3, 0, 1.5 * lift - 1.6);
    for (List<Vec3> blade :
        List.of(
            List.of(Vec3.ZERO, ridge, left),
            List.of(Vec3.ZERO, right, ridge),
            List.of(ridge, tip, left),
            List.of(ridge, right, tip))) {
      crown.face(FRONDS, blade).face(FRONDS, blade.reversed());
    }
  }

  /** Turquoise tiles with a lattice of white lines and indigo diamonds. */
  private static int mosaic(double u, double v) {
    double fromMiddle = Math.abs(u * 2 % 1 - 0.5) + Math.abs(v * 2 % 1 - 0.5);
    if (Math.abs(fromMiddle - 0.5) < 0.04) {
      return 0xEAF6F0;
    }
    return fromMiddle < 0.2 ? 0x24569C : fromMiddle < 0.5 ? 0x25B3B8 : 0x1A9BAA;
  }
}
