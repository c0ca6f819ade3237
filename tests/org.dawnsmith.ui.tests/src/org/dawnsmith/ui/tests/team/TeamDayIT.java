package org.dawnsmith.ui.tests.team;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.team.ui.internal.LeftoverComparisons;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two people with a clone each, who use nothing but the IDE. Git is run only to check on them. */
class TeamDayIT extends TeamTestCase {
  private static final String SCRIPT = "scripts/lib/greeting.lua";
  private static final String TEXT =
      "\uFEFF-- %s\r\n\r\n\r\nlocal word = '%s'\r\n\r\n\r\nreturn %s\r\n";
  private static final Vec3 EAST = new Vec3(9, 4, 2);
  private static final Vec3 WEST = new Vec3(3, 4, 2);

  @Test
  void aDayWithAConflictInAScriptAndInTheMap(@TempDir Path temp) throws CoreException {
    RowKey crate = sample.landmarks().crate();
    Path hub = temp.resolve("hub.git");
    git("init", "--bare", hub.toString());
    ProjectSession ada = session;
    publish(hub);
    ProjectSession ben = cloneOf(hub, temp.resolve("ben"));

    sitAt(ben);
    move(crate, WEST);
    save(SCRIPT, TEXT.formatted("Zoë", "west", "word:upper()"));
    commit("Go west");
    press(window(), "Push (1)");

    sitAt(ada);
    move(crate, EAST);
    save(SCRIPT, TEXT.formatted("Zoë and Ada", "east", "word"));
    save("notes.txt", "Not for the others");
    doubleClick(row("Change", SCRIPT));
    doubleClick(row("Change", SCRIPT));
    assertEquals(1, page.getEditorReferences().length);
    assertTrue(comparedTexts().stream().anyMatch(text -> text.getText().contains("'hello'")));
    assertASavedLayoutLosesTheComparison();
    page.closeAllEditors(false);
    untick(row("Change", "notes.txt"));
    commit("Go east");
    toggleAutomaticFetch();
    toggleAutomaticFetch(); // Turning it on fetches at once.
    find(window(), Button.class, button -> button.getText().equals("Pull (1)"));
    press(window(), "Push (1)");
    press(dialog("Push"), "Pull");

    assertEquals(CONFLICTS, page.getActivePartReference().getId());
    press(window(), "Abort...");
    press(dialog("Abort Merge"), "Abort Merge");
    assertEquals(TEXT.formatted("Zoë and Ada", "east", "word"), saved(SCRIPT));
    press(window(), "Pull (1)");

    waitUntil("both are listed", () -> rows(window(), "Ours (blue)").size() == 2);
    press(window(), "Take Theirs");
    doubleClick(row("Ours (blue)", SCRIPT));
    StyledText result = comparedTexts().stream().filter(StyledText::getEditable).findFirst().get();
    result.replaceTextRange(result.getText().indexOf("east"), 0, "north→");
    assertNotEquals(colourOf(result, "local"), colourOf(result, "north"));
    assertTrue(page.getActiveEditor().isDirty());
    press(window(), "Use This Result");
    assertEquals(0, page.getEditorReferences().length);
    press(window(), "Commit Merge");
    press(window(), "Push (2)");
    assertEquals("?? notes.txt", gitSays("status", "--porcelain"));
    row("Change", "notes.txt");
    press(window(), "Discard...");
    press(dialog("Discard"), "Discard");
    assertEquals("", gitSays("status", "--porcelain"));

    sitAt(ben);
    git("fetch"); // As from a terminal, of which History learns by itself.
    press(window(), "Pull (2)");
    assertEquals(TEXT.formatted("Zoë and Ada", "north→east", "word:upper()"), saved(SCRIPT));
    Manifest merged = session.opened().state().manifest();
    assertEquals(WEST, merged.edits().get(crate.toString()).values().position());
    assertEquals(gitSays("--git-dir=" + hub, "rev-parse", "main"), gitSays("rev-parse", "HEAD"));
  }

  /** From no repository, no name and no remote to the first push. */
  private void publish(Path hub) throws CoreException {
    page.showView(HISTORY);
    press(window(), "Create Repository");
    configureGit();
    git("config", "user.name", "");
    git("config", "merge.dawnsmith.driver", "false"); // The IDE merges without starting Java again.
    save(SCRIPT, TEXT.formatted("Zoë", "hello", "word"));
    row("Change", SCRIPT);
    find(window(), Text.class, text -> text.getMessage().equals("Commit message")).setText("Start");
    click(window(), "Commit");
    Shell identity = dialog("Your Name for Git");
    controls(identity, Text.class).getFirst().setText("Ada L");
    press(identity, "OK");
    assertEquals("Ada L", gitSays("log", "--format=%an"));
    press(window(), "Push");
    controls(dialog("Remote"), Text.class).getFirst().setText(hub.toString());
    press(dialog("Remote"), "OK");
  }

