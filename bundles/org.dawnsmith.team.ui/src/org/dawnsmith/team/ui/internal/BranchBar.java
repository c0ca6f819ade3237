package org.dawnsmith.team.ui.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;

/** The row of the History view that switches, starts and merges branches, and commits. */
final class BranchBar {
  private final UserFocus focus;
  private final Runnable changed;
  private final Composite bar;
  private final Combo branch;
  private final Button merge;
  private final Text message;
  private final Button commit;
  private List<String> others = List.of();

  /**
   * @param changed run after each command, whatever came of it
   */
  BranchBar(Composite parent, UserFocus focus, Runnable changed) {
    this.focus = focus;
    this.changed = changed;
    bar = Controls.bar(parent, 6);
    Controls.label(bar, "Branch");
    branch = Controls.choice(bar, "Branch");
    GridDataFactory.swtDefaults().hint(170, SWT.DEFAULT).applyTo(branch);
    branch.addListener(SWT.Selection, event -> switchTo(branch.getSelectionIndex()));
    Controls.button(bar, "New...", this::askForBranch);
    merge = Controls.button(bar, "Merge...", this::askForMerge);
    message = Controls.field(bar, "Commit message");
    message.setMessage("Commit message");
    commit = Controls.button(bar, "Commit", this::commit);
    commit.setEnabled(false);
    message.addListener(SWT.Modify, event -> commit.setEnabled(!message.getText().isBlank()));
    message.addListener(SWT.DefaultSelection, event -> commit());
  }

  void show(Optional<Repo> shown) {
    Controls.setShown(bar, shown.isPresent());
    shown.ifPresent(
        repo -> {
          others = repo.otherBranches();
          String[] names =
              Stream.concat(Stream.of(repo.branch()), others.stream()).toArray(String[]::new);
          if (!Arrays.equals(names, branch.getItems())) {
            branch.setItems(names);
          }
          branch.select(0);
          merge.setEnabled(!others.isEmpty() && !repo.isMerging());
          if (repo.isMerging() && message.getText().isEmpty()) {
            message.setText(repo.preparedMessage());
          }
        });
  }

  private void switchTo(int index) {
    if (index > 0) {
      String name = others.get(index - 1);
      if (focus
          .session()
          .filter(session -> UnsavedScripts.allowRewriting(session, "Switch Branch"))
          .isPresent()) {
        run("Switch Branch", (branches, monitor) -> branches.switchTo(name, monitor), () -> {});
      } else {
        branch.select(0);
      }
    }
  }

  private void askForBranch() {
    var dialog =
        new InputDialog(
            bar.getShell(), "New Branch", "The name of a branch that starts here:", "", null);
    if (dialog.open() == Window.OK) {
      String name = dialog.getValue().strip();
      run("New Branch", (branches, monitor) -> branches.create(name), () -> {});
    }
  }

  private void askForMerge() {
    var dialog =
        new ElementListSelectionDialog(bar.getShell(), new LabelProvider()) {
          @Override
          protected void okPressed() {
            super.okPressed();
            merge((String) getFirstResult());
          }
        };
    dialog.setTitle("Merge");
    dialog.setMessage(
        LegacyActionTools.escapeMnemonics("The branch to merge into " + branch.getText() + ":"));
    dialog.setElements(others.toArray());
    dialog.setHelpAvailable(false);
    dialog.setBlockOnOpen(false);
    dialog.open();
  }

  private void merge(String name) {
    focus
        .session()
        .filter(session -> UnsavedScripts.allowRewriting(session, "Merge"))
        .ifPresent(
            session ->
                TeamWork.change(
                        session,
                        "Merge " + name,
                        (git, monitor) ->
                            new Branches(git).merge(name, TeamWork.game(session), monitor))
                    .onDone(
                        resolution -> {
                          if (resolution.isComplete()) {
                            Messages.status("Merged " + name);
                          } else {
                            TeamWork.showConflicts();
                          }
                        })
                    .onEnd(changed)
                    .start());
  }

  private void commit() {
    String text = message.getText();
    if (focus
        .session()
        .filter(session -> UnsavedScripts.allowReading(session, "Commit"))
        .isPresent()) {
      run(
          "Commit",
          (branches, monitor) -> branches.commit(text, monitor),
          () -> message.setText(""));
    }
  }

  private void run(String label, BiConsumer<Branches, IProgressMonitor> command, Runnable onDone) {
    focus
        .session()
        .ifPresent(
            session ->
                TeamWork.change(
                        session,
                        label,
                        (git, monitor) -> {
                          command.accept(new Branches(git), monitor);
                          return label;
                        })
                    .onDone(
                        done -> {
                          if (!bar.isDisposed()) {
                            onDone.run();
                          }
                        })
                    .onEnd(changed)
                    .start());
  }
}
