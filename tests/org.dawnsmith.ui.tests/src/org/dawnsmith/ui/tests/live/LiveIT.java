package org.dawnsmith.ui.tests.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LoadedWorld;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.internal.link.Transports;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.Processes;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.live.memory.internal.platform.Simulations;
import org.dawnsmith.live.questions.BonePoses;
import org.dawnsmith.live.questions.Screens;
import org.dawnsmith.live.ui.internal.Live;
import org.dawnsmith.live.ui.internal.LiveView;
import org.dawnsmith.live.ui.internal.ScreensView;
import org.dawnsmith.live.ui.internal.UpdateHandler;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.render.internal.gl.Picture;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.skin.Puppet;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Injection;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.PartInitException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The views and the map editor, judged by their text and their pixels. */
class LiveIT extends IdeTestCase {
  /** High above the map, against the sky. */
  private static final Vec3 STAGE = new Vec3(1, 2, 200);

  private static final ObjectId FIRST = new ObjectId(0, 1);

  private final Live live = Injection.make(Live.class);
  private ScriptedGame game;
  private Control view;
  private MapDocument document;
  private Viewport viewport;
  private Scene scene;

  @AfterEach
  void detach() {
    live.detach();
    Stream.of(LiveView.ID, ScreensView.ID)
        .map(page::findView)
        .filter(Objects::nonNull)
        .forEach(page::hideView);
  }

  @Test
  void aLinkThatEndsByItselfNoLongerHoldsItsProject() {
    live.attach(session, Transports.named(ScriptedGame.ID));
    waitUntil("the game answers", () -> live.status().state() == LinkStatus.State.LIVE);
    assertTrue(session.isLinked());

    ScriptedGame.CONNECTED.get().linkState = LinkStatus.State.ENDED;
    waitUntil("the project is free", () -> !session.isLinked());
  }

  @Test
  void theGameShowsInTheMapAndNeverEntersTheProject() throws PartInitException {
    Manifest before = savedManifest();
    attachAndOpenTheMap();
    RowKey key = sample.landmarks().crate();
    int crate = scene.find(key)[0];
    Pose authored = scene.pose(crate);
    int[] sky = drawn();

    game.place(key.source(), scene.rowNumber(crate), STAGE);
    assertTrue(differing(sky, drawn()) > 1000);
    click(STAGE.plus(new Vec3(0, 0, 0.5f)));
    assertEquals(List.of(key), document.selected().objects());
    List<Table> tables = controls(view, Table.class);
    waitUntil(
        "the details are there",
        () ->
            rowsOf(tables.getLast())
                .containsAll(List.of("Parent=000000AB", "Handle/generation=" + FIRST)));
    assertEquals(List.of(scene.labels().object(crate) + "=10"), rowsOf(tables.getFirst()));
    assertEquals(0, tables.getFirst().getSelectionIndex());
    assertEquals(authored, scene.pose(crate));

    document.select(MapSelection.EMPTY);
    viewport.setCamera(viewport.camera().facing(90, -35).aimedAt(authored.position(), 8));
    int[] moved = drawn();
    press("Show the Game in the Map");
    int[] atHome = drawn();
    assertTrue(differing(moved, atHome) > 1000);
    assertEquals(Optional.empty(), game.questions().posedSlots());
    press("Show the Game in the Map");
    press("Loaded Bubbles Only");
    assertTrue(differing(moved, drawn()) > moved.length / 2);
    press("Loaded Bubbles Only");

    showsScreens();
    live.detach();
    assertEquals(0, differing(atHome, drawn()));
    assertEquals(List.of(), rowsOf(tables.getFirst()));
    assertEquals(before, savedManifest());
    skinsWithPalettesOfEachKind();
  }

  @Test
  void anErrorInTheGameLandsOnItsLine() throws Exception {
    Mods.LOCAL.install(session.opened().state(), Progress.none());
    IFile script = session.resource().getFile("scripts/lamp_oil/lamp_oil.lua");
    SharedMemory memory = SharedMemory.system();
    Mapping announcement = Simulations.announce(memory, sample.game());
    try (announcement) {
      update(memory, 6, "[string 'act/0001/00000000']:2: no wick");
      IMarker marker =
          script.findMarkers(UpdateHandler.SCRIPT_ERROR, false, IResource.DEPTH_ZERO)[0];
      assertEquals(
          List.of("no wick", 2),
          List.of(marker.getAttribute(IMarker.MESSAGE), marker.getAttribute(IMarker.LINE_NUMBER)));
      assertEquals(script, page.getActiveEditor().getEditorInput().getAdapter(IFile.class));

      update(memory, 1, "");
      assertFalse(marker.exists());

      saysWhenChangedPackagesShow(memory);
    }
  }

