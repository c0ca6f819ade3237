package org.dawnsmith.render.internal.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.Island;
import org.dawnsmith.render.internal.tools.CameraRig;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CameraTest {
  private static final String SEED = "4";

  @Provide
  Arbitrary<Camera> cameras() {
    return Arbitraries.randomValue(
        random ->
            new Camera(
                Vec3.of(
                    random.nextDouble(-200, 200),
                    random.nextDouble(-200, 200),
                    random.nextDouble(-20, 80)),
                random.nextFloat(-360, 360),
                random.nextInt(-9, 10) * 10,
                random.nextFloat(5, 300),
                random.nextBoolean(),
                random.nextInt(300, 1500),
                random.nextInt(300, 1000)));
  }

  /** Where OpenGL would draw a point, by the matrix alone. */
  private static Pixel drawnAt(Camera camera, Vec3 point) {
    Vector3f device =
        camera
            .matrix(new Matrix4f())
            .transformProject(new Vector3f(point.x(), point.y(), point.z()));
    assertTrue(Math.abs(device.z) <= 1, "clipped");
    return new Pixel((device.x + 1) / 2 * camera.width(), (1 - device.y) / 2 * camera.height());
  }

  private static void assertDrawnAt(Pixel expected, Camera camera, Vec3 point) {
    assertEquals(0, expected.distanceTo(drawnAt(camera, point)), 0.1);
  }

  @Test
  void lookingNorthHasEastOnTheRightAndZUp() {
    Camera camera = Camera.INITIAL.sized(200, 100).looking(new Vec3(0, -10, 0), Vec3.ZERO);

    assertDrawnAt(new Pixel(100, 50), camera, Vec3.ZERO);
    float step = (float) (50 / Math.tan(Math.toRadians(25)) / 10);
    assertDrawnAt(new Pixel(100 + step, 50 - 2 * step), camera, new Vec3(1, 0, 2));
    assertEquals(Optional.empty(), camera.project(new Vec3(0, -11, 0)));
  }

  @Property(seed = SEED, tries = 200)
  void raysAndProjectionAgreeWithTheMatrix(@ForAll("cameras") Camera camera) {
    var pixel = new Pixel(camera.width() * 0.8f, camera.height() * 0.3f);
    Vec3 point = camera.atTargetDepth(pixel);
    Ray ray = camera.ray(pixel);

    assertDrawnAt(pixel, camera, point);
    assertDrawnAt(pixel, camera, ray.at(point.minus(ray.origin()).length() + 7));
    assertDrawnAt(
        camera.project(point.plus(camera.forward())).orElseThrow(),
        camera,
        point.plus(camera.forward()));
  }

  @Property(seed = SEED, tries = 200)
  void theHeldPointStaysUnderThePointer(@ForAll("cameras") Camera camera) {
    var pixel = new Pixel(70, 220);
    Vec3 held = camera.atTargetDepth(pixel);

    assertDrawnAt(pixel, camera.orbited(held, camera.yaw() + 50, camera.pitch() - 200), held);
    assertDrawnAt(pixel.plus(30, -12), camera.panned(held, 30, -12), held);
    assertDrawnAt(pixel, camera.zoomed(held, 2), held);
    assertEquals(
        0.85 * 0.85,
        camera.zoomed(held, 2).metresPerPoint(held) / camera.metresPerPoint(held),
        1e-3);
  }

  @Property(seed = SEED, tries = 200)
  void aFramedBoxShowsWholeAndFillsTheView(@ForAll("cameras") Camera camera) {
    var box = new Box(new Vec3(10, -40, 2), new Vec3(55, -20, 9));

    for (Camera framed : List.of(camera.framing(box), new Framing(camera).add(box).camera())) {
      double reach =
          IntStream.range(0, 8)
              .mapToObj(corner -> drawnAt(framed, box.corner(corner)))
              .mapToDouble(
                  pixel ->
                      Math.max(
                          Math.abs(2 * pixel.x() / camera.width() - 1),
                          Math.abs(2 * pixel.y() / camera.height() - 1)))
              .max()
              .orElseThrow();
      assertEquals(0.93, reach, 0.02);
    }
    assertEquals(camera, camera.framing(Box.EMPTY));
  }

  @Property(seed = SEED, tries = 100)
  void theMatrixOfARectangleHoldsWhatIsDrawnInIt(@ForAll("cameras") Camera camera) {
    var frustum = new FrustumIntersection(camera.matrixOf(new Pixel(200, 40), new Pixel(100, 90)));
    Predicate<Pixel> holds =
        pixel -> {
          Vec3 point = camera.atTargetDepth(pixel);
          return frustum.testPoint(point.x(), point.y(), point.z());
        };

    assertTrue(Stream.of(new Pixel(102, 42), new Pixel(198, 88)).allMatch(holds));
    assertTrue(
        Stream.of(new Pixel(98, 60), new Pixel(202, 60), new Pixel(150, 38), new Pixel(150, 92))
            .noneMatch(holds));
  }

  @Test
  void flyingGoesWhereTheCameraLooksAtItsPace() {
    var rig = new CameraRig(() -> {});
    rig.set(Camera.INITIAL.facing(90, 0));

    rig.fly(1, 0, 0, false, 2);
    rig.changePace(2);
    rig.look(new Pixel(0, 0)).move(new Pixel(450, 0), Snap.NONE);
    rig.fly(1, 0, 0, false, 1);
    rig.fly(0, 0, -1, true, 0.5f);

    Island.assertNear(new Vec3(14, 14, -21), rig.camera().eye(), 1e-3);
  }
}
