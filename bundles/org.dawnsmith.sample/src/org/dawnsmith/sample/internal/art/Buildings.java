package org.dawnsmith.sample.internal.art;

import static org.dawnsmith.sample.internal.art.SharedSurfaces.*;

import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/**
 * Houses and warehouses. Their foundations reach below the ground, so they can stand on a slope.
 */
public final class Buildings {
  public static final double HOUSE_DEPTH = 8;
  private static final double STOREY = 2.9;
  private static final double PLINTH = 0.4;
  private static final double OVERHANG = 0.35;

  private Buildings() {}

  /** A house with its gable to the street. */
  public static ArtModel townHouse(
      String name, RepeatingTexture wall, RepeatingTexture roof, double width, int storeys) {
    var shape = new ShapeBuilder();
    double eaves = PLINTH + storeys * STOREY;
    double rise = width * 0.55;
    gabled(shape, wall, roof, width, HOUSE_DEPTH, eaves, rise);
    facades(shape, width, HOUSE_DEPTH, storeys, wall == BLUE || wall == GREEN ? RED : NAVY);
    window(shape.at(0, -HOUSE_DEPTH / 2, eaves + 0.4), 0.8, 1);
    chimney(shape.at(width / 5, 1.8, eaves), rise + 0.6);
    return ArtModel.of(name, shape).blocking(ArtModel.block(0, 0, 0, width, HOUSE_DEPTH, eaves));
  }

  /** A low house with its eaves to the front. */
  public static ArtModel cottage(String name, RepeatingTexture wall, RepeatingTexture roof) {
    var shape = new ShapeBuilder();
    double eaves = PLINTH + STOREY + 0.2;
    gabled(shape.turned(90), wall, roof, 5.5, 8, eaves, 2.4);
    facades(shape, 8, 5.5, 1, GREEN);
    chimney(shape.at(2.4, 0.7, eaves), 3.2);
    return ArtModel.of(name, shape).blocking(ArtModel.block(0, 0, 0, 8, 5.5, eaves));
  }

  /** Ten metres by twelve, with a hoist over its doors. */
  public static ArtModel warehouse(
      String name, RepeatingTexture wall, RepeatingTexture roof, RepeatingTexture doors) {
    var shape = new ShapeBuilder();
    gabled(shape, wall, roof, 10, 12, 7, 3.6);
    ShapeBuilder front = shape.at(0, -6, 0);
    doubleDoor(front, doors, 3.6, 3.4);
    doubleDoor(front.at(0, 0, 4.8), doors, 1.8, 2.2);
    front
        .beam(TIMBER, Vec3.of(0, 0, 8.6), Vec3.of(0, -1.7, 8.6), 0.3)
        .box(IRON, 0, -1.4, 7, 0.05, 0.05, 1.5)
        .box(IRON, 0, -1.4, 6.7, 0.2, 0.2, 0.3);
    for (double z : new double[] {1.6, 4.8}) {
      for (int side : new int[] {-1, 1}) {
        window(front.at(side * 3.4, 0, z), 1.2, 1.4);
        windows(shape.turned(side * 90).at(0, -5, z), 12);
      }
      windows(shape.turned(180).at(0, -6, z), 10);
    }
    Box body = ArtModel.block(0, 0, 0, 10, 12, 7);
    return ArtModel.of(name, shape).blocking(body).occluding(body);
  }

  /** The fire wall of the warehouse yard: thick enough to hold a whole row of occlusion voxels. */
  public static ArtModel warehouseWall() {
    var shape = new ShapeBuilder().box(MASONRY, 0, 0, -1, 1.8, 11.8, 5.6);
    shape.prism(TILES, 12.2, -1.2, 4.6, 1.2, 4.6, 0, 5.4);
    Box body = ArtModel.block(0, 0, -1, 1.8, 11.8, 5.6);
    return ArtModel.of("warehouse_wall", shape).blocking(body).occluding(body);
  }