  private void saysWhenChangedPackagesShow(SharedMemory memory) {
    Project.open(sample.project(), ChosenGame.at(GameFiles.in(sample.game())))
        .perform(
            ObjectEdits.set(sample.landmarks().crate(), Values.NONE.withPosition(STAGE)),
            Progress.none());
    session.opened().refresh();
    var said = new ArrayList<String>();
    Display display = Display.getCurrent();
    display.timerExec(
        50,
        new Runnable() {
          @Override
          public void run() {
            for (Shell shell : display.getShells()) {
              if (shell.getData() instanceof MessageDialog) {
                controls(shell, Label.class).forEach(label -> said.add(label.getText()));
                controls(shell, Button.class).forEach(button -> said.add(button.getText()));
                shell.close();
                return;
              }
            }
            display.timerExec(50, this);
          }
        });
    // The question of the version, then the entries, of which this game takes none.
    update(memory, 1, "", 2);
    waitUntil("the dialog has been read", () -> !said.isEmpty());
    assertTrue(said.contains("&Install and Restart"), said::toString);
    assertTrue(
        said.toString()
            .contains(
                sample.landmarks().crate().source() + " (Placement table) shows after a restart"),
        said::toString);
  }

  private void skinsWithPalettesOfEachKind() throws PartInitException {
    attachAndOpenTheMap();
    Catalog catalog = scene.catalog();
    Function<Tag, Stream<TagData>> models =
        entity ->
            Puppet.read(catalog, entity).parts().stream().map(part -> catalog.read(part.model()));
    Tag sailor =
        catalog.ofClass(Classes.ENTITY).stream()
            .filter(entity -> models.apply(entity).anyMatch(model -> model.i32(0x40) > 3))
            .findFirst()
            .orElseThrow();
    TagData model = models.apply(sailor).findFirst().orElseThrow();
    var constants = new float[12];
    model.view().position(0x50).asFloatBuffer().get(constants);
    int[] sky = drawn();
    game.spawn(sailor, STAGE);
    int[] atRest = drawn();
    long covered = differing(sky, atRest);
    assertTrue(covered > 1000);
    assertTrue(
        IntStream.of(atRest).filter(rgb -> (rgb & 0xFFFFFF) == 0).count() < covered / 50,
        "It is lit");
    assertEquals(BitSet.valueOf(new long[] {1}), game.questions().posedSlots().orElseThrow());

    // Each is a quarter turn about Z, then a move to the stage.
    float s = (float) Math.sqrt(0.5);
    var pictures = new ArrayList<int[]>();
    Map.of(
            BonePoses.BoneFormat.DUAL_QUATERNION,
                new float[] {0, 0, s, s, 1.5f * s, 0.5f * s, 100 * s, -100 * s},
            BonePoses.BoneFormat.MATRIX_3X4, new float[] {0, -1, 0, 1, 1, 0, 0, 2, 0, 0, 1, 200},
            BonePoses.BoneFormat.MATRIX_4X4,
                new float[] {0, -1, 0, 1, 1, 0, 0, 2, 0, 0, 1, 200, 0, 0, 0, 1})
        .forEach(
            (kind, bone) -> {
              var vectors = FloatBuffer.allocate(model.i32(0x40) * bone.length);
              while (vectors.hasRemaining()) {
                vectors.put(bone);
              }
              var draw =
                  new BonePoses.Draw(FIRST, FIRST, model.tag(), constants, kind, vectors.array());
              game.state =
                  new GameState(
                      game.state.frame(),
                      game.state.world(),
                      new BonePoses(Map.of(FIRST, List.of(draw)), Optional.empty()),
                      game.state.screens());
              pictures.add(drawn());
            });
    game.state =
        new GameState(game.state.frame(), game.state.world(), BonePoses.NONE, game.state.screens());
    game.readPlacements(
        rows -> System.arraycopy(new float[] {s, s}, 0, rows.poses(), Placements.ROTATION + 2, 2));
    int[] turned = drawn();
    assertTrue(differing(atRest, turned) > covered / 4);
    pictures.forEach(skinned -> assertTrue(differing(turned, skinned) < covered / 50));
  }

  private void attachAndOpenTheMap() throws PartInitException {
    view = show(LiveView.ID);
    live.attach(session, Transports.named(ScriptedGame.ID));
    waitUntil(
        "the status bar is live",
        () ->
            controls(view.getShell(), CLabel.class).stream()
                .anyMatch(label -> "Game: live".equals(label.getText())));
    game = ScriptedGame.CONNECTED.get();
    var eye =
        new GameState.Viewpoint(
            STAGE.plus(new Vec3(0, -4, 1)), new Vec3(0, 1, 0), new Vec3(0, 0, 1), 1, 1);
    game.state =
        new GameState(
            Optional.of(
                new GameState.Frame(
                    Optional.of(eye),
                    Optional.of(STAGE.plus(new Vec3(0, -10, 0))),
                    OptionalInt.empty(),
                    -1)),
            Optional.of(
                new LoadedWorld(
                    sample.map(), sample.mission(), Tag.NONE, 0, "quay", -1, List.of())),
            BonePoses.NONE,
            new Screens(
                Screens.State.STALE,
                List.of(new Screens.Screen(ScriptedGame.HUD, Tag.NONE, 0, 0, 0, 0, 0, 1)),
                OptionalInt.of(0),
                false,
                0));
    press("Open the Game's Map");
    waitUntil("the objects are matched", () -> live.world().scene().isPresent());
    document = focus.map().orElseThrow();
    assertEquals(sample.mission(), document.tag());
    scene = live.world().scene().orElseThrow();
    viewport = MapEditor.viewportOf(document).orElseThrow();
    press("Follow the Game's Camera");
    waitUntil("the camera follows", () -> viewport.camera().eye().equals(eye.position()));
    press("Follow the Game's Camera");
  }

