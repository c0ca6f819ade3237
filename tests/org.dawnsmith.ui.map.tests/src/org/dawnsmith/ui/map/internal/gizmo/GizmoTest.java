package org.dawnsmith.ui.map.internal.gizmo;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.render.internal.tools.Gesture;
import org.dawnsmith.render.internal.tools.Picker;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.sample.internal.Landmarks;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drags handles by pixels, and reads what a real project then holds. */
class GizmoTest implements Gizmo.Host {
  private static final Vec3 X = Axis.X.unit();
  private static final Vec3 Y = Axis.Y.unit();
  private static final Vec3 Z = Axis.Z.unit();
  private static final Snap STEPS = new Snap(0.5f, 15, 0.25f, Set.of());

  private static final Sample SAMPLE =
      Sample.write(
          UserFolders.cache().resolve("sample-" + SafeFiles.randomHex(8)), Progress.none());
  private static final Landmarks LANDMARKS = SAMPLE.landmarks();
  private static final Installation GAME = Installation.open(SAMPLE.game());

  private final Stage stage = installedMission();
  private final Scene scene = stage.scene();
  private final Picker picker = new Picker(stage, object -> true);
  private final Gizmo gizmo = new Gizmo(stage, picker, this);
  private final Queue<Runnable> saves = new ArrayDeque<>();
  private final List<String> refusals = new ArrayList<>();
  private final List<Motion> copied = new ArrayList<>();
  private Project project;
  private List<Integer> selected = List.of();
  private List<PartKey> parts = List.of();
  private Camera camera;
  private Vec3 pivot;

  @BeforeEach
  void createProject(@TempDir Path folder) {
    project = Project.create(folder.resolve("mod"), "Mod", null, ChosenGame.of(GAME));
  }

  @Override
  public String subjectName() {
    return "It";
  }

  @Override
  public void copy(Motion motion) {
    copied.add(motion);
  }

  @Override
  public void save(
      Function<Consumer<String>, Operation> operation, Optional<Motion> step, Runnable ended) {
    saves.add(
        () -> {
          try {
            perform(operation.apply(note -> {}));
          } catch (Refusal refusal) {
            refusals.add(refusal.getMessage());
          }
          ended.run();
        });
  }

  @Override
  public void settled() {
    gizmo.select(
        GizmoSubject.of(
            stage,
            selected,
            picker.finding(parts).apply(Progress.none()),
            key -> project.state().registry().layout(key).fields()));
  }

  private void perform(Operation operation) {
    CompileResult before = project.state().editorResult(Progress.none());
    project.perform(operation, Progress.none());
    CompileResult after = project.state().editorResult(Progress.none());
    assertInstanceOf(SceneChange.Touched.class, scene.update(after, after.changedSince(before)));
  }

  private void select(GizmoTool tool, boolean local, RowKey... keys) {
    selected = Stream.of(keys).map(key -> scene.find(key)[0]).toList();
    settled();
    gizmo.use(tool, local);
    pivot = gizmo.subject().anchor(local).pivot();
    camera = Camera.INITIAL.sized(800, 600).facing(125, -40).aimedAt(pivot, 15);
  }

  private Pose shown(RowKey key) {
    return scene.worldPose(scene.find(key)[0]);
  }

  private Values saved(RowKey key) {
    return project.state().manifest().edits().get(key.toString()).values();
  }

  /** The point of the gizmo that is some arms from its pivot. */
  private Vec3 handle(Vec3 arms) {
    return pivot.plus(arms.times(Handle.ARM * camera.metresPerPoint(pivot)));
  }

  private Gesture hold(Vec3 from, Vec3 to, Snap snap) {
    Gesture gesture = gizmo.grab(camera, camera.project(from).orElseThrow()).orElseThrow();
    gesture.move(camera.project(to).orElseThrow(), snap);
    return gesture;
  }

  private void drag(Vec3 from, Vec3 to, Snap snap) {
    hold(from, to, snap).finish();
    finishSaving();
  }

  private void finishSaving() {
    while (!saves.isEmpty()) {
      saves.remove().run();
    }
  }

  @Test
  void aSelectionTooLargeToDragIsOutlinedAndHasNoHandles() {
    select(GizmoTool.MOVE, false, LANDMARKS.crate());
    int crate = selected.getFirst();
    selected = Collections.nCopies(MapSelection.HUGE, crate);
    settled();
    assertTrue(gizmo.hasHandles());

    selected = Collections.nCopies(MapSelection.HUGE + 1, crate);
    settled();
    assertFalse(gizmo.hasHandles());
    assertTrue(gizmo.subject().contains(crate));
    assertRefused(gizmo::drop, "At most 20000");
  }

