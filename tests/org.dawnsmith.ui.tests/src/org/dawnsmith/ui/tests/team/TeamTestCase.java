package org.dawnsmith.ui.tests.team;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PartInitException;
import org.junit.jupiter.api.AfterEach;

/** Works the History and Conflicts views through their controls. */
abstract class TeamTestCase extends IdeTestCase {
  static final String HISTORY = "org.dawnsmith.team.ui.history";
  static final String CONFLICTS = "org.dawnsmith.team.ui.conflicts";

  @AfterEach
  void putViewsAway() throws PartInitException {
    page.hideView(page.findView(CONFLICTS));
    page.showView(IPageLayout.ID_PROBLEM_VIEW);
  }

  /** Whatever the settings of the person who runs the tests. */
  void configureGit() {
    git("config", "user.name", "Ada");
    git("config", "user.email", "ada@example.invalid");
    git("config", "commit.gpgsign", "false");
    git("symbolic-ref", "HEAD", "refs/heads/main");
  }

  void git(String... arguments) {
    new GitRunner(session.folder(), Progress.none()).run(arguments);
  }

  void move(RowKey key, Vec3 position) {
    session.perform(ObjectEdits.set(key, Values.NONE.withPosition(position)));
    settle();
  }

  void commit(String message) {
    settle();
    find(window(), Text.class, text -> text.getMessage().equals("Commit message")).setText(message);
    press(window(), "Commit");
  }

  Shell window() {
    return page.getWorkbenchWindow().getShell();
  }

  static Shell dialog(String title) {
    waitUntil(
        title + " is open",
        () ->
            Stream.of(Display.getCurrent().getShells())
                .anyMatch(one -> one.getText().equals(title)));
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.getText().equals(title))
        .findFirst()
        .orElseThrow();
  }

  static void press(Shell shell, String label) {
    click(shell, label);
    settle();
  }

  /** Without waiting for the job that it starts, which may be about to ask something. */
  static void click(Shell shell, String label) {
    find(
            shell,
            Button.class,
            button -> button.isEnabled() && button.getText().replace("&", "").equals(label))
        .notifyListeners(SWT.Selection, new Event());
  }

  static <T extends Control> T find(Shell shell, Class<T> type, Predicate<T> wanted) {
    waitUntil(
        "the " + type.getSimpleName() + " is there",
        () -> controls(shell, type).stream().anyMatch(wanted));
    return controls(shell, type).stream().filter(wanted).findFirst().orElseThrow();
  }

  /** The cells of each row, in the tables that have a column of that name. */
  static List<String> rows(Shell shell, String column) {
    return controls(shell, Table.class).stream()
        .filter(
            table -> Stream.of(table.getColumns()).anyMatch(one -> one.getText().equals(column)))
        .flatMap(table -> Stream.of(table.getItems()))
        .map(
            item ->
                IntStream.range(0, item.getParent().getColumnCount())
                    .mapToObj(item::getText)
                    .collect(Collectors.joining("|")))
        .toList();
  }
}
