package org.dawnsmith.ui.tests.scripts;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.lua.ui.internal.Recovery;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.lua.ui.internal.ScriptWorkspace;
import org.dawnsmith.lua.ui.internal.editor.LuaEditor;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.ui.internal.Injection;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.texteditor.IDocumentProvider;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Text that is typed and not saved never takes back a newer file. */
class UnsavedScriptsIT extends IdeTestCase {
  private static final String THEIRS = "-- theirs\n";

  @AfterEach
  void putTheViewAway() throws PartInitException {
    page.showView(IPageLayout.ID_PROBLEM_VIEW);
  }

  @Test
  void aSaveDoesNotReplaceCharactersThatTheEditorCouldNotRead() throws CoreException {
    byte[] saved = "\nreturn 'Zoë'".getBytes(StandardCharsets.ISO_8859_1);
    Path script = Folders.write(session.folder().resolve("scripts/name.lua"), saved);
    session.resource().refreshLocal(IResource.DEPTH_INFINITE, null);
    ITextEditor editor = ScriptFile.open(script).orElseThrow();
    IDocumentProvider provider = editor.getDocumentProvider();
    IDocument text = provider.getDocument(editor.getEditorInput());
    Executable save = () -> provider.saveDocument(null, editor.getEditorInput(), text, true);

    text.set("-- Typed" + text.get());
    assertTrue(assertThrows(CoreException.class, save).getMessage().contains("in line 2"));
    assertArrayEquals(saved, SafeFiles.read(script, 100));

    text.set(text.get().replace('\uFFFD', 'ë'));
    assertDoesNotThrow(save);
    assertEquals("-- Typed\nreturn 'Zoë'", Folders.text(script));
  }

  @Test
  void aMergeWaitsUntilTheScriptIsSavedAndThenKeepsIt() throws CoreException {
    String saved = Folders.text(file());
    git("init", "--initial-branch=main");
    git("config", "user.name", "Tester");
    git("config", "user.email", "tester@example.com");
    git("add", "--all");
    git("commit", "--message=Start");
    git("switch", "--create", "quay");
    Folders.write(file(), THEIRS + saved);
    git("commit", "--all", "--message=Theirs");
    git("switch", "main");
    // Else the editor may open on the file's old time stamp, and ask before it saves.
    session.resource().refreshLocal(IResource.DEPTH_INFINITE, null);
    settle();
    page.showView("org.dawnsmith.team.ui.history");
    Typist typist = Typist.open(session).after("local ").type("mine");
    String typed = typist.text();

    merge("Cancel");
    assertEquals(List.of(saved, true), List.of(Folders.text(file()), typist.editor().isDirty()));
    merge("Save and Continue");
    assertEquals(List.of(typed, false), List.of(Folders.text(file()), typist.editor().isDirty()));
  }

  @Test
  void aRestartWaitsUntilTheScriptIsSaved() {
    Typist typist = Typist.open(session).after("local ").type("mine");

    answerSoon("Cancel");
    assertFalse(UnsavedScripts.allowRestart("Switch Theme"));
    answerSoon("Save and Continue");
    assertTrue(UnsavedScripts.allowRestart("Switch Theme"));
    assertEquals(typist.text(), Folders.text(file()));
  }

  @Test
  void recoveredTextOpensBesideAFileThatHasChanged() {
    String typed = crashAfterTyping();
    String newer = THEIRS + Folders.text(file());
    Folders.write(file(), newer);
    assertSetAside(typed, "may have changed");
    page.saveAllEditors(false);
    assertEquals(newer, Folders.text(file()));
    assertEquals(newer, Typist.open(session).text());
  }

  @Test
  void recoveredTextOfAFileThatIsGoneOpensToo() throws IOException {
    String typed = crashAfterTyping();
    Files.delete(file());
    assertSetAside(typed, "is gone");
    assertFalse(Files.exists(file()));
  }

  private Path file() {
    return session.folder().resolve(Typist.CONTROLLER);
  }

  /** Leaves what a crash does: the copy, and no editor. */
  private String crashAfterTyping() {
    String typed = Typist.open(session).after("local ").type("mine").text();
    waitUntil("there is a copy", () -> Recovery.find(file()).isPresent());
    Recovery.Copy left = Recovery.find(file()).orElseThrow();
    page.closeAllEditors(false);
    Recovery.keep(left);
    waitUntil("the copy is back", () -> Recovery.find(file()).isPresent());
    return typed;
  }

  private void assertSetAside(String typed, String cause) {
    new Recovery().earlyStartup();
    waitUntil("it says so", () -> withText(Label.class, cause).isPresent());
    assertEquals(typed, new Typist((LuaEditor) page.getActiveEditor()).text());
    assertEquals(
        typed,
        Folders.text(
            Injection.make(ScriptWorkspace.class)
                .fileOf(page.getActiveEditor().getEditorInput())
                .path()));
    assertEquals(Optional.empty(), Recovery.find(file()));
  }

  private void merge(String answer) {
    waitUntil("there is a branch", () -> mergeItem().isPresent());
    mergeItem().orElseThrow().notifyListeners(SWT.Selection, new Event());
    waitUntil("it asks which", () -> withText(Button.class, "OK").isPresent());
    answerSoon(answer);
    press(withText(Button.class, "OK").orElseThrow());
    settle();
  }

  /** In the History view's menu, once it is enabled. */
  private static Optional<MenuItem> mergeItem() {
    Optional<Menu> more = withText(Button.class, "More").map(Button::getMenu);
    more.ifPresent(menu -> menu.notifyListeners(SWT.Show, new Event()));
    return more.stream()
        .flatMap(menu -> Stream.of(menu.getItems()))
        .filter(item -> item.getText().equals("&Merge...") && item.getEnabled())
        .findFirst();
  }

  /** The question blocks, so it is answered from the event loop. */
  private static void answerSoon(String answer) {
    Display.getCurrent()
        .timerExec(
            20,
            () ->
                withText(Label.class, "unsaved changes in lamp_oil.lua")
                    .ifPresentOrElse(
                        question ->
                            controls(question.getShell(), Button.class).stream()
                                .filter(button -> button.getText().replace("&", "").equals(answer))
                                .findFirst()
                                .ifPresent(UnsavedScriptsIT::press),
                        () -> answerSoon(answer)));
  }

  private static <T extends Control> Optional<T> withText(Class<T> type, String part) {
    return Stream.of(Display.getCurrent().getShells())
        .flatMap(shell -> controls(shell, type).stream())
        .filter(control -> control.isVisible() && control.isEnabled())
        .filter(
            control ->
                (control instanceof Button button ? button.getText() : ((Label) control).getText())
                    .contains(part))
        .findFirst();
  }

  private static void press(Button button) {
    button.notifyListeners(SWT.Selection, new Event());
  }

  private void git(String... arguments) {
    new GitRunner(session.folder(), Progress.none()).run(arguments);
  }
}
