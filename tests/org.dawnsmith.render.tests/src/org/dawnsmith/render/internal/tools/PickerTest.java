package org.dawnsmith.render.internal.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.render.Island;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.spatial.NotDecoded;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.junit.jupiter.api.Test;

class PickerTest {
  private final Stage stage = Island.stage();
  private final Scene scene = stage.scene();
  private final int crate = scene.find(Island.LANDMARKS.crate())[0];
  private final Picker picker =
      new Picker(stage, object -> scene.kind(object) != ObjectKind.COLLISION);

  private Camera above(int object) {
    return Camera.INITIAL
        .sized(600, 400)
        .facing(90, -70)
        .aimedAt(scene.bounds(object).center(), 14);
  }

  private static Pixel middle() {
    return new Pixel(300, 200);
  }

  @Test
  void aClickTakesTheNearestThingThatShows() {
    assertEquals(List.of(crate), picker.at(above(crate), middle()).objects());
    assertEquals(
        List.of(crate), picker.at(above(crate).withOrthographic(true), middle()).objects());
    assertEquals(Picker.Picked.NOTHING, picker.at(above(crate).facing(90, 60), middle()));

    List<Integer> behind =
        new Picker(stage, object -> object != crate && scene.kind(object) != ObjectKind.COLLISION)
            .at(above(crate), middle())
            .objects();
    assertEquals(ObjectKind.STATIC, scene.kind(behind.getFirst()));
  }

  @Test
  void aTriggerIsTakenByItsEdgesAndLetsClicksThroughElsewhere() {
    int trigger = scene.find(Island.LANDMARKS.trigger())[0];
    Box bounds = scene.volume(trigger).orElseThrow();
    scene.preview(Map.of(Island.LANDMARKS.crate(), Pose.at(bounds.center())));
    Camera camera = above(crate);

    assertEquals(List.of(crate), picker.at(camera, middle()).objects());
    assertEquals(
        List.of(trigger),
        picker
            .at(
                camera,
                camera
                    .project(new Vec3(bounds.center().x(), bounds.min().y(), bounds.max().z()))
                    .orElseThrow())
            .objects());
  }

  @Test
  void aBoxEnclosesRightwardsAndTouchesLeftwards() {
    Camera camera = above(crate);

    assertEquals(
        List.of(crate),
        picker.within(camera, middle().plus(-45, -45), middle().plus(45, 45)).objects());
    assertEquals(List.of(), picker.within(camera, middle(), middle().plus(45, 45)).objects());
    List<Integer> touched = picker.within(camera, middle().plus(45, 45), middle()).objects();
    assertTrue(touched.contains(crate) && touched.size() > 1, touched.toString());
    assertTrue(
        touched.stream().noneMatch(object -> scene.kind(object) == ObjectKind.HOLDER),
        "the terrain's or the water's row");
  }

  @Test
  void onTheUiThreadAPickDecodesNothingAndIsAnsweredAlikeOnceAJobHas() {
    Scene fresh = Scene.load(Island.GAME, scene.spec(), Progress.none());
    var forUi =
        new Picker(new Stage(fresh, SpatialIndex.forUi(fresh, Progress.none())), object -> true);
    Camera camera = above(scene.find(Island.LANDMARKS.bollard())[0]);
    LongSupplier meshes =
        () ->
            IntStream.range(0, fresh.shapes().count())
                .filter(shape -> fresh.shapes().decodedMesh(shape) != null)
                .count();
    List<Function<Picker, Object>> picks =
        List.of(
            any -> any.ground(new Ray(new Vec3(-40, 60, 200), new Vec3(0, 0, -1)), object -> false),
            any -> any.at(camera, middle()),
            any -> any.within(above(crate), new Pixel(590, 390), new Pixel(10, 10)));

    for (Function<Picker, Object> pick : picks) {
      var held = new ArrayList<List<?>>();
      Object answer = null;
      while (answer == null) {
        long before = meshes.getAsLong();
        try {
          answer = pick.apply(forUi);
          assertEquals(before, meshes.getAsLong());
        } catch (NotDecoded missing) {
          assertEquals(before, meshes.getAsLong());
          assertTrue(held.size() < 5);
          held.add(missing.decode(Progress.none()));
        }
      }
      assertEquals(pick.apply(new Picker(stage, object -> true)), answer);
      assertFalse(held.isEmpty(), "pick " + picks.indexOf(pick));
    }
  }

  @Test
  void whereCollisionShowsItsPartsAreTaken() {
    int bollard = scene.find(Island.LANDMARKS.bollard())[0];
    var withCollision = new Picker(stage, object -> true);

    Picker.Picked clicked = withCollision.at(above(bollard), middle());

    assertEquals(List.of(), clicked.objects());
    Island.assertNear(
        scene.bounds(bollard).center(),
        withCollision
            .finding(clicked.parts())
            .apply(Progress.none())
            .getFirst()
            .worldBounds()
            .center(),
        0.3);
    assertEquals(
        clicked,
        withCollision.within(above(bollard), middle().plus(-30, -30), middle().plus(30, 30)));
  }
}
