package org.dawnsmith.ui.tests.map;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.render.internal.gl.Picture;
import org.dawnsmith.render.internal.gl.Renderer;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Bubble;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.StateChoice;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.internal.document.Visibility;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.runtime.jobs.IJobChangeEvent;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.JobChangeAdapter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.XMLMemento;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Uses the map editor by pixels, and checks the saved project and what is drawn. */
class MapEditorIT extends IdeTestCase {
  private static final String COMMAND = "org.dawnsmith.ui.map.";
  private static final Vec3 EAST = new Vec3(1, 0, 0);

  private MapDocument document;
  private Viewport view;
  private Scene scene;
  private RowKey key;
  private int crate;
  private Vec3 foot;
  private Vec3 body;

  @AfterEach
  void clearOverlay() {
    ScriptedOverlay.script = ScriptedOverlay.NOTHING;
  }

  private void openAtTheCrate() {
    document = Navigation.openMap(session, sample.map(), "Map");
    view = ((MapEditor) page.getActiveEditor()).viewport().orElseThrow();
    settle();
    scene = document.content().orElseThrow().scene();
    key = sample.landmarks().crate();
    crate = scene.find(key)[0];
    foot = scene.pose(crate).position();
    body = scene.bounds(crate).center();
    view.setCamera(view.camera().facing(90, -35).aimedAt(body, 13));
  }

  private Picture drawn() {
    settle();
    waitUntil("the view is drawn", view::isSettled);
    return view.picture();
  }

  private int colourAt(Picture picture, Vec3 point) {
    Pixel pixel = view.camera().project(point).orElseThrow();
    float scale = (float) picture.height() / view.camera().height();
    return picture.rgb((int) (pixel.x() * scale), (int) (pixel.y() * scale));
  }

  private static long count(Picture picture, IntPredicate colour) {
    return pixels(picture).filter(colour).count();
  }

  private static IntStream pixels(Picture picture) {
    return IntStream.range(0, picture.width() * picture.height())
        .map(i -> picture.rgb(i % picture.width(), i / picture.width()));
  }

  private static boolean isWood(int rgb) {
    return (rgb >> 16) > (rgb & 0xFF) * 3 / 2;
  }

  private static boolean isOutline(int rgb) {
    return rgb == (Renderer.OUTLINE & 0xFFFFFF);
  }

  private void mouse(int type, Vec3 point, int modifiers) {
    Pixel pixel = view.camera().project(point).orElseThrow();
    var event = new Event();
    event.x = (int) pixel.x();
    event.y = (int) pixel.y();
    event.button = type == SWT.MouseMove ? 0 : 1;
    event.count = 1;
    event.stateMask = modifiers;
    view.canvas().notifyListeners(type, event);
  }

  private void escape() {
    var event = new Event();
    event.keyCode = SWT.ESC;
    view.canvas().notifyListeners(SWT.KeyDown, event);
  }

  private void click(Vec3 point) {
    mouse(SWT.MouseDown, point, 0);
    mouse(SWT.MouseUp, point, 0);
  }

  /** Holds the X arrow, with Ctrl for snapping, some metres east of where it was. */
  private Vec3 pullEast(Vec3 pivot, float metres) {
    Vec3 arrow = pivot.plus(EAST.times(70 * view.camera().metresPerPoint(pivot)));
    Vec3 end = arrow.plus(EAST.times(metres));
    mouse(SWT.MouseDown, arrow, 0);
    mouse(SWT.MouseMove, end, SWT.MOD1);
    return end;
  }