  @Test
  void aDragKeepsItsToolAndAxesWhateverIsChosenMeanwhile() {
    select(GizmoTool.MOVE, false, LANDMARKS.crate());
    Vec3 grip = handle(X.times(0.9f));
    Gesture gesture = hold(grip, grip.plus(X), STEPS);
    for (GizmoTool other : GizmoTool.values()) {
      gizmo.use(other, true);
      gesture.move(camera.project(grip.plus(X.times(2))).orElseThrow(), STEPS);
      gizmo.use(GizmoTool.MOVE, false);
      gizmo.hover(camera, camera.project(handle(Z.times(3))).orElseThrow());
      gizmo.draw(camera, new Sketch(), new Sketch());
    }
    gizmo.use(GizmoTool.SELECT, false);
    gesture.finish();
    assertFalse(gizmo.hasHandles());
    finishSaving();
    assertEquals(Values.NONE.withPosition(pivot.plus(X.times(2))), saved(LANDMARKS.crate()));
  }

  @Test
  void theObjectFollowsAnArrowAndReleaseSavesOneStepOfItsPositionAlone() {
    select(GizmoTool.MOVE, false, LANDMARKS.crate());
    Vec3 grip = handle(X.times(0.9f));

    Gesture gesture = hold(grip, grip.plus(X), Snap.NONE);
    gesture.move(camera.project(grip.plus(X.times(2.3f))).orElseThrow(), Snap.NONE);
    assertNear(pivot.plus(X.times(2.3f)), shown(LANDMARKS.crate()).position(), 1e-3);
    assertEquals(Optional.of("Move by X 2.3 m, Y 0 m, Z 0 m"), gizmo.readout());
    assertTrue(saves.isEmpty());
    gesture.finish();
    finishSaving();

    Values values = saved(LANDMARKS.crate());
    assertEquals(Set.of(Values.Field.POSITION), values.fields());
    assertEquals(
        List.of(pivot.y(), pivot.z()), List.of(values.position().y(), values.position().z()));
    assertEquals(pivot.x() + 2.3, values.position().x(), 1e-3);
    assertEquals(Optional.of("Move It"), project.undoLabel());
    project.undo(Progress.none());
    assertEquals(Map.of(), project.state().manifest().edits());
  }

  @Test
  void aCopyingDragLeavesTheObjectAndAsksForCopiesAtItsEnd() {
    select(GizmoTool.MOVE, false, LANDMARKS.crate());
    Gesture gesture =
        gizmo.grab(camera, camera.project(handle(X)).orElseThrow(), true).orElseThrow();
    gesture.move(camera.project(handle(X).plus(X.times(2.1f))).orElseThrow(), STEPS);
    assertEquals(pivot, shown(LANDMARKS.crate()).position());
    gesture.finish();
    assertNear(X.times(2), copied.getFirst().shift(), 1e-5);
    assertTrue(saves.isEmpty());
  }

  @Test
  void aDragSnapsToTheWorldGridAndOntoSurfaces() {
    Vec3 quay = shown(LANDMARKS.crate()).position();
    perform(
        ObjectEdits.set(
            LANDMARKS.crate(), Values.NONE.withPosition(quay.plus(new Vec3(0.13f, 0, 3)))));
    select(GizmoTool.MOVE, false, LANDMARKS.crate());
    drag(
        handle(X),
        handle(X).plus(X.times(2)),
        new Snap(1, 0, 0, Set.of(Snap.Target.GRID, Snap.Target.SURFACES)));
    assertEquals(Math.round(pivot.x() + 2), shown(LANDMARKS.crate()).position().x(), 1e-5);
    assertEquals(quay.z(), scene.bounds(selected.getFirst()).min().z(), 0.02);
  }

  @Test
  void aCornerWithinReachWinsOverTheSteps() {
    var air = new Vec3(0, 0, 60);
    perform(
        ObjectEdits.set(
            LANDMARKS.crate(), Values.NONE.withPosition(air).withRotation(Quat.IDENTITY)));
    select(GizmoTool.MOVE, false, LANDMARKS.crate());
    float width = scene.bounds(selected.getFirst()).size().x();
    Gesture gesture =
        gizmo.grab(camera, camera.project(handle(X)).orElseThrow(), true).orElseThrow();
    var corners = new Snap(5, 0, 0, Set.of(Snap.Target.CORNERS));
    gesture.move(camera.project(handle(X).plus(X.times(width + 0.1f))).orElseThrow(), corners);
    gesture.finish();
    assertNear(X.times(width), copied.getFirst().shift(), 1e-4);

    var magnet = new Magnet(stage, picker);
    Silhouette crate = Silhouette.of(scene, selected);
    Pixel top =
        camera
            .project(air.plus(new Vec3(0.1f, 0, scene.bounds(selected.getFirst()).size().z())))
            .orElseThrow();
    Vec3 stacked = magnet.land(crate, camera, top, corners).orElseThrow();
    assertEquals(0, Math.hypot(stacked.x(), stacked.y()), 1e-4);
    assertEquals(scene.bounds(selected.getFirst()).size().z(), stacked.z(), 0.1);
  }

