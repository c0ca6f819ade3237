package org.dawnsmith.sample.internal.art;

import static org.dawnsmith.sample.internal.art.SharedSurfaces.*;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/**
 * What the quay is built of, and what is fixed to it. Height 0 is the level that people walk on.
 */
public final class Quayside {
  public static final double BLOCK = 8;
  public static final double PIER_LENGTH = 6;
  public static final double LAMP_HEIGHT = 3.9;
  private static final double FOOTING = -7;

  private Quayside() {}

  public static ArtModel quayBlock() {
    return paved("quay_block", new ShapeBuilder(), BLOCK);
  }

  public static ArtModel quayEdge() {
    var shape = new ShapeBuilder().box(COPING, 0, -3.75, -0.3, BLOCK, 0.8, 0.38);
    for (int side : new int[] {-1, 1}) {
      shape.box(TIMBER, side * 2, -4.12, -2.6, 0.3, 0.24, 2.3);
    }
    return paved("quay_edge", shape, BLOCK);
  }

  /** A length of breakwater, five metres wide, with a parapet on its west side. */
  public static ArtModel mole() {
    var shape =
        new ShapeBuilder()
            .box(MASONRY, -2.3, 0, -0.3, 0.6, BLOCK, 1.1)
            .box(COPING, -2.3, 0, 0.8, 0.8, BLOCK, 0.15)
            .box(COPING, 2.3, 0, -0.3, 0.7, BLOCK, 0.38);
    return paved("mole", shape, 5);
  }

  public static ArtModel pier() {
    var shape = new ShapeBuilder().box(PLANKS, 0, 0, -0.15, 3.2, PIER_LENGTH, 0.15);
    var blocks = new ArrayList<>(List.of(ArtModel.block(0, 0, -0.15, 3.2, PIER_LENGTH, 0.15)));
    for (double y : new double[] {-2.6, 0.4}) {
      shape.box(TIMBER, 0, y, -0.45, 3.3, 0.2, 0.3);
      for (double x : new double[] {-1.7, 1.7}) {
        shape
            .at(x, y, 0)
            .lathe(TIMBER, 6, 0, FOOTING, 0.19, FOOTING, 0.19, 0.55)
            .lathe(WHITE, 6, 0.19, 0.55, 0.19, 0.7, 0, 0.76);
        blocks.add(ArtModel.block(x, y, FOOTING, 0.36, 0.36, 0.7 - FOOTING));
      }
    }
    return ArtModel.of("pier", shape).blocking(blocks.toArray(Box[]::new));
  }

  public static ArtModel bollard() {
    return ArtModel.of(
            "bollard",
            new ShapeBuilder()
                .lathe(
                    IRON, 8, 0, 0, 0.28, 0, 0.2, 0.12, 0.18, 0.48, 0.3, 0.56, 0.28, 0.68, 0, 0.74))
        .convex();
  }

  public static ArtModel lampPost() {
    var shape =
        new ShapeBuilder()
            .lathe(IRON, 8, 0, 0, 0.22, 0, 0.2, 0.5, 0.09, 0.8, 0.06, 3.45, 0.2, 3.6, 0, 3.6)
            .lathe(LAMPLIGHT, 4, 0.22, 3.6, 0.38, 4.2)
            .lathe(IRON, 4, 0, 4.2, 0.48, 4.2, 0.08, 4.5, 0, 4.75);
    return ArtModel.of("lamp_post", shape).blocking(ArtModel.block(0, 0, 0, 0.3, 0.3, 4.2));
  }

  /** A channel marker. Its height 0 is the water line. */
  public static ArtModel markerPost() {
    var shape =
        new ShapeBuilder()
            .lathe(TIMBER, 6, 0, FOOTING, 0.2, FOOTING, 0.16, 1.6)
            .lathe(WHITE, 6, 0.16, 1.6, 0.15, 2.6)
            .lathe(GREEN, 6, 0, 2.6, 0.5, 2.6, 0, 3.5);
    return ArtModel.of("marker_post", shape).withoutColourStage();
  }

  private static ArtModel paved(String name, ShapeBuilder shape, double width) {
    List<Vec3> top = ShapeBuilder.rectangle(width, BLOCK, 0);
    List<Vec3> bottom = ShapeBuilder.rectangle(width, BLOCK, FOOTING);
    shape.face(PAVING, top).band(MASONRY, bottom, top).face(MASONRY, bottom.reversed());
    return ArtModel.of(name, shape).blocking(ArtModel.block(0, 0, FOOTING, width, BLOCK, -FOOTING));
  }
}
