package org.dawnsmith.ui.tests.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.live.ui.internal.Live;
import org.dawnsmith.live.ui.internal.edit.GameConsole;
import org.dawnsmith.live.ui.internal.edit.GameLaunch;
import org.dawnsmith.live.ui.internal.edit.GameRuns;
import org.dawnsmith.live.ui.internal.edit.LiveEdit;
import org.dawnsmith.live.ui.internal.edit.PlayFromHereHandler;
import org.dawnsmith.live.ui.internal.edit.StopHandler;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.ui.internal.Injection;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** With a simulated game in a process of its own, and no switch touched. */
class OneButtonIT extends IdeTestCase {
  /** It holds the spawn, so that the player stays where it starts. */
  private static final String SCRIPT =
      """
      return {
        on_start = function(context) context:hold_spawn{ active = true } end,
        on_load = function(context) context:set_variable("saved", "%s") end,
      }
      """;

  private final Live live = Injection.make(Live.class);
  private final GameRuns runs = Injection.make(GameRuns.class);
  private final int earlierOutput = Injection.make(GameConsole.class).text().length();
  private final Set<String> states = new LinkedHashSet<>();
  private CLabel status;

  @AfterEach
  void stopTheGame() throws CoreException {
    runs.stop();
    waitUntil("the game has ended", () -> !runs.isRunning());
    GameRuns.configuration(session).delete();
    page.resetPerspective();
  }

  @Test
  void playFromHereStartsAtTheCameraAttachesAndReloadsWhatIsSaved() throws CoreException {
    ILaunchConfigurationWorkingCopy settings = GameRuns.configuration(session).getWorkingCopy();
    settings.setAttribute(GameLaunch.ARGUMENTS, "--headless --seconds 120");
    settings.doSave();
    Path controller =
        Folders.write(
            session.folder().resolve("scripts/lamp_oil/lamp_oil.lua"), SCRIPT.formatted("never"));
    session.resource().refreshLocal(IResource.DEPTH_INFINITE, null);
    MapDocument map = Navigation.openMap(session, sample.map(), "Map");
    waitUntil(
        "the map is loaded",
        () -> map.content().isPresent() && MapEditor.viewportOf(map).isPresent());
    Viewport viewport = MapEditor.viewportOf(map).orElseThrow();
    viewport.setCamera(
        viewport.camera().movedBy(new Vec3(-12, 3, 20).minus(viewport.camera().eye())));

    status = statusLabel();
    waitUntil("there is nothing to stop", () -> !canStop());
    run(PlayFromHereHandler.ID);
    waitUntil("the run has begun", () -> runs.isOf(session));
    // A map that follows a game draws without a pause, which is slow without a graphics card.
    page.closeAllEditors(false);
    waitUntil("the mod is installed", () -> noteState() && output().contains("Installed"));
    save(controller, "while_loading");
    waitUntil("the game has it", () -> noteState() && output().contains("while_loading"));

    waitUntil("the player is mirrored", () -> live.state().player().isPresent());
    Vec3 feet = live.state().player().orElseThrow();
    assertEquals(-12, feet.x(), 0.01);
    assertEquals(3, feet.y(), 0.01);
    assertTrue(feet.z() < 5, feet::toString);
    assertFalse(Injection.make(LiveEdit.class).isOn());
    live.detach();
    assertEquals("Game: running", status.getText());
    assertTrue(
        states.contains("Game: live") && !states.contains("Game: not attached"), states::toString);

    assertTrue(canStop());
    run(StopHandler.ID);
    waitUntil("the end is told", () -> output().contains("The game was stopped"));
    assertFalse(output().contains("with code"), this::output);
    waitUntil("Stop is grey again", () -> !canStop());
  }

  @Test
  void stopCancelsARunThatHasNotLaunchedItsGame() {
    Job.getJobManager().suspend();
    try {
      runs.run(session, Optional.empty());
      runs.stop();
    } finally {
      Job.getJobManager().resume();
    }

    waitUntil("the run has ended", () -> !runs.isStarting());
    assertFalse(runs.isRunning() || live.isAttached());
    assertFalse(output().contains("Installed"), this::output);
  }

  @Test
  void playFromHereIsRefusedForAnotherProgramBeforeAnythingIsStopped() throws CoreException {
    ILaunchConfigurationWorkingCopy settings = GameRuns.configuration(session).getWorkingCopy();
    settings.setAttribute(GameLaunch.PROGRAM, "destiny2.exe");
    settings.doSave();

    run(PlayFromHereHandler.ID);

    waitUntil(
        "the refusal shows",
        () ->
            Stream.of(Display.getCurrent().getShells())
                .flatMap(shell -> controls(shell, Label.class).stream())
                .anyMatch(label -> label.getText().startsWith("Only the simulated game")));
    assertFalse(runs.isOf(session));
  }

  private void save(Path script, String mark) {
    ScriptFile.show(script, 1);
    var editor = (ITextEditor) page.getActiveEditor();
    editor.getDocumentProvider().getDocument(editor.getEditorInput()).set(SCRIPT.formatted(mark));
    page.saveEditor(editor, false);
  }

  private boolean canStop() {
    return controls(page.getWorkbenchWindow().getShell(), ToolBar.class).stream()
        .flatMap(bar -> Stream.of(bar.getItems()))
        .filter(item -> "Stop".equals(item.getToolTipText()))
        .findFirst()
        .orElseThrow()
        .getEnabled();
  }

  private boolean noteState() {
    states.add(status.getText());
    return true;
  }

  private CLabel statusLabel() {
    return controls(page.getWorkbenchWindow().getShell(), CLabel.class).stream()
        .filter(label -> label.getText() != null && label.getText().startsWith("Game: "))
        .findFirst()
        .orElseThrow();
  }

  private String output() {
    return Injection.make(GameConsole.class).text().substring(earlierOutput);
  }
}
