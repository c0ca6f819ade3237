package org.dawnsmith.ui.tests.scripts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.lua.ui.internal.LogTail;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.lua.ui.internal.Recovery;
import org.dawnsmith.lua.ui.internal.ScriptWorkspace;
import org.dawnsmith.lua.ui.internal.editor.LuaEditor;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Injection;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.dawnsmith.ui.tests.views.Widgets;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

class ScriptEditorIT extends IdeTestCase {
  private static final String COMMAND = LuaUi.BUNDLE + ".";

  @Test
  void helpsWhileTypingAndNeverWaitsForTheCheck() throws Exception {
    Typist typist = Typist.open(session);
    // Checks take turns on this lock, so the UI thread would stop here if it ran one.
    var held = new CompletableFuture<Void>();
    var released = new CompletableFuture<Void>();
    Thread.ofPlatform()
        .start(
            () -> {
              synchronized (Injection.make(ScriptWorkspace.class).of(session).scripts()) {
                held.complete(null);
                released.orTimeout(60, TimeUnit.SECONDS).exceptionally(late -> null).join();
              }
            });
    held.join();
    typist
        .after("function program.on_start(context, state)")
        .type("\nfor k in pairs({}) do\nerror(\"(\")\nend");
    waitUntil(
        "a check is waiting",
        () ->
            Stream.of(Job.getJobManager().find(BackgroundTask.FAMILY))
                .anyMatch(
                    job -> job.getName().equals("Check script") && job.getState() == Job.RUNNING));
    assertTrue(
        typist.text().contains("state)\n  for k in pairs({}) do\n    error(\"(\")\n  end\n"),
        typist::text);
    assertEquals(List.of(), typist.squiggles());
    assertTrue(released.complete(null));

    waitUntil("pairs is marked", () -> typist.squiggles().equals(List.of("pairs")));
    typist.after("in pai").choose(ISourceViewer.QUICK_ASSIST, "Change to 'ipairs'");
    waitUntil(
        "nothing is marked",
        () -> typist.text().contains("in ipairs(") && typist.squiggles().isEmpty());

    typist
        .after("error(\"(\")")
        .type("\nwhi")
        .choose(ISourceViewer.CONTENTASSIST_PROPOSALS, "while - ");
    assertTrue(typist.text().contains("    while condition do\n      \n    end\n"), typist::text);
    typist.type("" + SWT.ESC).after("error(");
    run(COMMAND + "toggleComment");
    assertTrue(typist.text().contains("    -- error("));
    int comment = typist.text().indexOf("-- error(");
    assertEquals(
        typist.widget().getStyleRangeAtOffset(0).foreground,
        typist.widget().getStyleRangeAtOffset(comment + 6).foreground);
    run(COMMAND + "toggleComment");
    assertTrue(typist.text().contains("do\n    error("));

    typist.after("local function ar");
    inDialog(dialog -> controls(dialog, Text.class).getFirst().setText("ready"));
    run(COMMAND + "rename");
    assertEquals(
        List.of(false, 3),
        List.of(typist.text().contains(" arm("), typist.text().split("ready\\(", -1).length - 1));
    typist.after("local function rea");
    run(COMMAND + "references");
    waitUntil(
        "the references are listed",
        () ->
            Stream.of(NewSearchUI.getQueries())
                .anyMatch(
                    query -> query.getSearchResult().getLabel().equals("'ready': 3 references")));
    page.hideView(page.findView(NewSearchUI.SEARCH_VIEW_ID));

    page.activate(typist.editor());
    typist.after("Slot.PT_PI");
    run(COMMAND + "definition");
    var sdk = (LuaEditor) page.getActiveEditor();
    assertEquals("PT_PIER", sdk.viewer().getTextWidget().getSelectionText());
    assertFalse(sdk.isEditable());
  }

  @Test
  void linksScriptsAndObjectsBothWays() {
    Typist typist = Typist.open(session);
    // GTK sends this, without a type of data, before each drop. It must not reach the error log.
    ((DropTarget) typist.widget().getData(DND.DROP_TARGET_KEY))
        .notifyListeners(DND.DragLeave, Widgets.dropEvent());
    assertTrue(
        typist.hover("Slot.O_LAMP_OIL").contains("Lamp oil on Gullhaven at -20.3 6.4"),
        () -> typist.hover("Slot.O_LAMP_OIL"));

    typist.follow("spawn_set_hash = 0x2");
    MapDocument map = focus.map().orElseThrow();
    waitUntil(
        "both spawn points are selected",
        () -> map.content().isPresent() && map.selected().objects().size() == 2);
    assertTrue(
        map.selected().objects().stream()
            .allMatch(key -> key.layout().equals(LayoutIds.SPAWN_POINT)));

    MapDocument mission = Navigation.openMap(session, sample.mission(), "Mission");
    mission.goTo(Members.of(sample.landmarks().supplies()));
    Shell window = page.getWorkbenchWindow().getShell();
    int line =
        1 + (int) typist.text().lines().takeWhile(text -> !text.contains("O_SUPPLIES")).count();
    Supplier<Optional<Link>> use =
        () ->
            controls(window, Link.class).stream()
                .filter(link -> link.getText().equals("<a>lamp_oil.lua:" + line + "</a>"))
                .findFirst();
    waitUntil("the Inspector lists the line", () -> use.get().isPresent());
    run(COMMAND + "copyReference");
    var clipboard = new Clipboard(window.getDisplay());
    assertEquals("mission.Slot.O_SUPPLIES", clipboard.getContents(TextTransfer.getInstance()));
    clipboard.dispose();
    use.get().orElseThrow().notifyListeners(SWT.Selection, new Event());
    assertEquals(
        List.of(typist.editor(), "O_SUPPLIES"),
        List.of(page.getActiveEditor(), typist.widget().getSelectionText()));
  }

