package org.dawnsmith.ui.tests.debug;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.debug.ui.internal.FaultMarker;
import org.dawnsmith.debug.ui.internal.ScriptDebugger;
import org.dawnsmith.debug.ui.internal.model.ScriptThread;
import org.dawnsmith.debug.ui.internal.steps.StepsView;
import org.dawnsmith.debug.ui.internal.trace.TraceView;
import org.dawnsmith.live.ui.internal.edit.EditHandler;
import org.dawnsmith.live.ui.internal.edit.GameLaunch;
import org.dawnsmith.live.ui.internal.edit.GameRuns;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.lua.ui.internal.ScriptWorkspace;
import org.dawnsmith.ui.internal.Injection;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.TextConsole;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** With a simulated game in a process of its own, as Run starts it. */
class DebuggerIT extends IdeTestCase {
  private static final String CONTROLLER =
      """
      local lamps = require("lamp_oil.lamps")
      local program = {}

      function program.on_start(context, state)
        local wanted = 3
        local lit = lamps.light(wanted)
        context:set_variable("lit", lit)
        context:set_variable("flow.tour.step.pier", 2)
        context:set_variable("flow.tour.step.market", 1) for n = 1, 30 do context:set_variable("n", n) end
      end

      function program.on_event_phase_entered(context, state, event)
        lamps.light(event.phase == 7 and {} or 1)
      end

      function program.unused()
        local flow = require("lib.flow")
        return flow.new { key = "tour", steps = {
          { id = "pier" },
          { id = "market", after = { "pier" } },
        } }
      end

      return program
      """;
  private static final String LAMPS =
      """
      local lamps = {}
      function lamps.light(count)
        return count * 2
      end
      return lamps
      """;

  private static final String LIT = "set_variable  lit  6";

  private final ScriptDebugger debugger = Injection.make(ScriptDebugger.class);

  @AfterEach
  void stopTheGame() throws CoreException {
    Injection.make(GameRuns.class).stop();
    waitUntil("the game has ended", () -> debugger.thread().isEmpty());
    GameRuns.configuration(session).delete();
    page.resetPerspective();
  }

  @Test
  void stopsAtABreakpointReadsAVariableGoesOnAndMarksTheErrorOfAnInjectedEvent()
      throws IOException, CoreException {
    Path controller = write("lamp_oil.lua", CONTROLLER);
    write("lamps.lua", LAMPS);
    ScriptFile.show(controller, 6);
    settle();
    run("org.dawnsmith.debug.ui.toggleBreakpoint");
    launch();

    waitForPause("lamp_oil.lua", 6);
    waitUntil("the Variables view shows the local", () -> "3".equals(variable("wanted")));
    assertEquals(
        "3\nas on_start sees it",
        Injection.make(ScriptWorkspace.class)
            .pausedValues()
            .describe(controller, List.of("wanted"))
            .orElseThrow());
    assertMenusHaveNoLeftovers();
    run("org.eclipse.debug.ui.commands.StepInto");
    waitForPause("lamps.lua", 3);
    assertEquals(
        List.of("light", "on_start"),
        debugger.thread().orElseThrow().frames().stream().map(frame -> frame.getName()).toList());
    run("org.eclipse.debug.ui.commands.StepReturn");
    waitForPause("lamp_oil.lua", 7);
    waitUntil("the Variables view shows the result", () -> "6".equals(variable("lit")));
    run("org.eclipse.debug.ui.commands.Resume");
    waitUntil(
        "the callback has returned",
        () -> debugger.mission().orElseThrow().record().kept().variables().containsKey("n"));

    Control trace = view(TraceView.ID);
    Table rows = controls(trace, Table.class).getFirst();
    waitUntil("the trace, hidden until now, is at its end", () -> rows.getTopIndex() > 20);
    waitUntil("the trace has the variable", () -> rowOf(rows, LIT) >= 0);
    assertEquals("lamp_oil.lua:7", rows.getItem(rowOf(rows, LIT)).getText(2));
    page.closeAllEditors(false);
    rows.select(rowOf(rows, LIT));
    rows.notifyListeners(SWT.DefaultSelection, new Event());
    assertTrue(isShowing("lamp_oil.lua", 7));
    assertStepsLight();

    debugger.thread().orElseThrow().suspend();
    inject(trace);
    waitForPause("lamp_oil.lua", 13);
    run("org.eclipse.debug.ui.commands.Resume");
    waitUntil("the error is marked", () -> markers().length == 1);
    IMarker marker = markers()[0];
    assertEquals(
        "scripts/lamp_oil/lamps.lua", marker.getResource().getProjectRelativePath().toString());
    assertEquals(3, marker.getAttribute(IMarker.LINE_NUMBER));
    assertEquals(
        "attempt to perform arithmetic on a table value (local 'count')"
            + " (in light at lamps.lua:3, from on_event_phase_entered at lamp_oil.lua:13)",
        marker.getAttribute(IMarker.MESSAGE));
    assertFalse(debugger.thread().orElseThrow().isSuspended());

    waitUntil(
        "nothing can be injected",
        () -> !controls(trace, ToolBar.class).getLast().getItem(0).isEnabled());

    controls(trace, Text.class).getFirst().setText("ARITHMETIC");
    waitUntil("the filter leaves the error", () -> rows.getItemCount() == 1);
    assertEquals("lamps.lua:3", rows.getItem(0).getText(2));
    write("lamps.lua", LAMPS.replace("count * 2", "0"));
    run("org.dawnsmith.live.ui.update");
    waitUntil("the reload removes the marker", () -> markers().length == 0);
  }

