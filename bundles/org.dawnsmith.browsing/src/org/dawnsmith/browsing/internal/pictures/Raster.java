package org.dawnsmith.browsing.internal.pictures;

import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.textures.internal.Bitmap;
import org.eclipse.core.runtime.IProgressMonitor;

/** Fills textured triangles into a picture, nearest on top, lit by a lamp that follows the eye. */
final class Raster {
  private static final float[] LAMP = {0.86f, 0.80f, 0.70f};
  private static final float[] SKY = {0.46f, 0.50f, 0.58f};
  private static final float[] GROUND = {0.26f, 0.24f, 0.22f};

  /** A blended or cut-out surface has a hole where its alpha is below this. */
  private static final float CLEAR = 100;

  private final Lens lens;
  private final Vec3 lamp;
  private final byte[] rgba;
  private final float[] nearness;
  private final float[] colour = new float[4];
  private final int[] corners = new int[3];
  private final float[] weights = new float[3];

  Raster(Lens lens) {
    this.lens = lens;
    lamp =
        lens.up()
            .times(0.7f)
            .minus(lens.right().times(0.5f))
            .minus(lens.forward().times(0.6f))
            .normalized();
    nearness = new float[lens.width() * lens.height()];
    rgba = new byte[4 * nearness.length];
  }

  Bitmap picture() {
    return new Bitmap(lens.width(), lens.height(), rgba);
  }

  void draw(Surface surface, Skin skin, IProgressMonitor monitor) {
    int[] indices = surface.indices();
    for (int first = 0; first < indices.length; first += 3) {
      if (first % 1024 == 0) {
        Progress.checkCanceled(monitor);
      }
      System.arraycopy(indices, first, corners, 0, 3);
      fill(surface, skin);
    }
  }

  private void fill(Surface surface, Skin skin) {
    Vec3 a = lens.project(surface.vertices().position(corners[0]));
    Vec3 b = lens.project(surface.vertices().position(corners[1]));
    Vec3 c = lens.project(surface.vertices().position(corners[2]));
    double area = side(a, b, c.x(), c.y());
    Vec3 min = a.min(b).min(c);
    Vec3 max = a.max(b).max(c);
    int left = Math.max(0, (int) Math.ceil(min.x() - 0.5));
    int right = Math.min(lens.width() - 1, (int) Math.floor(max.x() - 0.5));
    int bottom = Math.min(lens.height() - 1, (int) Math.floor(max.y() - 0.5));
    for (int y = Math.max(0, (int) Math.ceil(min.y() - 0.5)); y <= bottom && area != 0; y++) {
      for (int x = left; x <= right; x++) {
        double ofA = side(b, c, x + 0.5, y + 0.5) / area;
        double ofB = side(c, a, x + 0.5, y + 0.5) / area;
        double ofC = side(a, b, x + 0.5, y + 0.5) / area;
        float near = (float) (ofA * a.z() + ofB * b.z() + ofC * c.z());
        int pixel = y * lens.width() + x;
        if (ofA >= 0 && ofB >= 0 && ofC >= 0 && near >= nearness[pixel]) {
          weights[0] = (float) ofA * a.z() / near;
          weights[1] = (float) ofB * b.z() / near;
          weights[2] = (float) ofC * c.z() / near;
          // Y runs down the picture, so a front face has a negative area.
          if (shade(surface, skin, pixel, area < 0 ? 1 : -1)) {
            nearness[pixel] = near;
          }
        }
      }
    }
  }

  /** Answers whether the surface covers the pixel. */
  private boolean shade(Surface surface, Skin skin, int pixel, int facing) {
    float[] uvs = surface.vertices().uvs();
    skin.sample(blend(uvs, 2, 0), blend(uvs, 2, 1), colour);
    boolean hasHoles = surface.pass() == Surface.Pass.ALPHA || surface.vertices().isCutOut();
    if (hasHoles && colour[3] < CLEAR) {
      return false;
    }
    float[] normals = surface.vertices().normals();
    var normal = new Vec3(blend(normals, 3, 0), blend(normals, 3, 1), blend(normals, 3, 2));
    float toUnit = facing / Math.max(1e-12f, normal.length());
    float[] tints = surface.vertices().colours();
    float direct = Math.max(0, normal.dot(lamp) * toUnit);
    float skyward = 0.5f + 0.5f * normal.z() * toUnit;
    for (int channel = 0; channel < 3; channel++) {
      float light =
          GROUND[channel] + (SKY[channel] - GROUND[channel]) * skyward + LAMP[channel] * direct;
      light *= tints.length == 0 ? 1 : blend(tints, 3, channel);
      // The root stands in for the sRGB curve.
      rgba[4 * pixel + channel] = (byte) Math.min(255, (int) (colour[channel] * Math.sqrt(light)));
    }
    rgba[4 * pixel + 3] = -1;
    return true;
  }

  private float blend(float[] values, int stride, int lane) {
    return weights[0] * values[stride * corners[0] + lane]
        + weights[1] * values[stride * corners[1] + lane]
        + weights[2] * values[stride * corners[2] + lane];
  }

  /** Twice the signed area between an edge and a point. */
  private static double side(Vec3 from, Vec3 to, double x, double y) {
    return (from.x() - x) * (to.y() - y) - (from.y() - y) * (to.x() - x);
  }
}