  @Test
  void aCrateIsPickedDraggedUndoneAndRedoneWithNoReload() {
    openAtTheCrate();
    Picture installed = drawn();
    Vec3 side = body.plus(new Vec3(-0.3f, 0, 0.3f));
    Vec3 movedSide = side.plus(EAST.times(2.5f));
    assertEquals(
        List.of(true, false, 0L),
        List.of(
            isWood(colourAt(installed, side)),
            isWood(colourAt(installed, movedSide)),
            count(installed, MapEditorIT::isOutline)));

    run(COMMAND + "move");
    click(body);
    assertEquals(List.of(crate), document.selection().objects());
    assertTrue(count(drawn(), MapEditorIT::isOutline) > 100);

    pullEast(foot, 1);
    escape();
    assertEquals(foot, scene.pose(crate).position());

    Vec3 end = pullEast(foot, 2.5f);
    long frames = view.frames();
    waitUntil("the drag is drawn", () -> view.frames() > frames);
    assertTrue(isWood(colourAt(view.picture(), movedSide)));
    assertNull(savedManifest().edits().get(key.toString()));
    mouse(SWT.MouseUp, end, 0);
    Picture moved = drawn();
    assertEquals(
        Values.NONE.withPosition(foot.plus(EAST.times(2.5f))),
        savedManifest().edits().get(key.toString()).values());
    assertEquals(
        List.of(false, true),
        List.of(isWood(colourAt(moved, side)), isWood(colourAt(moved, movedSide))));

    run("org.eclipse.ui.edit.undo");
    assertNull(savedManifest().edits().get(key.toString()));
    escape();
    assertArrayEquals(pixels(installed).toArray(), pixels(drawn()).toArray());

    run("org.eclipse.ui.edit.redo");
    assertTrue(isWood(colourAt(drawn(), movedSide)));
    assertNotNull(savedManifest().edits().get(key.toString()));
    assertSame(scene, document.content().orElseThrow().scene());

    mouse(SWT.MouseMove, body, 0);
    drawn();
    long idle = view.frames();
    view.canvas().redraw();
    mouse(SWT.MouseMove, side, 0);
    // Past the frame that follows a draft, and the next look for outside changes.
    var rested = new AtomicBoolean();
    view.canvas().getDisplay().timerExec(1200, () -> rested.set(true));
    waitUntil("every timer has had its turn", rested::get);
    assertEquals(idle, view.frames(), "an idle editor draws nothing");
  }

  @Test
  void hidingLayersOverlaysAndTextureEditsShowInThePixels() {
    openAtTheCrate();
    Picture plain = drawn();
    assertEquals(
        "H",
        page.getWorkbenchWindow()
            .getService(IBindingService.class)
            .getBestActiveBindingFormattedFor(COMMAND + "hide"));

    click(body);
    run(COMMAND + "hide");
    assertFalse(isWood(colourAt(drawn(), body)));
    assertEquals(MapSelection.EMPTY, document.selection());
    run(COMMAND + "showAll");

    for (String layer : List.of("collision", "grid")) {
      run(COMMAND + layer);
      assertFalse(Arrays.equals(pixels(plain).toArray(), pixels(drawn()).toArray()), layer);
      run(COMMAND + layer);
    }
    assertArrayEquals(pixels(plain).toArray(), pixels(drawn()).toArray());

    Vec3 beside = body.plus(EAST.times(3));
    ScriptedOverlay.script =
        canvas -> {
          canvas.marker(canvas.poses(key).getFirst().position(), 0xFF12FF34, 10);
          canvas.ghost(key, Pose.at(foot.plus(EAST.times(3))), 0xFF0000FF);
        };
    view.redraw();
    Picture overlaid = drawn();
    ScriptedOverlay.script = ScriptedOverlay.NOTHING;
    assertEquals(0x12FF34, colourAt(overlaid, foot));
    assertEquals(0, colourAt(overlaid, beside) >> 8);
    assertEquals(
        foot.z(),
        view.groundAt(view.camera().project(beside).orElseThrow()).orElseThrow().z(),
        0.01);

    Catalog catalog = scene.catalog();
    List<Tag> texels =
        scene.shapes().mesh(scene.shape(crate)).surfaces().stream()
            .flatMap(
                surface ->
                    Material.read(catalog, surface.material()).colourTexture(catalog).stream())
            .flatMap(texture -> Stream.of(texture.resident(), texture.streamed()))
            .filter(tag -> !tag.isNone())
            .distinct()
            .toList();
    session.perform(
        ByteEdits.replace(
            "Blacken",
            texels.stream()
                .map(tag -> TagData.wrap(tag, new byte[catalog.read(tag).length()]))
                .toList()));
    assertEquals(0, colourAt(drawn(), body));

    session.perform(
        ByteEdits.replace(
            "Cut Short", texels.stream().map(tag -> TagData.wrap(tag, new byte[1])).toList()));
    int untextured = colourAt(drawn(), body);
    assertTrue(untextured != 0 && !isWood(untextured));
    assertTrue(
        controls(view.canvas().getParent(), Link.class).getFirst().getText().contains("warning"));
  }

