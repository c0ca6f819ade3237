package org.dawnsmith.ui.tests.views;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Gives input without a pause, so that no edit is shown before the next input arrives. */
class QuickInputIT extends IdeTestCase {
  private static final String EDIT = "org.eclipse.ui.edit.";
  private static final String DUPLICATE = "org.dawnsmith.ui.duplicateObjects";
  private static final Vec3 EAST = new Vec3(1, 0, 0);

  private Composite inspector;
  private MapDocument document;
  private Viewport view;
  private RowKey bollard;
  private Vec3 foot;
  private Manifest start;

  @BeforeEach
  void selectTheBollard() {
    inspector = Widgets.view(Ids.INSPECTOR_VIEW);
    document = Navigation.openMap(session, sample.map(), "Map");
    view = ((MapEditor) page.getActiveEditor()).viewport().orElseThrow();
    settle();
    bollard = sample.landmarks().bollard();
    Scene scene = document.content().orElseThrow().scene();
    foot = scene.worldPose(scene.find(bollard)[0]).position();
    view.setCamera(view.camera().facing(90, -50).aimedAt(foot, 9));
    document.select(MapSelection.of(Members.of(bollard), scene));
    run("org.dawnsmith.ui.map.move");
    start = savedManifest();
  }

  @Test
  void eachCommandAndDragActsOnWhatTheOneBeforeLeft() {
    Scene before = document.content().orElseThrow().scene().snapshot();
    int holder = before.parent(before.find(bollard)[0]);
    long held = before.children(holder).count();
    press(DUPLICATE);
    dragEast(0, 1);
    press(DUPLICATE);
    dragEast(1, 0.5f);
    dragEast(1.5f, 0.5f);
    dragEast(2, 1);
    press(EDIT + "undo");
    press(DUPLICATE);
    press(EDIT + "delete");
    settle();
    assertEquals(Set.of(east(1), east(2)), Set.copyOf(newPositions()));
    assertEquals(
        List.of(held, held + 2),
        Stream.of(before, document.content().orElseThrow().scene())
            .map(scene -> scene.children(holder).count())
            .toList());
    assertEquals(start.edits().size() + 2, savedManifest().edits().size());
  }

  @Test
  void theFirstStepIsUndoneAndRedoneBeforeItIsSavedAndPasteTakesTheNewestCopy() {
    dragEast(0, 1);
    press(EDIT + "undo");
    press(EDIT + "redo");
    press(EDIT + "copy");
    press(EDIT + "paste");
    settle();
    assertEquals(east(1), savedManifest().edits().get(bollard.toString()).values().position());
    assertEquals(start.edits().size() + 2, savedManifest().edits().size());
  }

  @Test
  void numbersTypedAfterDuplicateGoToTheCopyAndTabReplacesEach() {
    press(DUPLICATE);
    Text x = Widgets.field(inspector, "Position X");
    page.activate(page.findView(Ids.INSPECTOR_VIEW));
    x.forceFocus();
    x.setText("2");
    for (String number : List.of("4", "2")) {
      Display.getCurrent().getFocusControl().traverse(SWT.TRAVERSE_TAB_NEXT);
      ((Text) Display.getCurrent().getFocusControl()).insert(number);
    }
    Widgets.send(Display.getCurrent().getFocusControl(), SWT.DefaultSelection);
    assertEquals(List.of(new Vec3(2, 4, 2)), newPositions());
    assertEquals(start.edits().size() + 1, savedManifest().edits().size());
  }

  @Test
  void aNumberStaysWithItsObjectWhenAnotherIsChosenAtOnce() {
    RowKey crate = sample.landmarks().crate();
    Scene scene = document.content().orElseThrow().scene();
    Vec3 crateAt = scene.pose(scene.find(crate)[0]).position();
    enter("Position X", "7");
    document.choose(MapSelection.of(Members.of(crate), scene));
    enter("Position Y", "8");
    settle();
    assertEquals(
        List.of(new Vec3(7, foot.y(), foot.z()), new Vec3(crateAt.x(), 8, crateAt.z())),
        Stream.of(bollard, crate)
            .map(key -> savedManifest().edits().get(key.toString()).values().position())
            .toList());
  }

  @Test
  void anUndoDuringADragCancelsIt() {
    dragEast(0, 1);
    Vec3 end = pullEast(1, 1);
    press(EDIT + "undo");
    mouse(SWT.MouseUp, end);
    settle();
    assertEquals(start, savedManifest());
    Scene scene = document.content().orElseThrow().scene();
    assertEquals(foot, scene.worldPose(scene.find(bollard)[0]).position());
  }

  @Test
  void whatWasMeantForARefusedCopyLeavesTheOriginalAlone() {
    Path manifest = sample.project().resolve("sunrise.project.json");
    String good = Folders.text(manifest);
    Folders.write(manifest, "{");
    press(DUPLICATE);
    // Between the refusal and the input that waits.
    session.inTurn("Mend", monitor -> Folders.write(manifest, good)).start();
    press(EDIT + "delete");
    settle();
    assertEquals(start, savedManifest());
  }

  private Vec3 east(float metres) {
    return foot.plus(EAST.times(metres));
  }

  private List<Vec3> newPositions() {
    return savedManifest().edits().values().stream()
        .filter(edit -> edit.isAddition() && !start.edits().containsKey(edit.key()))
        .map(edit -> edit.values().position())
        .toList();
  }

  private void enter(String name, String text) {
    Text field = Widgets.field(inspector, name);
    field.setText(text);
    field.notifyListeners(SWT.DefaultSelection, new Event());
  }

  private void press(String command) {
    assertDoesNotThrow(
        () ->
            page.getWorkbenchWindow()
                .getService(IHandlerService.class)
                .executeCommand(command, null));
  }

  private void dragEast(float from, float metres) {
    Vec3 end = pullEast(from, metres);
    mouse(
        SWT.MouseMove, end.plus(EAST)); // As GTK reports a move that it handles after the release.
    mouse(SWT.MouseUp, end);
  }

  /** Holds the X arrow of an object that is some metres east of the bollard, and snaps. */
  private Vec3 pullEast(float from, float metres) {
    Vec3 arrow = east(from + 70 * view.camera().metresPerPoint(east(from)));
    Vec3 end = arrow.plus(EAST.times(metres));
    mouse(SWT.MouseDown, arrow);
    mouse(SWT.MouseMove, arrow.plus(EAST.times(0.2f)));
    mouse(SWT.MouseMove, end);
    return end;
  }

  private void mouse(int type, Vec3 point) {
    Pixel pixel = view.camera().project(point).orElseThrow();
    var event = new Event();
    event.x = (int) pixel.x();
    event.y = (int) pixel.y();
    event.button = type == SWT.MouseMove ? 0 : 1;
    event.stateMask = type == SWT.MouseMove ? SWT.MOD1 : 0;
    view.canvas().notifyListeners(type, event);
  }
}