  private void showsScreens() throws PartInitException {
    Control screens = show(ScreensView.ID);
    List<Table> tables = controls(screens, Table.class);
    waitUntil("the game is asked", game.questions()::wantsScreens);
    assertTrue(
        controls(screens, Label.class).stream()
            .anyMatch(label -> label.getText().startsWith("Stale")));
    assertEquals(List.of("80000040=1, on top"), rowsOf(tables.getFirst()));
    tables.getFirst().select(0);
    tables.getFirst().notifyListeners(SWT.Selection, new Event());
    Tree tree = controls(screens, Tree.class).getFirst();
    waitUntil(
        "there are widgets",
        () ->
            tree.getItemCount() > 0
                && !tree.getItem(0).getText().isEmpty()
                && tree.getItem(0).getItem(0).getText().startsWith("8"));
    tree.setSelection(tree.getItem(0).getItem(0));
    tree.notifyListeners(SWT.Selection, new Event());
    waitUntil("the widget's text is there", () -> rowsOf(tables.getLast()).contains("Text=Node 8"));
  }

  private void update(SharedMemory memory, int status, String message) {
    update(memory, status, message, 1);
  }

  /** Runs the command, with this process as the game that answers so many requests. */
  private void update(SharedMemory memory, int status, String message, int requests) {
    int self = Processes.currentId();
    CompletableFuture<Void> answer =
        CompletableFuture.runAsync(
            () ->
                assertTimeoutPreemptively(
                    Duration.ofSeconds(80),
                    () -> {
                      for (int left = requests; left > 0; left--) {
                        Optional<Mapping> open;
                        while ((open = memory.open("SunriseStudio.Command." + self))
                            .filter(mapping -> mapping.getOrdered(24) != mapping.getOrdered(28))
                            .isEmpty()) {
                          Thread.sleep(10);
                        }
                        open.get()
                            .bytes()
                            .putInt(36, status)
                            .putInt(40, self)
                            .put(120, message.getBytes(StandardCharsets.UTF_8));
                        open.get().putOrdered(28, open.get().getOrdered(24));
                      }
                    }));
    run("org.dawnsmith.live.ui.update");
    answer.join();
  }

  private int[] drawn() {
    for (int round = 0; round < 2 && live.isAttached(); round++) {
      var polled = new AtomicBoolean();
      Runnable stop = live.polled().listen(ignored -> polled.set(true));
      waitUntil("the link has been polled", polled::get);
      stop.run();
      settle();
    }
    waitUntil("the view is drawn", viewport::isSettled);
    Picture picture = viewport.picture();
    return IntStream.range(0, picture.width() * picture.height())
        .map(i -> picture.rgb(i % picture.width(), i / picture.width()))
        .toArray();
  }

  private void click(Vec3 point) {
    Pixel pixel = viewport.camera().project(point).orElseThrow();
    for (int type : List.of(SWT.MouseDown, SWT.MouseUp)) {
      var event = new Event();
      event.x = (int) pixel.x();
      event.y = (int) pixel.y();
      event.button = 1;
      viewport.canvas().notifyListeners(type, event);
    }
  }

  private Control show(String id) throws PartInitException {
    return (Control) page.showView(id).getSite().getService(MPart.class).getWidget();
  }

  private void press(String tip) {
    ToolItem item =
        controls(view, ToolBar.class).stream()
            .flatMap(bar -> Stream.of(bar.getItems()))
            .filter(each -> tip.equals(each.getToolTipText()))
            .findFirst()
            .orElseThrow();
    waitUntil(tip + " is enabled", item::getEnabled);
    item.setSelection(!item.getSelection());
    item.notifyListeners(SWT.Selection, new Event());
  }

  private static List<String> rowsOf(Table table) {
    return Stream.of(table.getItems())
        .map(item -> item.getText(0) + "=" + item.getText(1))
        .toList();
  }

  private static long differing(int[] one, int[] other) {
    return IntStream.range(0, one.length)
        .filter(
            i ->
                Math.abs((one[i] >> 16 & 0xFF) - (other[i] >> 16 & 0xFF))
                        + Math.abs((one[i] & 0xFF) - (other[i] & 0xFF))
                    > 8)
        .count();
  }
}