  private ProjectSession cloneOf(Path hub, Path folder) {
    run("org.dawnsmith.team.ui.clone");
    Shell wizard = dialog("Clone Project");
    find(wizard, Text.class, text -> text.getMessage().contains("https")).setText(hub.toString());
    controls(wizard, Combo.class).getFirst().setText(folder.toString());
    controls(wizard, Combo.class).getLast().setText(sample.game().toString());
    press(wizard, "Finish");
    session = focus.session().orElseThrow();
    assertEquals(SafeFiles.realPath(folder), session.folder());
    assertTrue(gitSays("config", "merge.dawnsmith.driver").contains(" merge %O %A %B"));
    configureGit();
    return session;
  }

  private void toggleAutomaticFetch() {
    Menu more = find(window(), Button.class, button -> button.getText().equals("More")).getMenu();
    more.notifyListeners(SWT.Show, new Event());
    MenuItem item = more.getItem(more.getItemCount() - 1);
    item.setSelection(!item.getSelection());
    item.notifyListeners(SWT.Selection, new Event());
  }

  /** As at the start that follows a crash. */
  private void assertASavedLayoutLosesTheComparison() {
    MApplication live = page.getWorkbenchWindow().getService(MApplication.class);
    EObject saved = EcoreUtil.copy((EObject) live);
    assertEquals(1, comparisonsIn(saved));
    IEclipseContext start = live.getContext().createChild();
    start.set(MApplication.class, (MApplication) saved);
    ContextInjectionFactory.invoke(new LeftoverComparisons(), Execute.class, start);
    start.dispose();
    assertEquals(0, comparisonsIn(saved));
  }

  private static int comparisonsIn(EObject element) {
    return element instanceof MPart tab
            && tab.getLabel() instanceof String title
            && title.startsWith("Changes to")
        ? 1
        : element.eContents().stream().mapToInt(TeamDayIT::comparisonsIn).sum();
  }

  private void sitAt(ProjectSession desk) {
    session = desk;
    focus.choose(desk.resource());
    settle();
  }

  private void save(String path, String text) throws CoreException {
    session
        .resource()
        .getFile(path)
        .write(text.getBytes(StandardCharsets.UTF_8), true, false, false, null);
    settle();
  }

  private String saved(String path) {
    return Folders.text(session.folder().resolve(path));
  }

  private String gitSays(String... arguments) {
    return new GitRunner(session.folder(), Progress.none()).run(arguments).text();
  }

  private TableItem row(String column, String title) {
    Predicate<TableItem> wanted =
        item -> item.getText().equals(title) || item.getText().startsWith(title + ": ");
    Table table =
        find(
            window(),
            Table.class,
            each ->
                each.isVisible()
                    && Stream.of(each.getColumns()).anyMatch(one -> one.getText().equals(column))
                    && Stream.of(each.getItems()).anyMatch(wanted));
    return Stream.of(table.getItems()).filter(wanted).findFirst().orElseThrow();
  }

  private List<StyledText> comparedTexts() {
    waitUntil("the editor opens", () -> page.getActiveEditor() != null);
    Supplier<List<StyledText>> texts =
        () ->
            controls(window(), StyledText.class).stream()
                .filter(text -> text.isVisible() && text.getText().contains("local word"))
                .toList();
    waitUntil("both texts show", () -> texts.get().size() == 2);
    return texts.get();
  }

  private static Color colourOf(StyledText text, String word) {
    return text.getStyleRangeAtOffset(text.getText().indexOf(word)).foreground;
  }

  private static void doubleClick(TableItem row) {
    row.getParent().setSelection(row);
    send(row, SWT.Selection, SWT.NONE);
    send(row, SWT.DefaultSelection, SWT.NONE);
    settle();
  }

  private static void untick(TableItem row) {
    row.setChecked(false);
    send(row, SWT.Selection, SWT.CHECK);
  }

  private static void send(TableItem row, int type, int detail) {
    var event = new Event();
    event.item = row;
    event.detail = detail;
    row.getParent().notifyListeners(type, event);
  }
}