  @Test
  void cancellingOrSnappingBackToTheStartSavesNothing() {
    select(GizmoTool.MOVE, false, LANDMARKS.crate());
    Pose before = shown(LANDMARKS.crate());
    Vec3 grip = handle(Z.times(0.7f));

    hold(grip, grip.plus(Z), Snap.NONE).cancel();
    hold(grip, grip.plus(Z.times(0.2f)), STEPS).finish();

    assertEquals(before, shown(LANDMARKS.crate()));
    assertTrue(saves.isEmpty());
    assertFalse(gizmo.isBusy());
    assertEquals(Optional.empty(), gizmo.grab(camera, new Pixel(5, 5)));
  }

  @Test
  void aPlaneSnapsAlongEachLocalAxis() {
    perform(ObjectEdits.set(LANDMARKS.crate(), Values.NONE.withRotation(Quat.aboutAxis(Z, 30))));
    select(GizmoTool.MOVE, true, LANDMARKS.crate());
    var ownX = Vec3.of(Math.sqrt(3) / 2, 0.5, 0);
    var ownY = Vec3.of(-0.5, Math.sqrt(3) / 2, 0);
    Vec3 grip = handle(ownX.plus(ownY).times(0.42f));

    drag(grip, grip.plus(ownX.times(1.9f)).plus(ownY.times(-0.6f)), STEPS);

    assertNear(
        pivot.plus(ownX.times(2)).plus(ownY.times(-0.5f)),
        saved(LANDMARKS.crate()).position(),
        1e-4);
  }

  @Test
  void aRingTurnsManyObjectsAboutTheirMiddle() {
    select(GizmoTool.ROTATE, false, LANDMARKS.crate(), LANDMARKS.bollard(), LANDMARKS.light());
    List<Pose> before = selected.stream().map(scene::worldPose).toList();
    Vec3 spoke = Vec3.of(0.6, -0.8, 0).times(0.9f);

    drag(handle(spoke), handle(Quat.aboutAxis(Z, 94).rotate(spoke)), STEPS);

    for (int i = 0; i < selected.size(); i++) {
      Vec3 arm = before.get(i).position().minus(pivot);
      Pose after = scene.worldPose(selected.get(i));
      assertNear(pivot.plus(new Vec3(-arm.y(), arm.x(), arm.z())), after.position(), 1e-3);
      assertNear(
          Quat.aboutAxis(Z, 90).rotate(before.get(i).rotation().rotate(X)),
          after.rotation().rotate(X),
          1e-4);
    }
    assertEquals(3, project.state().manifest().edits().size());
  }

  @Test
  void aRingSeenFromItsEdgeRollsWithThePointer() {
    select(GizmoTool.ROTATE, false, LANDMARKS.crate());
    camera = camera.orbited(pivot, 135, 0);
    Pixel grip = camera.project(pivot).orElseThrow().plus(10, 0);

    Gesture gesture = gizmo.grab(camera, grip).orElseThrow();
    gesture.move(grip.plus(64, 0), STEPS);

    assertEquals(45, shown(LANDMARKS.crate()).rotation().toEuler().z(), 1e-3);
  }

  @Test
  void anArmsLengthDoublesTheScaleWhichASpawnPointLacks() {
    select(GizmoTool.SCALE, false, LANDMARKS.crate());
    drag(pivot, handle(camera.right()), Snap.NONE);
    assertEquals(Set.of(Values.Field.SCALE), saved(LANDMARKS.crate()).fields());
    assertEquals(2, saved(LANDMARKS.crate()).scale(), 1e-3);

    select(GizmoTool.SCALE, false, LANDMARKS.spawn());
    assertFalse(gizmo.hasHandles());
  }

