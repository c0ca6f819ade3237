package org.dawnsmith.ui.tests.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.operations.Coordinate;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.live.ui.internal.edit.EditHandler;
import org.dawnsmith.live.ui.internal.edit.GameConsole;
import org.dawnsmith.live.ui.internal.edit.GameHandler;
import org.dawnsmith.live.ui.internal.edit.GameRuns;
import org.dawnsmith.live.ui.internal.edit.LiveEdit;
import org.dawnsmith.live.ui.internal.edit.StopHandler;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.simulator.internal.Simulation;
import org.dawnsmith.simulator.internal.link.GameEnvironment;
import org.dawnsmith.simulator.internal.window.GameWindow;
import org.dawnsmith.ui.internal.Injection;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LiveEditIT extends IdeTestCase {
  private final LiveEdit edit = Injection.make(LiveEdit.class);
  private final int earlierOutput = Injection.make(GameConsole.class).text().length();
  private int port;

  @BeforeEach
  void turnOnAtAPortOfOurOwn() throws IOException {
    try (var probe = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = probe.getLocalPort();
    }
    focus.choose(session.resource());
    assertFalse(edit.isOn());
    assertFalse(
        PlatformUI.getWorkbench()
            .getService(ICommandService.class)
            .getCommand(GameHandler.STEP)
            .isEnabled());
    run("org.dawnsmith.live.ui.runSettings");
    settle();
    Shell dialog =
        Stream.of(Display.getCurrent().getShells())
            .filter(shell -> shell.getText().equals("Run Settings"))
            .findFirst()
            .orElseThrow();
    List<Text> fields = controls(dialog, Text.class).stream().filter(Text::getEditable).toList();
    fields.get(1).setText("--headless --seconds 120");
    fields.get(2).setText(Integer.toString(port));
    dialog.getDefaultButton().notifyListeners(SWT.Selection, new Event());
    settle();
    run(EditHandler.LINK);
    waitUntil("the link listens", () -> edit.link().isPresent());
    assertEquals(port, edit.link().orElseThrow().port());
  }

  @AfterEach
  void turnOff() {
    if (edit.isEditing()) {
      run(EditHandler.MODE);
    }
    edit.turnOff();
    Injection.make(GameRuns.class).stop();
    settle();
  }

  @Test
  void aDragInTheGameMovesTheMapEditorsObjectAndTheReverse() {
    RowKey crate = sample.landmarks().crate();
    MapDocument document = Navigation.openMap(session, sample.map(), "Map");
    waitUntil(
        "the map is loaded",
        () -> document.content().isPresent() && MapEditor.viewportOf(document).isPresent());
    Viewport viewport = MapEditor.viewportOf(document).orElseThrow();
    Scene shown = document.content().orElseThrow().scene();
    Vec3 start = position(shown, crate);
    Vec3 middle = shown.extent(shown.find(crate)[0]).center();
    viewport.setCamera(viewport.camera().facing(90, -60).aimedAt(middle, 7));
    run(EditHandler.MODE);

    try (var game =
        new Simulation(
            Installation.open(sample.game()),
            Optional.empty(),
            GameEnvironment.UNLINKED,
            line -> {},
            Progress.none())) {
      game.link(port);
      Canvas window = GameWindow.open(game, Display.getCurrent(), () -> false);
      try {
        Scene played = game.world().level().scene();
        waitUntil(
            "the game looks from the editor's camera",
            () ->
                game.isEditing()
                    && game.world().camera().view().eye().minus(viewport.camera().eye()).length()
                        < 0.01);
        Camera camera = game.world().camera().view();
        pointer(window, SWT.MouseDown, camera.project(middle).orElseThrow());
        for (int type : new int[] {SWT.MouseMove, SWT.MouseUp}) {
          pointer(window, type, camera.project(middle.plus(new Vec3(1.5f, 0, 0))).orElseThrow());
        }

        waitUntil(
            "the viewport's crate has moved", () -> position(shown, crate).x() > start.x() + 1);
        assertEquals(
            position(played, crate),
            savedManifest().edits().get(crate.toString()).values().position());
        assertEquals(List.of(crate), document.selected().objects());

        session.undo();
        waitUntil("the game's crate is back", () -> position(played, crate).equals(start));
        session.perform(Coordinate.set(List.of(crate), Map.of(Coordinate.Z, 9f)));
        document.select(MapSelection.of(Members.of(sample.landmarks().bollard()), shown));
        waitUntil(
            "the game follows",
            () ->
                position(played, crate).z() == 9
                    && game.linked()
                        .orElseThrow()
                        .selection()
                        .equals(List.of(sample.landmarks().bollard())));

        game.world().camera().put(camera.movedBy(new Vec3(0, 0, 20)));
        run(GameHandler.CAMERA);
        waitUntil(
            "the editor looks from the game's camera",
            () -> viewport.camera().eye().z() > camera.eye().z() + 19);
        run(GameHandler.DIAGNOSTICS);
        waitUntil(
            "the log is open", () -> page.getActiveEditor().getTitle().startsWith("diagnostics-"));
      } finally {
        window.getShell().dispose();
      }
    }
  }

  @Test
  void runLaunchesTheSimulatedGameAndAChangeThatCannotBePushedRelaunchesIt() {
    run(EditHandler.RUN);
    waitUntil(
        "the game is connected",
        () -> edit.live().isPresent() && count("ev=mod result=loaded") == 1);
    waitUntil("the status bar knows of the game", () -> statusBarSays("Game: live"));

    session.perform(
        ModSettings.change(
            mod ->
                mod.orElseThrow()
                    .withSettings(
                        Stream.concat(
                                mod.get().settings().stream(),
                                Stream.of(
                                    new ModDetails.Setting("extra", SettingType.INT, "1", null)))
                            .toList())));
    waitUntil("the game's refusal is reported", () -> count("did not apply this.extra = 1") == 1);
    session.undo();
    waitUntil(
        "the game is back", () -> edit.live().isPresent() && count("ev=mod result=loaded") == 2);
    assertEquals(1, count("so it needs a restart"));

    run(StopHandler.ID);
    waitUntil(
        "the game has ended",
        () -> !Injection.make(GameRuns.class).isRunning() && edit.live().isEmpty());
    waitUntil("both stops are told", () -> count("The game was stopped") == 2);
    assertEquals(0, count("ended with code"));
    waitUntil("the status bar knows of the end", () -> statusBarSays("Game: not attached"));
  }

  private boolean statusBarSays(String text) {
    return controls(page.getWorkbenchWindow().getShell(), CLabel.class).stream()
        .anyMatch(label -> text.equals(label.getText()));
  }

  private long count(String part) {
    return Injection.make(GameConsole.class)
        .text()
        .substring(earlierOutput)
        .lines()
        .filter(line -> line.contains(part))
        .count();
  }

  private static Vec3 position(Scene scene, RowKey key) {
    return scene.pose(scene.find(key)[0]).position();
  }

  private static void pointer(Canvas canvas, int type, Pixel pixel) {
    var event = new Event();
    event.button = 1;
    event.x = Math.round(pixel.x());
    event.y = Math.round(pixel.y());
    canvas.notifyListeners(type, event);
  }
}