  private static void withoutJob(String name, Runnable steps) {
    var canceller =
        new JobChangeAdapter() {
          @Override
          public void aboutToRun(IJobChangeEvent event) {
            if (event.getJob().getName().equals(name)) {
              event.getJob().cancel();
            }
          }
        };
    Job.getJobManager().addJobChangeListener(canceller);
    try {
      steps.run();
    } finally {
      Job.getJobManager().removeJobChangeListener(canceller);
    }
  }

  @Test
  void aClickOnAMeshThatIsNotDecodedWaitsForAJobAndNothingOvertakesIt() {
    withoutJob("Prepare picking", this::openAtTheCrate);
    MapSelection earlier = MapSelection.of(scene.find(sample.landmarks().bollard()));
    document.select(earlier);
    withoutJob(
        "Decode what is picked",
        () -> {
          click(body);
          run("org.eclipse.ui.edit.delete");
        });
    assertFalse(scene.isRemoved(earlier.objects().getFirst()), "Delete was meant for the crate");

    document.select(MapSelection.EMPTY);
    click(body);
    assertEquals(MapSelection.EMPTY, document.selection());
    run(COMMAND + "hide");

    assertTrue(document.content().orElseThrow().visibility().isHidden(crate));
  }

  @Test
  void aDragOfACollisionPartWaitsForItsShapeAndStartsWhereTheLastOneEnded() {
    openAtTheCrate();
    Vec3 post = scene.bounds(scene.find(sample.landmarks().bollard())[0]).center();
    view.setCamera(view.camera().aimedAt(post, 13));
    run(COMMAND + "collision");
    run(COMMAND + "move");
    click(post);
    drawn();
    List<PartKey> part = document.selection().parts();
    int solid =
        scene
            .ofKind(ObjectKind.COLLISION)
            .filter(object -> scene.bounds(object).center().minus(post).length() < 0.3f)
            .findFirst()
            .orElseThrow();
    Supplier<Vec3> middle = () -> scene.bounds(solid).center();
    Vec3 start = middle.get();
    document.select(MapSelection.of(crate));

    document.select(new MapSelection(List.of(), part));
    mouse(SWT.MouseUp, pullEast(start, 1), 0);
    mouse(SWT.MouseUp, pullEast(start.plus(EAST), 1), 0);
    drawn();

    assertEquals(0, middle.get().minus(start.plus(EAST.times(2))).length(), 0.01);
    assertEquals(foot, scene.pose(crate).position());
  }

