package org.dawnsmith.ui.tests.views;

import static org.dawnsmith.ui.tests.views.Widgets.choose;
import static org.dawnsmith.ui.tests.views.Widgets.dialog;
import static org.dawnsmith.ui.tests.views.Widgets.editor;
import static org.dawnsmith.ui.tests.views.Widgets.field;
import static org.dawnsmith.ui.tests.views.Widgets.labels;
import static org.dawnsmith.ui.tests.views.Widgets.press;
import static org.dawnsmith.ui.tests.views.Widgets.tool;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.gl.Picture;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Imports a model through the dialog, and by dropping its file on a map. */
class ModelImportIT extends IdeTestCase {
  private static final String REMARKS = "What is not converted, and warnings";

  @TempDir Path files;

  @Test
  void theDialogShowsACopyAndSavesOnlyWhenAsked() {
    Manifest start = savedManifest();
    run("org.dawnsmith.ui.importModel");
    type("File", files.resolve("a tent with a name that takes more than one line.obj"));
    assertTrue(labels(dialog()).contains("there is no such file"), labels(dialog()));
    Label refusal =
        controls(dialog(), Label.class).stream()
            .filter(label -> label.getText().contains("no such file"))
            .findFirst()
            .orElseThrow();
    assertEquals(
        refusal.computeSize(refusal.getSize().x, SWT.DEFAULT).y,
        refusal.getSize().y,
        "all lines show");
    type("File", tent(3));
    assertTrue(labels(dialog()).contains("2 \u00D7 2 \u00D7 3 m, 4 triangles"), labels(dialog()));
    assertTrue(field(dialog(), REMARKS).getText().contains("Not converted"));
    choose(dialog(), "Up in the file", "Z");
    assertTrue(labels(dialog()).contains("2 \u00D7 3 \u00D7 2 m"), labels(dialog()));
    press(dialog(), "Cancel");
    assertEquals(start, savedManifest());

    run("org.dawnsmith.ui.importModel");
    choose(dialog(), "Collision", "None");
    type("File", tent(3));
    press(dialog(), "Import");
    AssetGroup tent = AssetGroups.require(savedManifest(), "tent");
    assertEquals(Optional.empty(), tent.part(AssetGroup.COLLISION));

    tent(5);
    Navigation.openTag(session, tent.tag());
    settle();
    tool(editor(), "Import Again");
    press(dialog(), "Update");
    assertTrue(labels(editor()).contains("2 \u00D7 2 \u00D7 5 m"), labels(editor()));
    assertEquals(tent.tags(), AssetGroups.require(savedManifest(), "tent").tags());

    Manifest updated = savedManifest();
    Navigation.openTag(
        session,
        tent.tags().stream().filter(tag -> !tag.equals(tent.tag())).findFirst().orElseThrow());
    settle();
    tool(editor(), "Delete");
    assertEquals(updated, savedManifest());
    assertTrue(labels(dialog()).contains("can only be deleted whole"), labels(dialog()));
    press(dialog(), "Delete");
    assertEquals(start, savedManifest());
  }

  @Test
  void aTextureIsPickedByTypingItsName() {
    Tag material = sample.landmarks().assets().material();
    Navigation.openTag(session, material);
    settle();
    press(editor(), "Choose...");
    Text words = field(dialog(), "Filter by name or tag");
    assertEquals(words, words.getDisplay().getFocusControl());
    Widgets.enter(words, "verdigris");
    press(dialog(), "OK");

    Catalog catalog = session.opened().state().baseline().catalog();
    Tag picked = Material.read(catalog, material).pixelTextures().getFirst().texture();
    assertEquals(Optional.of("verdigris:texture"), catalog.name(picked));
  }

