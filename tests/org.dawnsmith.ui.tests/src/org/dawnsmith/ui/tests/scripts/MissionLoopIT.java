package org.dawnsmith.ui.tests.scripts;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.live.internal.link.Transports;
import org.dawnsmith.live.ui.internal.Live;
import org.dawnsmith.live.ui.internal.UpdateHandler;
import org.dawnsmith.lua.ui.internal.LogConsole;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.simulator.internal.Simulation;
import org.dawnsmith.simulator.internal.link.GameEnvironment;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Injection;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.TextConsole;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * An author's round between script, map and game. The simulated game runs on a thread here, and the
 * IDE reaches it only through the link.
 */
class MissionLoopIT extends IdeTestCase {
  private final AtomicBoolean stop = new AtomicBoolean();
  private CompletableFuture<Void> running = CompletableFuture.completedFuture(null);
  private volatile Simulation game;

  @AfterEach
  void detach() {
    Injection.make(Live.class).detach();
    stopGame();
    page.hideView(page.findView(IConsoleConstants.ID_CONSOLE_VIEW));
  }

  @Test
  void fromAScriptToItsTriggerAndBackIntoTheRunningGame() {
    startGame();
    RowKey trigger = sample.landmarks().trigger();
    Box installed = volumeInGame(trigger);
    Typist typist = Typist.open(session);

    typist.follow("Slot.PT_PIER");
    waitUntil(
        "the trigger is selected",
        () ->
            focus
                .map()
                .filter(
                    map -> map.content().isPresent() && map.selected().equals(Members.of(trigger)))
                .isPresent());
    widen(installed.min().x());
    stopGame();
    run("org.dawnsmith.ui.installMod");
    startGame();
    assertEquals(installed.min().x() - 2, volumeInGame(trigger).min().x());

    Injection.make(Live.class).attach(session, Transports.firstReloader());
    run(LuaUi.BUNDLE + ".showLog");
    waitUntil("the game is attached", () -> Injection.make(Live.class).state().world().isPresent());
    page.activate(typist.editor());
    typist
        .after("function program.on_event_timer_elapsed(context, state, event)")
        .type(
            "\ncontext:set_variable(\"ticks\", (state:variable(\"ticks\") or 0) + 1)\ncontext:start_timer(\"tick\", 1)");
    typist
        .after("function program.on_load(context, state)")
        .type("\ncontext:start")
        .choose(ISourceViewer.CONTENTASSIST_PROPOSALS, "start_timer(");

    typist.type("\"tick\", 1");
    page.saveEditor(typist.editor(), false);
    waitUntil("the game runs the new script", () -> variable("ticks") > 0);
    assertEquals(1, variable("reloads"));

    typist.after("local Slot = mission.Slot").type("\nerror(\"no wick\")");
    page.saveEditor(typist.editor(), false);
    IFile file = session.resource().getFile(Typist.CONTROLLER);
    waitUntil(
        "the game has refused it",
        () ->
            assertDoesNotThrow(
                        () ->
                            file.findMarkers(
                                UpdateHandler.SCRIPT_ERROR, false, IResource.DEPTH_ZERO))
                    .length
                == 1);
    assertOldProgramRuns();
    followsTheLogToLine(typist, "error(\"no wick\")");

    typist.after("error(\"no wick\")").type(" = 1");
    page.saveEditor(typist.editor(), false);
    waitUntil(
        "the error is listed",
        () ->
            assertDoesNotThrow(
                    () ->
                        file.findMaxProblemSeverity(Ids.PROBLEM_MARKER, true, IResource.DEPTH_ZERO))
                == IMarker.SEVERITY_ERROR);
    assertOldProgramRuns();
    assertFalse(
        Folders.text(
                sample
                    .game()
                    .resolve("bin/x64/Sunrise/mods/dawnsmith.harbour_tour")
                    .resolve(Typist.CONTROLLER))
            .contains("wick\") = 1"));
  }

  private void widen(float minimum) {
    Supplier<Optional<Text>> field =
        () ->
            controls(page.getWorkbenchWindow().getShell(), Text.class).stream()
                .filter(text -> text.getText().equals(Float.toString(minimum)))
                .findFirst();
    waitUntil("the Inspector shows the bounds", () -> field.get().isPresent());
    Text text = field.get().orElseThrow();
    text.setText(Float.toString(minimum - 2));
    text.notifyListeners(SWT.DefaultSelection, new Event());
    settle();
  }

  private void assertOldProgramRuns() {
    settle();
    long ticks = variable("ticks");
    waitUntil("the old program goes on", () -> variable("ticks") > ticks);
    assertEquals(1, variable("reloads"));
  }

  private void followsTheLogToLine(Typist typist, String line) {
    var console =
        (TextConsole)
            Stream.of(ConsolePlugin.getDefault().getConsoleManager().getConsoles())
                .filter(LogConsole.class::isInstance)
                .findFirst()
                .orElseThrow();
    waitUntil("the log has a link", () -> console.getHyperlinks().length > 0);
    typist.after("return program");
    console.getHyperlinks()[0].linkActivated();
    assertEquals(typist.text().indexOf(line), typist.widget().getCaretOffset());
  }

  private void startGame() {
    stop.set(false);
    game = null;
    running =
        CompletableFuture.runAsync(
            () -> {
              try (var simulation =
                  new Simulation(
                      Installation.open(sample.game()),
                      Optional.of(sample.mission()),
                      GameEnvironment.installed(),
                      line -> {},
                      Progress.none())) {
                simulation.clock().setSpeed(0.2);
                game = simulation;
                simulation.runUntil(stop::get);
              }
            },
            task -> Thread.ofPlatform().start(task));
    waitUntil("the game has started", () -> game != null || running.isDone());
    running.getNow(null);
  }

  private void stopGame() {
    stop.set(true);
    running.join();
  }

  private Box volumeInGame(RowKey trigger) {
    return inGame(
        () ->
            game.world()
                .level()
                .scene()
                .volume(game.world().level().scene().find(trigger)[0])
                .orElseThrow());
  }

  private long variable(String name) {
    return inGame(() -> (Long) game.mission().state().variables().getOrDefault(name, 0L));
  }

  private <T> T inGame(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, game::post)
        .orTimeout(60, TimeUnit.SECONDS)
        .join();
  }
}
