package org.dawnsmith.ui.map.internal.arrange;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.sample.internal.Sample;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Arranges objects of a real project, and reads where they then are in the world. */
class ArrangeTest {
  private static final Sample SAMPLE =
      Sample.write(
          UserFolders.cache().resolve("sample-" + SafeFiles.randomHex(8)), Progress.none());
  private static final Installation GAME = Installation.open(SAMPLE.game());
  private static final RowKey BOLLARD = SAMPLE.landmarks().bollard();
  private static final RowKey CRATE = SAMPLE.landmarks().crate();
  private static final RowKey LIGHT = SAMPLE.landmarks().light();

  private Project project;

  @BeforeEach
  void createProject(@TempDir Path folder) {
    project = Project.create(folder.resolve("mod"), "Mod", null, ChosenGame.of(GAME));
  }

  private List<RowKey> perform(RepeatableStep step, RowKey... keys) {
    var made = new ArrayList<RowKey>();
    project.perform(step.on(Members.of(keys), made::add), Progress.none());
    return made;
  }

  private Pose world(RowKey key) {
    return project.state().object(key).worldPoses(Progress.none()).getFirst();
  }

  private void assertArray(ArrayPattern pattern, float[]... offsets) {
    List<RowKey> made = perform(new RepeatableStep.Arraying(pattern), BOLLARD);
    assertEquals(offsets.length, made.size());
    for (int i = 0; i < offsets.length; i++) {
      Pose copy = world(made.get(i));
      assertNear(
          world(BOLLARD).position().plus(new Vec3(offsets[i][0], offsets[i][1], 0)),
          copy.position());
      assertNear(
          Quat.aboutAxis(Axis.Z.unit(), offsets[i][2])
              .rotate(world(BOLLARD).rotation().rotate(Axis.X.unit())),
          copy.rotation().rotate(Axis.X.unit()));
    }
    project.undo(Progress.none());
    assertEquals(Map.of(), project.state().manifest().edits());
  }

  private static float[] at(float x, float y, float degrees) {
    return new float[] {x, y, degrees};
  }

  @Test
  void anArrayIsOneStepWithACopyAtEachPlace() {
    assertArray(new ArrayPattern.InLine(3, new Vec3(2, 1, 0)), at(2, 1, 0), at(4, 2, 0));
    assertArray(new ArrayPattern.InGrid(2, 2, 3, -1), at(3, 0, 0), at(0, -1, 0), at(3, -1, 0));
    assertArray(
        new ArrayPattern.InCircle(4, new Vec3(0, 2, 0), 360, true),
        at(2, 2, 90),
        at(0, 4, 180),
        at(-2, 2, 270));
    assertArray(
        new ArrayPattern.InCircle(3, new Vec3(0, 2, 0), -180, false), at(-2, 2, 0), at(0, 4, 0));
  }

  @Test
  void eachCopyOfAGroupIsAGroupOfAllItsKinds() {
    project.perform(Groups.create("Pair", Members.of(CRATE, LIGHT)), Progress.none());
    List<RowKey> made =
        perform(
            new RepeatableStep.Arraying(new ArrayPattern.InLine(3, Axis.Y.unit())), CRATE, LIGHT);
    assertEquals(
        Set.of(List.of(CRATE, LIGHT), made.subList(0, 2), made.subList(2, 4)),
        project.state().manifest().groups().values().stream()
            .map(group -> Members.of(group).objects())
            .map(
                keys ->
                    keys.stream()
                        .sorted(Comparator.comparing(key -> key.row().equals(LIGHT)))
                        .toList())
            .collect(Collectors.toSet()));
    assertNear(world(LIGHT).position().plus(new Vec3(0, 2, 0)), world(made.getLast()).position());
  }

