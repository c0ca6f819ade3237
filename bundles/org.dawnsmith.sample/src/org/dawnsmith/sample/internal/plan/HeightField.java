package org.dawnsmith.sample.internal.plan;

import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.sample.internal.art.Noise;

/**
 * A square height field with one texture over all of it. Columns run east and rows run south, as
 * the texture's do.
 *
 * @param corner the north-west corner, in whole metres
 * @param heights by row, then column
 */
public record HeightField(Vec3 corner, int spacing, float[][] heights) {
  public int cells() {
    return heights.length - 1;
  }

  public int side() {
    return cells() * spacing;
  }

  /** A point of the grid; one beyond the edge is the nearest on it. */
  public Vec3 point(int column, int row) {
    int x = Math.clamp(column, 0, cells());
    int y = Math.clamp(row, 0, cells());
    return new Vec3(corner.x() + x * spacing, corner.y() - y * spacing, heights[y][x]);
  }

  public Vec3 normal(int column, int row) {
    Vec3 east = point(column + 1, row).minus(point(column - 1, row));
    Vec3 north = point(column, row - 1).minus(point(column, row + 1));
    return east.cross(north).normalized();
  }

  public double heightAt(double x, double y) {
    double across = Math.clamp((x - corner.x()) / spacing, 0, cells());
    double down = Math.clamp((corner.y() - y) / spacing, 0, cells());
    int column = Math.min((int) across, cells() - 1);
    int row = Math.min((int) down, cells() - 1);
    return Noise.mix(
        Noise.mix(heights[row][column], heights[row][column + 1], across - column),
        Noise.mix(heights[row + 1][column], heights[row + 1][column + 1], across - column),
        down - row);
  }
}