  @Test
  void anObjectThatIsDroppedIntoAScriptBecomesItsExpression() {
    Typist typist = Typist.open(session).after("Slot.O_LAMP_OIL");
    String before = typist.text();
    var target = (DropTarget) typist.widget().getData(DND.DROP_TARGET_KEY);
    Event drop = Widgets.dropEvent();
    drop.data = sample.landmarks().crate().toString();
    target.notifyListeners(DND.Drop, drop);
    settle();
    Shell refusal =
        Stream.of(Display.getCurrent().getShells())
            .filter(shell -> shell.getText().equals("Insert Lua Reference"))
            .findFirst()
            .orElseThrow();
    assertTrue(
        controls(refusal, Label.class).stream()
            .anyMatch(label -> label.getText().startsWith("crate_01 on Gullhaven")));
    refusal.close();
    assertFalse(typist.editor().isDirty());
    drop.data = sample.landmarks().supplies().toString();

    target.notifyListeners(DND.Drop, drop);
    waitUntil("the text has changed", () -> !typist.text().equals(before));

    assertEquals(before.replaceFirst("Slot.O_LAMP_OIL", "$0Slot.O_SUPPLIES"), typist.text());
  }

  @Test
  void writesAWorkingControllerAndRecoversItsUnsavedText() throws Exception {
    IFile controller = session.resource().getFile(Typist.CONTROLLER);
    controller.delete(true, null);
    focus.choose(session.resource());
    inDialog(
        dialog -> waitUntil("the mission is offered", () -> dialog.getDefaultButton().isEnabled()));
    run(COMMAND + "newScript");
    var typist = new Typist((LuaEditor) page.getActiveEditor());
    assertEquals(controller, typist.editor().getEditorInput().getAdapter(IFile.class));
    assertTrue(typist.text().contains("require(missions.LAMP_OIL)"));
    assertEquals(List.of(), Mods.LOCAL.check(session.opened().state(), Progress.none()).problems());

    Path file = session.folder().resolve(Typist.CONTROLLER);
    String unsaved = typist.after("local program = {}").type(" -- café").text();
    waitUntil(
        "there is a copy",
        () -> Recovery.find(file).filter(copy -> copy.text().equals(unsaved)).isPresent());
    Recovery.Copy left = Recovery.find(file).orElseThrow();
    page.closeAllEditors(false);
    assertEquals(Optional.empty(), Recovery.find(file));

    // What a crash leaves: the copy, and no editor.
    Recovery.keep(left);
    waitUntil("there is a copy", () -> Recovery.find(file).isPresent());
    new Recovery().earlyStartup();
    waitUntil("the editor is back", () -> page.getActiveEditor() instanceof LuaEditor);
    assertEquals(
        List.of(unsaved, true),
        List.of(
            new Typist((LuaEditor) page.getActiveEditor()).text(),
            page.getActiveEditor().isDirty()));
    page.saveAllEditors(false);
    assertEquals(
        List.of(unsaved, Optional.empty()), List.of(Files.readString(file), Recovery.find(file)));
  }

  @Test
  void followsALogThroughHalfLinesAndANewStart() throws IOException {
    Path log = sample.game().resolve("sunrise.log");
    var tail = new LogTail(log);
    assertEquals("", tail.read());
    Files.writeString(log, "one\ntw");
    assertEquals("one\n", tail.read());
    Files.writeString(log, "o\n", StandardOpenOption.APPEND);
    assertEquals(List.of("two\n", ""), List.of(tail.read(), tail.read()));
    Files.writeString(log, "a new and longer log\n");
    assertEquals("a new and longer log\n", tail.read());
  }

  /** Fills in the next dialog that opens, and presses its default button. */
  private static void inDialog(Consumer<Shell> fill) {
    Display.getCurrent()
        .timerExec(
            20,
            () ->
                Stream.of(Display.getCurrent().getShells())
                    .filter(
                        shell ->
                            shell.isVisible()
                                && shell.getData() instanceof org.eclipse.jface.dialogs.Dialog)
                    .findFirst()
                    .ifPresentOrElse(
                        dialog -> {
                          fill.accept(dialog);
                          dialog.getDefaultButton().notifyListeners(SWT.Selection, new Event());
                        },
                        () -> inDialog(fill)));
  }
}