  @Test
  void anArrayOfNothingOrOfTooMuchIsRefused() {
    assertRefused(() -> new ArrayPattern.InLine(3, Vec3.ZERO), "one place");
    assertRefused(
        () -> perform(new RepeatableStep.Arraying(new ArrayPattern.InGrid(1, 1, 1, 1)), BOLLARD),
        "at least 2");
    assertRefused(
        () ->
            perform(
                new RepeatableStep.Arraying(new ArrayPattern.InGrid(1 << 16, 1 << 16, 1, 1)),
                BOLLARD),
        "at most 10000");
    assertEquals(Map.of(), project.state().manifest().edits());
  }

  @Test
  void copyingAndTheMovesOfTheCopyRepeatAsOne() {
    var last = new LastStep();
    List<RowKey> first = perform(RepeatableStep.Copying.IN_PLACE, BOLLARD);
    last.did(RepeatableStep.Copying.IN_PLACE, Members.of(BOLLARD), first);
    var east = new RepeatableStep.Moving("Move", Motion.by(Axis.X.unit()));
    for (int i = 0; i < 2; i++) {
      last.did(east, Members.of(first.getFirst()), perform(east, first.getFirst()));
    }
    RowKey second = perform(last.get().orElseThrow(), first.getFirst()).getFirst();
    assertNear(world(BOLLARD).position().plus(new Vec3(4, 0, 0)), world(second).position());

    last.did(east, Members.of(CRATE), List.of());
    assertEquals(Optional.of(east), last.get());
  }

  @Test
  void aligningGoesByBoxesAndKeepsAGroupTogether() {
    List<RowKey> keys = List.of(BOLLARD, CRATE, LIGHT);
    Map<RowKey, Box> boxes = Map.of(BOLLARD, span(0, 1), CRATE, span(2, 6), LIGHT, span(11, 13));
    Map<Alignment, List<Float>> shifts =
        Map.of(
            Alignment.MINIMUM,
            List.of(0f, -2f, -11f),
            Alignment.CENTRE,
            List.of(6f, 2.5f, -5.5f),
            Alignment.MAXIMUM,
            List.of(12f, 7f, 0f),
            Alignment.DISTRIBUTE,
            List.of(0f, 2f, 0f));
    shifts.forEach((how, metres) -> assertAligned(how, keys, boxes, metres));

    project.perform(Groups.create("Pair", Members.of(CRATE, LIGHT)), Progress.none());
    assertAligned(Alignment.MINIMUM, keys, boxes, List.of(0f, -2f, -2f));
    assertRefused(() -> assertAligned(Alignment.DISTRIBUTE, keys, boxes, List.of()), "at least 3");
  }

  private void assertAligned(
      Alignment how, List<RowKey> keys, Map<RowKey, Box> boxes, List<Float> metres) {
    List<Vec3> before = keys.stream().map(key -> world(key).position()).toList();
    project.perform(
        how.of(Alignment.bodies(project.state().manifest(), keys, boxes::get), Axis.X),
        Progress.none());
    for (int i = 0; i < keys.size(); i++) {
      assertNear(before.get(i).plus(new Vec3(metres.get(i), 0, 0)), world(keys.get(i)).position());
    }
    project.undo(Progress.none());
  }

  @Test
  void theArrowsGoAsTheCameraSeesTheAxes() {
    Camera west = Camera.INITIAL.facing(170, -40);
    assertNear(new Vec3(-1, 0, 0), Nudge.of(SWT.ARROW_UP, west).orElseThrow());
    assertNear(new Vec3(0, -1, 0), Nudge.of(SWT.ARROW_LEFT, west).orElseThrow());
    assertNear(new Vec3(0, 0, -1), Nudge.of(SWT.PAGE_DOWN, west).orElseThrow());
    assertEquals(Optional.empty(), Nudge.of('w', west));
  }

  private static Box span(float from, float to) {
    return new Box(new Vec3(from, 0, 0), new Vec3(to, 1, 1));
  }

  private static void assertNear(Vec3 expected, Vec3 actual) {
    assertEquals(0, expected.minus(actual).length(), 1e-3, expected + " but was " + actual);
  }
}