  @Test
  void aTriggersFaceGrowsFreelyAndStopsAtItsHull() {
    select(GizmoTool.SCALE, false, LANDMARKS.trigger());
    int trigger = selected.getFirst();
    Box before = scene.volume(trigger).orElseThrow();
    Vec3 top = new Vec3(before.center().x(), before.center().y(), before.max().z());
    camera = camera.aimedAt(top, 25);

    drag(top, top.plus(Z.times(2.1f)), STEPS);
    assertEquals(
        new Box(before.min(), before.max().plus(Z.times(2))), saved(LANDMARKS.trigger()).bounds());

    drag(top.plus(Z.times(2)), top.minus(Z.times(9)), Snap.NONE);
    assertEquals(List.of(), refusals);
    assertEquals(
        scene.shapes().bounds(scene.shape(trigger)).max().z(),
        scene.volume(trigger).orElseThrow().max().z());
  }

  @Test
  void theMoveToolShiftsATriggerFromItsCentreAndLeavesItsBounds() {
    select(GizmoTool.MOVE, false, LANDMARKS.trigger());
    assertEquals(scene.volume(selected.getFirst()).orElseThrow().center(), pivot);

    drag(handle(Z.times(0.8f)), handle(Z.times(0.8f)).plus(Z.times(2.1f)), STEPS);

    assertEquals(Values.NONE.withPosition(Z.times(2)), saved(LANDMARKS.trigger()));
  }

  @Test
  void theMiddleHandleAndDroppingStandAnObjectOnWhatIsThere() {
    Vec3 quay = shown(LANDMARKS.crate()).position();
    perform(
        ObjectEdits.set(
            LANDMARKS.crate(), Values.NONE.withPosition(quay.plus(new Vec3(0.3f, 0, 4)))));
    select(GizmoTool.MOVE, false, LANDMARKS.crate());
    gizmo.drop();
    finishSaving();
    assertEquals(quay.z(), scene.bounds(selected.getFirst()).min().z(), 0.02);

    select(GizmoTool.MOVE, false, LANDMARKS.crate());
    var sea = new Vec3(quay.x(), -4, 0);
    drag(pivot, sea, Snap.NONE);
    assertNear(sea, shown(LANDMARKS.crate()).position(), 0.1);

    perform(ObjectEdits.set(LANDMARKS.crate(), Values.NONE.withPosition(new Vec3(0, 0, -50))));
    settled();
    assertRefused(gizmo::drop, "no surface below");
  }

  @Test
  void aRefusedDragPutsEverythingBack() {
    int holder = scene.parent(scene.find(LANDMARKS.bollard())[0]);
    select(GizmoTool.MOVE, false, LANDMARKS.bollard(), scene.key(holder).orElseThrow());
    Pose before = shown(LANDMARKS.bollard());

    hold(handle(Z), handle(Z).plus(Z), Snap.NONE).finish();
    assertNotEquals(before, shown(LANDMARKS.bollard()));
    finishSaving();

    assertTrue(refusals.getFirst().contains("would move twice"), refusals.toString());
    assertEquals(before, shown(LANDMARKS.bollard()));
    assertEquals(pivot, gizmo.subject().anchor(false).pivot());
  }

  @Test
  void aDragCanStartWhileTheLastOneIsStillBeingSaved() {
    select(GizmoTool.MOVE, false, LANDMARKS.crate());
    Vec3 start = pivot;
    hold(handle(Z), handle(Z).plus(Z), STEPS).finish();
    pivot = start.plus(Z);

    hold(handle(X), handle(X).plus(X), STEPS).cancel();
    assertNear(pivot, shown(LANDMARKS.crate()).position(), 1e-5);
    drag(handle(Y), handle(Y).plus(Y), STEPS);

    assertNear(start.plus(Z).plus(Y), saved(LANDMARKS.crate()).position(), 1e-5);
    assertFalse(gizmo.isBusy());
  }

  @Test
  void aCollisionPartMovesByItself() {
    Pose bollard = shown(LANDMARKS.bollard());
    parts =
        picker
            .at(
                Camera.INITIAL.sized(100, 100).facing(90, -89).aimedAt(bollard.position(), 5),
                new Pixel(50, 50))
            .parts();
    select(GizmoTool.MOVE, false);

    drag(handle(Z), handle(Z).plus(Z.times(1.4f)), STEPS);

    assertEquals(List.of(), refusals);
    assertNear(
        pivot.plus(Z.times(1.5f)),
        picker.finding(parts).apply(Progress.none()).getFirst().worldBounds().center(),
        0.01);
    assertEquals(bollard, shown(LANDMARKS.bollard()));
  }

  private static Stage installedMission() {
    Scene scene =
        Scene.load(GAME, SceneSpec.ofMission(SAMPLE.map(), SAMPLE.mission()), Progress.none());
    return new Stage(scene, SpatialIndex.of(scene, Progress.none()));
  }

  private static void assertNear(Vec3 expected, Vec3 actual, double tolerance) {
    assertEquals(0, expected.minus(actual).length(), tolerance, expected + " but was " + actual);
  }
}