  @Test
  void theSelectionAndWhatIsHiddenComeBackWithTheTab() throws Exception {
    openAtTheCrate();
    var copies = new ArrayList<RowKey>();
    for (int count = 0; count < 3; count++) {
      session.perform(Additions.copy(sample.landmarks().bollard(), Values.NONE, copies::add));
    }
    settle();
    // The later copies then have other numbers in a scene that is loaded anew.
    session.perform(Additions.remove(List.of(copies.getFirst())));
    settle();
    Members chosen = Members.of(copies.get(2), sample.landmarks().bollard());
    List<Integer> hidden =
        List.of(crate, scene.ofKind(ObjectKind.TERRAIN).findFirst().orElseThrow());
    Visibility before = document.content().orElseThrow().visibility();
    before.hide(hidden);
    before.hide(List.of(scene.find(copies.get(1))[0]));
    before.show(ObjectKind.WATER, false);
    before.show(ObjectKind.COLLISION, true);
    document.select(chosen);

    reopenFromSavedTab();
    reopenFromSavedTab(); // Before it has loaded.
    settle();

    Scene loaded = document.content().orElseThrow().scene();
    Visibility after = document.content().orElseThrow().visibility();
    assertEquals(chosen, document.selected());
    assertEquals(
        Set.of(hidden.get(0), hidden.get(1), loaded.find(copies.get(1))[0]),
        IntStream.range(0, loaded.size())
            .filter(after::isHidden)
            .boxed()
            .collect(Collectors.toSet()));
    assertEquals(
        List.of(false, true),
        List.of(after.shows(ObjectKind.WATER), after.shows(ObjectKind.COLLISION)));
  }

  @Test
  void theChosenStatesComeBackWithTheTabAndSoDoesTheSceneryHiddenInThem() throws Exception {
    document = Navigation.openMap(session, sample.mission(), "Mission");
    settle();
    Scene all = document.content().orElseThrow().scene();
    Bubble bubble =
        all.bubbles().stream().filter(each -> each.states().size() > 1).findFirst().orElseThrow();
    SceneSpec chosen =
        all.spec().withStates(new StateChoice.OnePerBubble(Map.of(bubble.ordinal(), 1)));
    document.show(chosen);
    settle();
    MapDocument.Content before = document.content().orElseThrow();
    int terrain = before.scene().ofKind(ObjectKind.TERRAIN).findFirst().orElseThrow();
    before.visibility().hide(List.of(terrain));

    reopenFromSavedTab();
    reopenFromSavedTab(); // Before it has loaded.
    settle();
    reopenFromSavedTab();
    settle();

    MapDocument.Content after = document.content().orElseThrow();
    assertEquals(chosen, after.scene().spec());
    assertTrue(after.visibility().isHidden(terrain));
  }

  /** As the workbench does over a restart. */
  private void reopenFromSavedTab() throws Exception {
    IEditorInput[] inputs = {page.getActiveEditor().getEditorInput()};
    var tab = XMLMemento.createWriteRoot("tab");
    ((MapEditor) page.getActiveEditor()).saveState(tab.createChild("editorState"));
    page.closeAllEditors(false);
    page.openEditors(
        inputs, new String[] {Ids.MAP_EDITOR}, new IMemento[] {tab}, IWorkbenchPage.MATCH_NONE, 0);
    document = MapDocument.of(page.getActiveEditor()).orElseThrow();
  }

  @Test
  void aRefusedDragGoesBackAndSaysWhy() {
    openAtTheCrate();
    int bollard = scene.find(sample.landmarks().bollard())[0];
    Pose before = scene.worldPose(bollard);
    Vec3 pivot =
        before.position().plus(scene.worldPose(scene.parent(bollard)).position()).times(0.5f);
    run(COMMAND + "move");
    document.select(MapSelection.of(bollard, scene.parent(bollard)));
    view.setCamera(view.camera().aimedAt(pivot, 9));
    Manifest manifest = savedManifest();

    mouse(SWT.MouseUp, pullEast(pivot, 2), 0);
    assertNotEquals(before, scene.worldPose(bollard));
    drawn();

    assertEquals(before, scene.worldPose(bollard));
    assertEquals(manifest, savedManifest());
    assertShown("would move twice");
  }

  @Test
  void aTagThatIsNoMapSaysSo() {
    Navigation.openMap(session, sample.landmarks().crate().source(), "Crates");
    settle();

    assertShown("is not a map or a mission");
  }

  private static void assertShown(String words) {
    assertTrue(
        Stream.of(Display.getCurrent().getShells())
            .flatMap(shell -> controls(shell, Label.class).stream())
            .anyMatch(label -> label.isVisible() && label.getText().contains(words)),
        words);
  }
}
