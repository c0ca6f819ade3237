package org.dawnsmith.sample.internal.art;

import static org.dawnsmith.sample.internal.art.SharedSurfaces.*;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;

/** Loose things that stand on the quay. */
public final class Props {
  public static final double CRATE_SIZE = 1.2;

  private Props() {}

  public static ArtModel crate() {
    var shape = new ShapeBuilder();
    crate(shape, CRATE_SIZE);
    return ArtModel.of("crate", shape);
  }

  public static ArtModel barrel() {
    var shape =
        new ShapeBuilder()
            .lathe(OAK_WOOD, 10, 0, 0, 0.36, 0, 0.42, 0.2)
            .lathe(IRON, 10, 0.42, 0.2, 0.44, 0.3)
            .lathe(OAK_WOOD, 10, 0.44, 0.3, 0.47, 0.55, 0.44, 0.8)
            .lathe(IRON, 10, 0.44, 0.8, 0.42, 0.9)
            .lathe(OAK_WOOD, 10, 0.42, 0.9, 0.36, 1.1, 0.32, 1.1, 0.32, 1.05)
            .lathe(PINE_WOOD, 10, 0.32, 1.05, 0, 1.05);
    return ArtModel.of("barrel", shape);
  }

  public static ArtModel bench() {
    var shape =
        new ShapeBuilder()
            .box(OAK_WOOD, 0, 0, 0.42, 2, 0.5, 0.08)
            .box(OAK_WOOD, 0, 0.24, 0.65, 2, 0.06, 0.3);
    for (double x : new double[] {-0.8, 0.8}) {
      shape.box(IRON, x, 0, 0, 0.08, 0.44, 0.42).box(IRON, x, 0.3, 0, 0.08, 0.06, 0.9);
    }
    return ArtModel.of("bench", shape);
  }

  /** A market stall under a striped awning. */
  public static ArtModel stall(String name, RepeatingTexture stripes) {
    var shape = new ShapeBuilder().box(PLANKS, 0, -0.3, 0, 2.7, 1, 0.9);
    for (Vec3 foot : ShapeBuilder.rectangle(2.8, 1.8, 0)) {
      shape.box(TIMBER, foot.x(), foot.y(), 0, 0.1, 0.1, 2.32);
    }
    for (int i = 0; i < 7; i++) {
      shape
          .at((i - 3) * 0.46, 0, 0)
          .turned(90)
          .prism(
              i % 2 == 0 ? stripes : WHITE,
              0.46,
              -1.2,
              2.15,
              1.2,
              2.15,
              1.2,
              2.35,
              0,
              2.95,
              -1.2,
              2.35);
    }
    List<RepeatingTexture> wares = List.of(RED, LEAVES, YELLOW);
    for (int i = 0; i < wares.size(); i++) {
      shape
          .at((i - 1) * 0.85, -0.3, 0.9)
          .lathe(PINE_WOOD, 8, 0.28, 0, 0.36, 0.16)
          .lathe(wares.get(i), 8, 0.36, 0.16, 0.2, 0.3, 0, 0.35);
    }
    return ArtModel.of(name, shape);
  }

  /** Its handles point along +X. */
  public static ArtModel handcart() {
    var shape =
        new ShapeBuilder()
            .box(PLANKS, 0, 0, 0.5, 1.5, 0.9, 0.3)
            .box(RepeatingTexture.BARE, 0.65, 0, 0, 0.06, 0.7, 0.5);
    for (int side : new int[] {-1, 1}) {
      shape.beam(TIMBER, Vec3.of(0.7, side * 0.38, 0.6), Vec3.of(1.6, side * 0.38, 0.8), 0.07);
      shape
          .at(-0.2, side * 0.52, 0.45)
          .turned(Vec3.of(1, 0, 0), 90)
          .lathe(RED, 12, 0, -0.04, 0.45, -0.04, 0.45, 0.04, 0, 0.04);
    }
    return ArtModel.of("handcart", shape);
  }

  /** Pennants on a line that sags between two poles, six metres apart along X. */
  public static ArtModel bunting() {
    var shape =
        new ShapeBuilder().box(WHITE, -3, 0, 0, 0.1, 0.1, 3.6).box(WHITE, 3, 0, 0, 0.1, 0.1, 3.6);
    List<RepeatingTexture> colours = List.of(RED, YELLOW, BLUE);
    for (int i = 0; i < 10; i++) {
      double left = 0.6 * i - 3;
      double right = left + 0.6;
      double leftTop = 3 + left * left / 18;
      double rightTop = 3 + right * right / 18;
      shape.prism(
          colours.get(i % 3), 0.02, left, leftTop, left + 0.3, leftTop - 0.6, right, rightTop);
    }
    return ArtModel.of("bunting", shape);
  }

  public static ArtModel anchor() {
    var shape =
        new ShapeBuilder()
            .box(VERDIGRIS, 0, 0, 0, 0.2, 0.2, 2.4)
            .box(VERDIGRIS, 0, 0, 1.9, 1.2, 0.14, 0.14);
    for (ShapeBuilder arm : List.of(shape, shape.turned(180))) {
      arm.beam(VERDIGRIS, Vec3.of(0, 0, 0.1), Vec3.of(0.8, 0, 0.5), 0.18)
          .prism(VERDIGRIS, 0.3, 0.6, 0.6, 1, 0.35, 1.05, 1);
    }
    return ArtModel.of("anchor", shape);
  }

  static void crate(ShapeBuilder shape, double size) {
    double batten = 0.13;
    double edge = (size - batten) / 2;
    shape.box(PINE_WOOD, 0, 0, 0.04, size - 0.08, size - 0.08, size - 0.08);
    for (int side = 0; side < 4; side++) {
      shape
          .turned(side * 90)
          .box(OAK_WOOD, edge, -edge, 0, batten, batten, size)
          .box(OAK_WOOD, 0, -edge, 0, size - 2 * batten, batten, batten)
          .box(OAK_WOOD, 0, -edge, size - batten, size - 2 * batten, batten, batten)
          .beam(
              OAK_WOOD,
              Vec3.of(-edge, -edge, batten / 2),
              Vec3.of(edge, -edge, size - batten / 2),
              0.1);
    }
  }
}
