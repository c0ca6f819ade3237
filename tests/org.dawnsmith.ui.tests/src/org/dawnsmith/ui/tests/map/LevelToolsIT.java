package org.dawnsmith.ui.tests.map;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Drives the tools for building a level by their commands, keys and clicks, and reads the saved
 * project.
 */
class LevelToolsIT extends IdeTestCase {
  private static final String OURS = "org.dawnsmith.ui.";
  private static final String EDIT = "org.eclipse.ui.edit.";
  private static final Vec3 EAST = new Vec3(1, 0, 0);

  private MapDocument document;
  private Viewport view;
  private RowKey bollard;
  private Vec3 foot;

  @BeforeEach
  void openAtTheBollard() {
    document = Navigation.openMap(session, sample.map(), "Map");
    view = ((MapEditor) page.getActiveEditor()).viewport().orElseThrow();
    settle();
    bollard = sample.landmarks().bollard();
    foot = positionOf(bollard);
    view.setCamera(view.camera().facing(90, -50).aimedAt(foot, 8));
    select(bollard);
  }

  @Test
  void copiesAreDraggedRepeatedNudgedAlignedAndUndoneWithTheirSelections() {
    Manifest start = savedManifest();
    run(OURS + "map.move");
    Vec3 arrow = foot.plus(EAST.times(70 * view.camera().metresPerPoint(foot)));
    mouse(SWT.MouseDown, arrow, SWT.SHIFT, 1);
    mouse(SWT.MouseMove, arrow.plus(EAST), SWT.SHIFT, 0);
    mouse(SWT.MouseUp, arrow.plus(EAST), SWT.SHIFT, 1);
    RowKey first = selected().getFirst();
    run(OURS + "repeatStep");
    RowKey second = selected().getFirst();
    assertAt(foot, bollard);
    assertAt(foot.plus(EAST), first);
    assertAt(foot.plus(EAST.times(2)), second);

    var key = new Event();
    key.keyCode = SWT.ARROW_UP;
    view.canvas().notifyListeners(SWT.KeyDown, key);
    settle();
    assertAt(foot.plus(new Vec3(2, 0.5f, 0)), second);
    select(first, second);
    IWorkbenchWindow window = page.getWorkbenchWindow();
    assertDoesNotThrow(
        () ->
            window
                .getService(IHandlerService.class)
                .executeCommand(
                    ParameterizedCommand.generateCommand(
                        window.getService(ICommandService.class).getCommand(OURS + "alignObjects"),
                        Map.of("axis", "Y", "how", "MAXIMUM")),
                    null));
    settle();
    assertAt(foot.plus(new Vec3(1, 0.5f, 0)), first);

    for (List<RowKey> before :
        List.of(List.of(first, second), List.of(second), List.of(first), List.of(bollard))) {
      select();
      run(EDIT + "undo");
      assertEquals(before, selected());
    }
    assertEquals(start, savedManifest());
    run(EDIT + "redo");
    assertEquals(List.of(first), selected());
  }

  @Test
  void anArrayIsRenamedGroupedPickedLockedAndCut() {
    Tree outline = controls(part("outline"), Tree.class).getFirst();
    page.activate(page.getActiveEditor());
    run(OURS + "arrayObjects");
    field(dialog(), "Count").setText("1 + 2");
    field(dialog(), "Step X (m)").setText("3/2");
    confirm();
    List<RowKey> row = selected();
    assertEquals(2, row.size());
    assertAt(foot.plus(EAST.times(3)), row.getLast());
    run(EDIT + "rename");
    controls(dialog(), Text.class).getFirst().setText("post_###");
    confirm();
    assertEquals(Optional.of("post_002"), savedManifest().nameOf(row.getLast()));
    run(OURS + "groupObjects");
    confirm();

    Vec3 body = positionOf(row.getFirst()).plus(new Vec3(0, 0, 0.3f));
    select();
    click(body, 1);
    assertEquals(Set.copyOf(row), Set.copyOf(selected()));
    click(body, 2);
    assertEquals(List.of(row.getFirst()), selected());
    run(EDIT + "selectAll");
    assertEquals(Set.copyOf(row), Set.copyOf(selected()));

    run(OURS + "map.lock");
    select();
    click(body, 1);
    assertEquals(List.of(), selected());
    run(EDIT + "selectAll");
    assertTrue(selected().contains(bollard) && !selected().contains(row.getFirst()));
    run(OURS + "map.unlockAll");

    select(row.getFirst());
    long open = openRows(outline.getItems());
    run(EDIT + "cut");
    assertNull(savedManifest().edits().get(row.getFirst().toString()));
    assertTrue(open > 1);
    assertEquals(open, openRows(outline.getItems()), "the Outline keeps its branches open");
    run(EDIT + "paste");
    assertEquals(Optional.of("post_001"), savedManifest().nameOf(selected().getFirst()));
    run(EDIT + "paste");
    assertEquals(Optional.of("post_03"), savedManifest().nameOf(selected().getFirst()));
    run(EDIT + "findReplace");
    assertEquals(OURS + "outline", page.getActivePart().getSite().getId());
    assertEquals(
        "Ctrl+G",
        page.getWorkbenchWindow()
            .getService(IBindingService.class)
            .getBestActiveBindingFormattedFor(OURS + "groupObjects"));
  }

