package org.dawnsmith.scene.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;

/**
 * Many copies of a few small meshes, in cells that are drawn only from nearby.
 *
 * @param poses of the copies by number, in the space of the shape
 */
public record Scatter(List<Band> bands, IntFunction<Pose> poses) {
  /** How far from its box a cell is drawn, in metres. */
  public static final float REACH = 60;

  /** The cells that draw one mesh. */
  public record Band(Mesh mesh, List<Cell> cells) {}

  /** Consecutive copies, and a box around all that they draw. */
  public record Cell(int first, int count, Box box) {}

  /**
   * The world poses of a band's copies in the cells that are near an eye.
   *
   * @param place the world pose of the shape
   * @param inView asked of each near cell's world box
   */
  public List<Pose> near(Band band, Pose place, Vec3 eye, Predicate<Box> inView) {
    var near = new ArrayList<Pose>();
    for (Cell cell : band.cells) {
      Box box = cell.box.mapped(place::apply);
      if (eye.max(box.min()).min(box.max()).minus(eye).length() <= REACH && inView.test(box)) {
        for (int copy = cell.first; copy < cell.first + cell.count; copy++) {
          near.add(place.compose(poses.apply(copy)));
        }
      }
    }
    return near;
  }

  Box bounds() {
    return bands.stream()
        .flatMap(band -> band.cells.stream())
        .map(Cell::box)
        .reduce(Box.EMPTY, Box::union);
  }
}