  @Test
  void anotherProgramRunsWithoutTheDebuggerAndWritesToTheConsole() throws CoreException {
    ILaunchConfigurationWorkingCopy settings = GameRuns.configuration(session).getWorkingCopy();
    settings.setAttribute(
        GameLaunch.PROGRAM, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    settings.setAttribute(GameLaunch.ARGUMENTS, "--no-such-wick");
    settings.doSave();

    run(EditHandler.RUN);

    waitUntil(
        "the console has the program's complaint and its end",
        () ->
            Stream.of(ConsolePlugin.getDefault().getConsoleManager().getConsoles())
                .map(console -> ((TextConsole) console).getDocument().get())
                .anyMatch(text -> text.contains("no-such-wick") && text.contains("with code 1")));
    waitUntil("the run has ended", () -> !Injection.make(GameRuns.class).isRunning());
    assertEquals(Optional.empty(), debugger.thread());
  }

  private void assertMenusHaveNoLeftovers() {
    assertEquals(
        List.of("&File", "&Edit", "&Navigate", "Se&arch", "&Mod", "&Window", "&Help"),
        Stream.of(page.getWorkbenchWindow().getShell().getMenuBar().getItems())
            .map(MenuItem::getText)
            .toList());
    assertEquals(
        List.of(
            "Copy Stack",
            "Step Into",
            "Step Over",
            "Step Return",
            "Resume",
            "Suspend",
            "Terminate"),
        debugMenu());
  }

  private List<String> debugMenu() {
    Menu menu = controls(view(IDebugUIConstants.ID_DEBUG_VIEW), Tree.class).getFirst().getMenu();
    menu.notifyListeners(SWT.Show, new Event());
    List<String> texts =
        Stream.of(menu.getItems())
            .map(item -> item.getText().replaceAll("&|\t.*", ""))
            .filter(text -> !text.isEmpty())
            .toList();
    menu.notifyListeners(SWT.Hide, new Event());
    return texts;
  }

  private Path write(String name, String text) throws IOException, CoreException {
    Path file = Files.writeString(sample.project().resolve("scripts/lamp_oil/" + name), text);
    session.resource().refreshLocal(IResource.DEPTH_INFINITE, null);
    return file;
  }

  private void launch() throws CoreException {
    ILaunchConfigurationWorkingCopy settings = GameRuns.configuration(session).getWorkingCopy();
    settings.setAttribute(GameLaunch.ARGUMENTS, "--headless --seconds 120");
    settings.doSave();
    run(EditHandler.RUN);
  }

  private void waitForPause(String file, int line) {
    waitUntil(
        "the script is paused and shown at " + file + ":" + line,
        () ->
            debugger
                    .thread()
                    .map(ScriptThread::frames)
                    .filter(
                        frames -> !frames.isEmpty() && frames.getFirst().getLineNumber() == line)
                    .isPresent()
                && page.findView(IDebugUIConstants.ID_VARIABLE_VIEW) != null
                && isShowing(file, line));
  }

  private boolean isShowing(String file, int line) {
    return page.getActiveEditor() instanceof ITextEditor editor
        && editor.getTitle().equals(file)
        && editor.getSelectionProvider().getSelection() instanceof ITextSelection caret
        && caret.getStartLine() + 1 == line;
  }

  private String variable(String name) {
    Tree tree = controls(view(IDebugUIConstants.ID_VARIABLE_VIEW), Tree.class).getFirst();
    return Stream.of(tree.getItems())
        .filter(item -> item.getText(0).equals(name))
        .map(item -> item.getText(1))
        .findFirst()
        .orElse(null);
  }

  private void assertStepsLight() {
    Control steps = view(StepsView.ID);
    Combo choice = controls(steps, Combo.class).getFirst();
    waitUntil("the graph is read", () -> choice.getText().equals("tour in lamp_oil.lua"));
    Canvas canvas = controls(steps, Canvas.class).getFirst();
    waitUntil(
        "the pointer finds one step finished and the next one current",
        () ->
            IntStream.range(0, 200)
                .mapToObj(y -> tipAt(canvas, y))
                .distinct()
                .toList()
                .equals(
                    List.of(
                        "",
                        "pier: finished\nlamp_oil.lua:19",
                        "market: current\nlamp_oil.lua:20")));
  }

  private static String tipAt(Canvas canvas, int y) {
    var pointer = new Event();
    pointer.x = canvas.getSize().x / 2;
    pointer.y = y;
    canvas.notifyListeners(SWT.MouseMove, pointer);
    return canvas.getToolTipText() == null ? "" : canvas.getToolTipText();
  }

  /** First with a field that is refused, which leaves the dialog open. */
  private static void inject(Control trace) {
    controls(trace, ToolBar.class).getLast().getItem(0).notifyListeners(SWT.Selection, new Event());
    Shell dialog =
        Stream.of(Display.getCurrent().getShells())
            .filter(shell -> shell.getText().equals("Inject an Event"))
            .findFirst()
            .orElseThrow();
    Combo event = controls(dialog, Combo.class).getFirst();
    event.select(event.indexOf("phase_entered"));
    event.notifyListeners(SWT.Selection, new Event());
    Text phase =
        controls(dialog, Text.class).stream()
            .filter(field -> field.getToolTipText().equals("phase"))
            .findFirst()
            .orElseThrow();
    phase.setText("seven");
    dialog.getDefaultButton().notifyListeners(SWT.Selection, new Event());
    waitUntil(
        "the dialog says why not",
        () ->
            controls(dialog, Label.class).stream()
                .anyMatch(label -> label.getText().contains("seven")));
    phase.setText("7");
    dialog.getDefaultButton().notifyListeners(SWT.Selection, new Event());
    waitUntil("the dialog has closed", dialog::isDisposed);
  }

  private static int rowOf(Table rows, String text) {
    return IntStream.range(0, rows.getItemCount())
        .filter(row -> rows.getItem(row).getText(1).equals(text))
        .findFirst()
        .orElse(-1);
  }

  private IMarker[] markers() {
    return assertDoesNotThrow(
        () -> session.resource().findMarkers(FaultMarker.TYPE, false, IResource.DEPTH_INFINITE));
  }

  private Control view(String id) {
    return (Control)
        assertDoesNotThrow(() -> page.showView(id)).getSite().getService(MPart.class).getWidget();
  }
}