  @Test
  void aLightAndASpawnPointAreAddedWhereThePointerClicks() {
    Vec3 ground = foot.plus(new Vec3(-1, 1, 0));
    // The first edit of a kind that Sunrise Studio does not know.
    answerWith("OK");
    run(OURS + "map.addLight");
    click(ground, 1);
    assertEquals("Light", selected().getFirst().layout());
    assertAt(ground.plus(new Vec3(0, 0, 2)), selected().getFirst());
    run(OURS + "map.addSpawnPoint");
    click(ground, 1);
    assertEquals("SpawnPoint", selected().getFirst().layout());
    assertAt(ground, selected().getFirst());
    assertEquals(1.6f, positionOf(selected().getFirst()).z(), 1e-6);
  }

  @Test
  void aLockOutlastsTheEditor() {
    for (boolean isLocked : List.of(true, false)) {
      run(OURS + "map.lock");
      page.closeAllEditors(false);
      openAtTheBollard();
      assertEquals(isLocked, document.whyLocked().isPresent());
    }
  }

  @Test
  void aGroupWithATreeIsNotHalfCopiedAndARemovedObjectIsNotMoved() {
    Members park = Members.of(bollard, sample.landmarks().tree());
    session.perform(
        Operation.all("Group", List.of(Groups.leave(park), Groups.create("Park", park))));
    document.select(park);
    settle();
    Manifest start = savedManifest();
    for (String command : List.of(OURS + "duplicateObjects", EDIT + "cut")) {
      run(command);
      assertTrue(
          controls(dialog(), Label.class).stream()
              .anyMatch(label -> label.getText().contains("take this tree out of \"Park\"")));
      confirm();
      assertEquals(start, savedManifest());
    }

    session.perform(Additions.remove(List.of(bollard)));
    select(bollard);
    var key = new Event();
    key.keyCode = SWT.ARROW_UP;
    view.canvas().notifyListeners(SWT.KeyDown, key);
    settle();
    assertEquals(foot, positionOf(bollard));
  }

  @Test
  void theInspectorTakesSumsAndDragsAndLetsCollisionStay() {
    Composite inspector = part("inspector");
    float x = session.state().orElseThrow().object(bollard).pose().position().x();
    Text field = field(inspector, "Position X");
    field.setText(x + " + 2*0.5");
    field.notifyListeners(SWT.DefaultSelection, new Event());
    settle();
    Label label =
        controls(field.getParent(), Label.class).stream()
            .filter(each -> each.getText().equals("X"))
            .findFirst()
            .orElseThrow();
    for (int type : List.of(SWT.MouseDown, SWT.MouseMove, SWT.MouseUp)) {
      var event = new Event();
      event.button = 1;
      event.x = type == SWT.MouseDown ? 0 : 50;
      label.notifyListeners(type, event);
    }
    settle();
    assertEquals(
        x + 2, savedManifest().edits().get(bollard.toString()).values().position().x(), 1e-3);

    Button stays =
        controls(inspector, Button.class).stream()
            .filter(each -> each.getText().startsWith("Collision stays"))
            .findFirst()
            .orElseThrow();
    stays.setSelection(true);
    stays.notifyListeners(SWT.Selection, new Event());
    settle();
    assertTrue(savedManifest().collisionStays(bollard.toString()) && stays.getSelection());
    session.undo();
    settle();
    assertFalse(savedManifest().collisionStays(bollard.toString()) || stays.getSelection());
  }