  private static void gabled(
      ShapeBuilder shape,
      RepeatingTexture wall,
      RepeatingTexture roof,
      double width,
      double depth,
      double eaves,
      double rise) {
    double half = width / 2;
    double ridge = eaves + rise;
    shape.box(MASONRY, 0, 0, -1.5, width + 0.16, depth + 0.16, 1.5 + PLINTH);
    shape.prism(wall, depth, -half, PLINTH, half, PLINTH, half, eaves, 0, ridge, -half, eaves);
    double edge = half + OVERHANG;
    double low = eaves - OVERHANG * rise / half;
    for (ShapeBuilder slope : List.of(shape, shape.turned(180))) {
      slope.prism(
          WHITE, depth + 0.5, 0, ridge - 0.1, edge, low - 0.1, edge, low + 0.14, 0, ridge + 0.14);
      slope.prism(
          roof, depth + 0.7, 0, ridge + 0.14, edge, low + 0.14, edge, low + 0.32, 0, ridge + 0.32);
    }
  }

  private static void facades(
      ShapeBuilder shape, double width, double depth, int storeys, RepeatingTexture door) {
    for (int storey = 0; storey < storeys; storey++) {
      double z = PLINTH + storey * STOREY + 0.8;
      for (int side = storey == 0 ? 1 : 0; side < 4; side++) {
        boolean flank = side % 2 == 1;
        windows(
            shape.turned(side * 90).at(0, -(flank ? width : depth) / 2, z),
            flank ? depth * 0.8 : width);
      }
    }
    ShapeBuilder front = shape.at(0, -depth / 2, 0);
    door(front, door);
    for (int side : new int[] {-1, 1}) {
      ShapeBuilder place = front.at(side * width * 0.31, 0, PLINTH + 0.8);
      window(place, 1, 1.4);
      place.box(TIMBER, 0, -0.2, -0.4, 1.1, 0.3, 0.25).box(LEAVES, 0, -0.22, -0.15, 1, 0.24, 0.16);
    }
  }

  /** A door with its step, on a wall that lies in the frame's XZ plane. */
  static void door(ShapeBuilder wall, RepeatingTexture paint) {
    wall.box(COPING, 0, -0.4, -0.5, 1.7, 0.8, 0.7)
        .box(WHITE, 0, -0.04, 0.2, 1.4, 0.2, 2.4)
        .panel(paint, 0, -0.18, 0.2, 1.05, 2.2);
  }

  static void window(ShapeBuilder wall, double width, double height) {
    wall.box(WHITE, 0, 0, 0, width, 0.16, height);
    double paneWidth = width / 2 - 0.13;
    double paneHeight = height / 2 - 0.13;
    for (int pane = 0; pane < 4; pane++) {
      double x = (pane % 2 - 0.5) * (paneWidth + 0.06);
      wall.panel(GLASS, x, -0.12, 0.1 + pane / 2 * (paneHeight + 0.06), paneWidth, paneHeight);
    }
  }

  private static void windows(ShapeBuilder wall, double length) {
    int count = (int) (length / 2.6);
    for (int i = 0; i < count; i++) {
      window(wall.at(((i + 0.5) / count - 0.5) * length, 0, 0), 1.1, 1.4);
    }
  }

  private static void doubleDoor(
      ShapeBuilder wall, RepeatingTexture paint, double width, double height) {
    wall.box(WHITE, 0, -0.04, 0, width + 0.4, 0.2, height + 0.2);
    for (int side : new int[] {-1, 1}) {
      wall.panel(paint, side * width / 4, -0.18, 0.05, width / 2 - 0.06, height - 0.05);
      wall.beam(
          WHITE,
          Vec3.of(side * 0.1, -0.19, height - 0.1),
          Vec3.of(side * (width / 2 - 0.1), -0.19, 0.2),
          0.1);
    }
  }

  private static void chimney(ShapeBuilder base, double height) {
    base.box(BRICKS, 0, 0, 0, 0.8, 0.8, height)
        .box(COPING, 0, 0, height, 1, 1, 0.15)
        .box(IRON, 0, 0, height + 0.15, 0.35, 0.35, 0.35);
  }
}
