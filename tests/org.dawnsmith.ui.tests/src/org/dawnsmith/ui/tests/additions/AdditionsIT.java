package org.dawnsmith.ui.tests.additions;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.gl.Picture;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.DropTargetListener;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Adds, removes, exports and imports through the workbench's commands, and checks the saved project
 * and what is drawn.
 */
class AdditionsIT extends IdeTestCase {
  private static final String EDIT = "org.eclipse.ui.edit.";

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
    foot = scene().worldPose(scene().find(bollard)[0]).position();
    view.setCamera(view.camera().facing(90, -50).aimedAt(foot, 5));
  }

  @Test
  void duplicatesPlacesDeletesAndUndoes() {
    Manifest start = savedManifest();
    int body = colourAt(foot.plus(new Vec3(0, 0, 0.3f)));
    select(bollard);
    run(EDIT + "copy");
    assertTrue(
        enabledInEditMenu().containsAll(List.of("Cut", "Copy", "Paste", "Delete")),
        enabledInEditMenu()::toString);
    run("org.dawnsmith.ui.duplicateObjects");
    RowKey copy = copiesOfTheBollard().getFirst();
    assertEquals(List.of(copy), document.selected().objects());
    waitUntil(
        "the Inspector warns",
        () ->
            controls(page.getWorkbenchWindow().getShell(), Label.class).stream()
                .anyMatch(label -> label.getText().contains("is not rebuilt for a copy")));

    select(bollard, copy);
    run(EDIT + "delete");
    assertEquals(start.edits().size() + 1, savedManifest().edits().size());
    assertNotEquals(body, colourAt(foot.plus(new Vec3(0, 0, 0.3f))));
    select(bollard);
    run("org.dawnsmith.ui.restoreObjects");
    assertEquals(start, savedManifest());

    Vec3 beside =
        view.groundAt(view.camera().project(foot.plus(new Vec3(1.2f, 0, 0))).orElseThrow())
            .orElseThrow();
    Tag mesh = scene().shapes().get(scene().shape(scene().find(bollard)[0])).tag();
    int ground = colourAt(beside.plus(new Vec3(0, 0, 0.3f)));
    LocalSelectionTransfer.getTransfer()
        .setSelection(new StructuredSelection(scene().catalog().entry(mesh)));
    assertEquals(DND.DROP_COPY, drag(DropTargetListener::dragOver, beside));
    assertNotEquals(ground, colourAt(beside.plus(new Vec3(0, 0, 0.3f))));
    drag(DropTargetListener::drop, beside);
    LocalSelectionTransfer.getTransfer()
        .setSelection(new StructuredSelection(scene().catalog().entry(sample.map())));
    assertEquals(DND.DROP_NONE, drag(DropTargetListener::dragOver, beside));
    LocalSelectionTransfer.getTransfer().setSelection(null);
    waitUntil(
        "the new object is selected",
        () -> document.selected().objects().stream().anyMatch(RowKey::isAddition));
    ObjectEdit placed = savedManifest().edits().get(document.selected().keys().getFirst());
    assertEquals(mesh, placed.model());
    assertEquals(0, placed.values().position().minus(beside).length(), 0.05);

    run(EDIT + "paste");
    assertEquals(1, copiesOfTheBollard().size());
    run(EDIT + "undo");
    run(EDIT + "undo");
    assertEquals(start, savedManifest());
    assertEquals(ground, colourAt(beside.plus(new Vec3(0, 0, 0.3f))));
  }

  @Test
  void anImportIsShownBeforeItIsSavedAsOneStep() {
    Manifest start = savedManifest();
    select(bollard, sample.landmarks().crate());
    runOn("exportMap", "exports/map.glb");
    runOn("exportSelection", "two.csv");
    Path sheet = sample.project().resolve("two.csv");
    Folders.write(sheet, Folders.text(sheet).replaceAll("(?m),1(,v.*)?$", ",2$1"));

    runOn("importChanges", "exports/map.glb");
    assertEquals(0, controls(dialog(), Table.class).getFirst().getItemCount());
    dialog().close();
    runOn("importChanges", "two.csv");
    assertEquals(
        List.of("scale 2", "scale 2"),
        Stream.of(controls(dialog(), Table.class).getFirst().getItems())
            .map(row -> row.getText(2))
            .toList());
    assertEquals(start, savedManifest());
    dialog().getDefaultButton().notifyListeners(SWT.Selection, new Event());
    settle();

    assertEquals(2f, savedManifest().edits().get(bollard.toString()).values().scale());
    session.undo();
    settle();
    assertEquals(start, savedManifest());
  }

  private Scene scene() {
    return document.content().orElseThrow().scene();
  }

  private void select(RowKey... keys) {
    document.select(MapSelection.of(Members.of(keys), scene()));
    settle();
  }

  private void runOn(String command, String file) {
    IWorkbenchWindow window = page.getWorkbenchWindow();
    assertDoesNotThrow(
        () ->
            window
                .getService(IHandlerService.class)
                .executeCommand(
                    ParameterizedCommand.generateCommand(
                        window
                            .getService(ICommandService.class)
                            .getCommand("org.dawnsmith.ui." + command),
                        Map.of("file", file)),
                    null));
    settle();
  }

  private static Shell dialog() {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.getData() instanceof Dialog)
        .findFirst()
        .orElseThrow();
  }

  private int colourAt(Vec3 point) {
    settle();
    waitUntil("the view is drawn", view::isSettled);
    Picture picture = view.picture();
    Pixel pixel = view.camera().project(point).orElseThrow();
    float scale = (float) picture.height() / view.camera().height();
    return picture.rgb((int) (pixel.x() * scale), (int) (pixel.y() * scale));
  }

  /**
   * Sends the canvas one step of a drag, and returns what it would do. SWT gives no other way to
   * make such an event.
   */
  private int drag(BiConsumer<DropTargetListener, DropTargetEvent> step, Vec3 point) {
    var target = (DropTarget) view.canvas().getData(DND.DROP_TARGET_KEY);
    DropTargetEvent event =
        assertDoesNotThrow(
            () -> {
              Class<?> type = Class.forName("org.eclipse.swt.dnd.DNDEvent");
              Constructor<?> maker = type.getDeclaredConstructor();
              maker.setAccessible(true);
              var raw = (Event) maker.newInstance();
              raw.widget = target;
              return DropTargetEvent.class.getConstructor(type).newInstance(raw);
            });
    Pixel pixel = view.camera().project(point).orElseThrow();
    Point onScreen = view.canvas().toDisplay((int) pixel.x(), (int) pixel.y());
    event.x = onScreen.x;
    event.y = onScreen.y;
    step.accept(target.getDropListeners()[0], event);
    return event.detail;
  }

  private List<RowKey> copiesOfTheBollard() {
    return savedManifest().edits().values().stream()
        .map(ObjectEdit::object)
        .filter(key -> key.isAddition() && key.row().equals(bollard))
        .toList();
  }

  private List<String> enabledInEditMenu() {
    Menu edit = page.getWorkbenchWindow().getShell().getMenuBar().getItem(1).getMenu();
    edit.notifyListeners(SWT.Show, new Event());
    List<String> labels =
        Stream.of(edit.getItems())
            .filter(MenuItem::getEnabled)
            .map(item -> item.getText().replaceAll("&|\t.*", ""))
            .toList();
    edit.notifyListeners(SWT.Hide, new Event());
    return labels;
  }
}