  @Test
  void theInspectorSaysWhereATriggerIs() {
    document = Navigation.openMap(session, sample.mission(), "Mission");
    RowKey trigger = sample.landmarks().trigger();
    session.perform(Transforms.move("Move", Members.of(trigger), Motion.by(EAST.times(5))));
    select(trigger);
    Scene scene = document.content().orElseThrow().scene();
    String drawn =
        "Centre in the world: " + Numbers.rounded(scene.bounds(scene.find(trigger)[0]).center());
    assertTrue(
        controls(part("inspector"), Label.class).stream()
            .anyMatch(label -> label.getText().startsWith(drawn)),
        drawn);
  }

  @Test
  void anEditWhoseCollisionCannotFollowIsOfferedWithoutIt() {
    RowKey tree = sample.landmarks().tree();
    Manifest start = savedManifest();
    for (String answer : List.of("Cancel", "&Let the Collision Stay")) {
      assertEquals(start, savedManifest());
      answerWith(answer);
      session.perform(Transforms.move("Move", Members.of(tree), Motion.by(EAST.times(600))));
      settle();
    }
    assertTrue(savedManifest().collisionStays(tree.toString()));
  }

  /** Presses a button of the next dialog, for whose answer a job waits. */
  private static void answerWith(String label) {
    Display.getCurrent()
        .timerExec(
            20,
            () ->
                Stream.of(Display.getCurrent().getShells())
                    .filter(shell -> shell.getData() instanceof Dialog && shell.isVisible())
                    .flatMap(shell -> controls(shell, Button.class).stream())
                    .filter(button -> button.getText().equals(label))
                    .findFirst()
                    .ifPresentOrElse(
                        button -> button.notifyListeners(SWT.Selection, new Event()),
                        () -> answerWith(label)));
  }

  private static long openRows(TreeItem[] rows) {
    return Stream.of(rows)
        .filter(TreeItem::getExpanded)
        .mapToLong(row -> 1 + openRows(row.getItems()))
        .sum();
  }

  private Composite part(String name) {
    IViewPart part = assertDoesNotThrow(() -> page.showView(OURS + name));
    settle();
    return (Composite) part.getSite().getService(MPart.class).getWidget();
  }

  private static Text field(Control parent, String name) {
    return controls(parent, Text.class).stream()
        .filter(text -> name.equals(text.getToolTipText()))
        .findFirst()
        .orElseThrow();
  }

  private static Shell dialog() {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.getData() instanceof Dialog)
        .findFirst()
        .orElseThrow();
  }

  private void confirm() {
    dialog().getDefaultButton().notifyListeners(SWT.Selection, new Event());
    settle();
    page.getWorkbenchWindow().getShell().forceActive();
    settle();
  }

  private List<RowKey> selected() {
    return document.selected().objects();
  }

  private void select(RowKey... keys) {
    document.select(Members.of(keys));
    settle();
  }

  private Vec3 positionOf(RowKey key) {
    return session
        .state()
        .orElseThrow()
        .object(key)
        .worldPoses(Progress.none())
        .getFirst()
        .position();
  }

  private void assertAt(Vec3 expected, RowKey key) {
    assertEquals(
        0,
        expected.minus(positionOf(key)).length(),
        0.08,
        expected + " but was " + positionOf(key));
  }

  private void click(Vec3 point, int count) {
    mouse(SWT.MouseDown, point, 0, count);
    mouse(SWT.MouseUp, point, 0, count);
  }

  private void mouse(int type, Vec3 point, int modifiers, int count) {
    Pixel pixel = view.camera().project(point).orElseThrow();
    var event = new Event();
    event.x = (int) pixel.x();
    event.y = (int) pixel.y();
    event.button = Math.min(count, 1);
    event.count = count;
    event.stateMask = modifiers;
    view.canvas().notifyListeners(type, event);
    settle();
  }
}