  @Test
  void aDroppedFileStandsOnTheGroundAndIsOneUndoFromGone() {
    Manifest start = savedManifest();
    MapDocument map = Navigation.openMap(session, sample.map(), "Map");
    settle();
    Viewport view = MapEditor.viewportOf(map).orElseThrow();
    Vec3 spot = sample.landmarks().assets().freeSpot();
    view.setCamera(view.camera().facing(90, -60).aimedAt(spot, 8));
    assertFalse(isMagentaInTheMiddle(view));

    drop(view, tent(3));
    Scene scene = map.content().orElseThrow().scene();
    Box stands = scene.bounds(scene.find(map.selected().objects().getFirst())[0]);
    assertEquals(
        0,
        new Vec3(stands.center().x(), stands.center().y(), stands.min().z()).minus(spot).length(),
        0.1);
    assertTrue(isMagentaInTheMiddle(view));
    assertTrue(AssetGroups.require(savedManifest(), "tent").part(AssetGroup.COLLISION).isPresent());
    assertTrue(field(editor(), REMARKS).getText().contains("Not converted"));
    Manifest placed = savedManifest();

    drop(view, tent(5));
    assertEquals(placed, savedManifest());
    press(dialog(), "Update...");
    choose(dialog(), "Collision", "Its convex hull");
    press(dialog(), "Update");
    assertEquals(placed.edits(), savedManifest().edits());
    scene = map.content().orElseThrow().scene();
    assertEquals(
        5, scene.bounds(scene.find(map.selected().objects().getFirst())[0]).size().z(), 0.01);

    Manifest wrapped = savedManifest();
    drop(view, tent(5));
    press(dialog(), "Update...");
    press(dialog(), "Update");
    assertEquals(wrapped, savedManifest(), "the same file must give the same hull");

    drop(view, tent(5));
    press(dialog(), "Place Another");
    assertEquals(wrapped.assets(), savedManifest().assets());
    assertEquals(wrapped.edits().size() + 1, savedManifest().edits().size());
    session.undo();
    settle();
    session.undo();
    settle();
    assertEquals(placed, savedManifest());
    session.undo();
    settle();
    assertEquals(start, savedManifest());
    assertFalse(isMagentaInTheMiddle(view));
  }

  /**
   * A magenta pyramid that was modelled away from the origin, with a line that is not converted.
   */
  private Path tent(int height) {
    Folders.write(files.resolve("tent.mtl"), "newmtl cloth\nKd 1 0 1\n");
    Path file = files.resolve("tent.obj");
    Folders.write(
        file,
        String.join(
            "\n",
            "mtllib tent.mtl",
            "usemtl cloth",
            "v 9 -1 -9",
            "v 11 -1 -9",
            "v 11 -1 -11",
            "v 9 -1 -11",
            "v 10 " + (height - 1) + " -10",
            "f 1 2 5",
            "f 2 3 5",
            "f 3 4 5",
            "f 4 1 5",
            "l 1 3"));
    return file;
  }

  private static void type(String name, Path file) {
    field(dialog(), name).setText(file.toString());
    settle();
  }

  private static boolean isMagentaInTheMiddle(Viewport view) {
    settle();
    waitUntil("the view is drawn", view::isSettled);
    Picture picture = view.picture();
    // A little aside, where the gizmo is not.
    int rgb =
        picture.rgb(
            picture.width() / 2 - picture.height() / 16,
            picture.height() / 2 + picture.height() / 16);
    return (rgb >> 16) > 100 && (rgb >> 8 & 0xFF) < 40 && (rgb & 0xFF) > 100;
  }

  /** Drops a file on the middle of the view. */
  private static void drop(Viewport view, Path file) {
    Event event = Widgets.dropEvent();
    Point size = view.canvas().getSize();
    Point middle = view.canvas().toDisplay(size.x / 2, size.y / 2);
    event.x = middle.x;
    event.y = middle.y;
    event.data = new String[] {file.toString()};
    ((DropTarget) view.canvas().getData(DND.DROP_TARGET_KEY)).notifyListeners(DND.Drop, event);
    settle();
  }
}
