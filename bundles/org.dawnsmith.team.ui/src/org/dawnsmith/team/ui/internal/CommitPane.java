package org.dawnsmith.team.ui.internal;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.team.internal.diff.ItemChange;
import org.dawnsmith.team.internal.git.Committer;
import org.dawnsmith.team.internal.git.Uncommitted;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.Question;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** The uncommitted changes, of which the user ticks those to commit or to discard. */
final class CommitPane {
  private static final int NAMES_SHOWN = 8;

  private final UserFocus focus;
  private final Composite bar;
  private final Composite pane;
  private final CheckboxTableViewer table;
  private final Text message;
  private final Button commit;
  private final Button discard;

  /** Not the ticked ones, so that a new row starts ticked. */
  private final Set<String> leftOut = new HashSet<>();

  private ChangeRows shown = ChangeRows.NONE;
  private Optional<ProjectSession> project = Optional.empty();

  /**
   * @param top gets the message and the buttons
   */
  CommitPane(Composite top, Composite parent, UserFocus focus) {
    this.focus = focus;
    pane = new Composite(parent, SWT.NONE);
    bar = Controls.bar(top, 3);
    message = Controls.field(bar, "Commit message");
    message.setMessage("Commit message");
    commit = Controls.button(bar, "Commit", this::commit);
    commit.setToolTipText("Commit the ticked changes");
    discard = Controls.button(bar, "Discard...", () -> project.ifPresent(this::askToDiscard));
    discard.setToolTipText("Take back the ticked changes");
    pane.setLayout(new TableColumnLayout());
    table = CheckboxTableViewer.newCheckList(pane, SWT.FULL_SELECTION | SWT.BORDER);
    table.setContentProvider(ArrayContentProvider.getInstance());
    table.addCheckStateListener(
        event -> {
          String unit = shown.unitOf((ItemChange) event.getElement());
          if (event.getChecked()) {
            leftOut.remove(unit);
          } else {
            leftOut.add(unit);
          }
          update();
        });
    message.addListener(SWT.Modify, event -> enable());
    message.addListener(SWT.DefaultSelection, event -> commit());
    enable();
  }

  Control control() {
    return pane;
  }

  void showBar(boolean isShown) {
    bar.setVisible(isShown);
  }

  TableViewer table() {
    return table;
  }

  void show(ChangeRows changes) {
    if (!project.equals(focus.session())) {
      project = focus.session();
      leftOut.clear();
    }
    if (!changes.rows().equals(shown.rows())) {
      table.setInput(changes.rows());
    }
    shown = changes;
    update();
  }

  private void update() {
    table.setCheckedElements(
        shown.rows().stream().filter(row -> !leftOut.contains(shown.unitOf(row))).toArray());
    enable();
  }

  /** With no row at all, Commit may still find an editor to save. */
  private void enable() {
    boolean isAnyTicked = !ticked().isEmpty();
    commit.setEnabled(!message.getText().isBlank() && (isAnyTicked || shown.rows().isEmpty()));
    discard.setEnabled(isAnyTicked);
  }

  private Set<String> ticked() {
    return shown.rows().stream()
        .map(shown::unitOf)
        .filter(unit -> !leftOut.contains(unit))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private void commit() {
    if (!commit.isEnabled() || !(project.orElse(null) instanceof ProjectSession session)) {
      return;
    }
    // What the user saves on the way counts as ticked. Any other new change has not been seen.
    Set<String> wanted = new HashSet<>(ticked());
    UnsavedScripts.pathsIn(session).forEach(path -> wanted.add(Uncommitted.unitOf(path)));
    if (session.isBusy()) {
      wanted.add(Uncommitted.DATA);
    }
    wanted.removeAll(leftOut);
    if (!UnsavedScripts.allowReading(session, "Commit")) {
      return;
    }
    String text = message.getText();
    TeamWork.change(
            session,
            "Commit",
            (git, monitor) -> {
              GitQuestions.requireIdentity(git, monitor);
              new Committer(git).commitOnly(text, wanted, monitor);
              return text;
            })
        .onDone(
            done -> {
              leftOut.clear();
              if (!pane.isDisposed()) {
                message.setText("");
              }
            })
        .start();
  }

  private void askToDiscard(ProjectSession session) {
    Set<String> units = ticked();
    String names =
        units.stream()
            .limit(NAMES_SHOWN)
            .map(unit -> unit.equals(Uncommitted.DATA) ? ChangeRows.ALL_DATA : unit)
            .collect(Collectors.joining("\n"));
    String more =
        units.size() > NAMES_SHOWN
            ? "\nand " + Numbers.count(units.size() - NAMES_SHOWN, "other file")
            : "";
    Question.ask(
        "Discard",
        "Put these back as the last commit has them? New files are deleted.\n\n"
            + names
            + more
            + TeamWork.COPIES_STAY,
        List.of(Map.entry("Discard", () -> discard(session, units))));
  }

  private void discard(ProjectSession session, Set<String> units) {
    if (UnsavedScripts.allowRewriting(session, "Discard")) {
      TeamWork.change(
              session, "Discard", (git, monitor) -> new Uncommitted(git).discard(units, monitor))
          .onDone(
              copies -> {
                leftOut.clear();
                Messages.status("Discarded. Copies are in " + copies);
              })
          .start();
    }
  }
}
