package org.dawnsmith.scene.internal.spatial;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.dawnsmith.core.geometry.Vec3;
import org.junit.jupiter.api.Test;

class RayEntriesTest {
  private static final float[] FLOOR = {0, 0, 0, 4, 4, 0};

  @Test
  void aRayWithinASideOfABoxEntersIt() {
    assertEquals(3, entry(new Vec3(0, 4, 6), new Vec3(0, -0f, -2)));
    assertEquals(1, entry(new Vec3(-1, 2, 0), new Vec3(1, 0, 0)));
  }

  @Test
  void aRayBesideOrPastABoxMissesIt() {
    assertEquals(Ray.MISS, entry(new Vec3(-0.001f, 2, 6), new Vec3(0, 0, -1)));
    assertEquals(Ray.MISS, entry(new Vec3(2, 4.001f, 6), new Vec3(0, -0f, -1)));
    assertEquals(Ray.MISS, entry(new Vec3(2, 2, 6), new Vec3(0, 0, 1)));
  }

  @Test
  void aRayThatStartsInsideEnteredBehindItsOrigin() {
    assertEquals(-1, entry(new Vec3(1, 2, 0), new Vec3(1, 0, 0)));
  }

  private static float entry(Vec3 origin, Vec3 direction) {
    return new RayEntries(new Ray(origin, direction)).of(FLOOR, 0);
  }
}
