package org.dawnsmith.team.ui.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;

/** The row of the History view for branches and for the remote. */
final class BranchBar {
  private final UserFocus focus;
  private final Composite bar;
  private final Combo branch;
  private final IAction merge;
  private final RemoteBar remote;
  private List<String> others = List.of();

  /**
   * @param changed run after each command on the remote, whatever came of it
   */
  BranchBar(Composite parent, UserFocus focus, Runnable changed) {
    this.focus = focus;
    bar = Controls.bar(parent, 5);
    branch = Controls.choice(bar, "Branch");
    branch.addListener(SWT.Selection, event -> switchTo(branch.getSelectionIndex()));
    remote = new RemoteBar(bar, focus, changed);
    var menu = new MenuManager();
    menu.add(item("&New Branch...", this::askForBranch));
    merge = item("&Merge...", this::askForMerge);
    menu.add(merge);
    menu.add(item("&Remote...", remote::askForAddress));
    var automatic =
        new Action("&Fetch Automatically", IAction.AS_CHECK_BOX) {
          @Override
          public void run() {
            remote.fetchAutomatically(isChecked());
          }
        };
    automatic.setChecked(QuietFetch.isOn());
    menu.add(automatic);
    Button more = Controls.button(bar, "More", () -> menu.getMenu().setVisible(true));
    more.setMenu(menu.createContextMenu(more));
  }

  private static IAction item(String text, Runnable work) {
    return new Action(text) {
      @Override
      public void run() {
        work.run();
      }
    };
  }

  void show(Optional<Repo> shown) {
    remote.show(shown);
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
        });
  }

  private void switchTo(int index) {
    if (index > 0) {
      String name = others.get(index - 1);
      branch.select(0); // Until Git has switched.
      if (focus
          .session()
          .filter(session -> UnsavedScripts.allowRewriting(session, "Switch Branch"))
          .isPresent()) {
        run("Switch Branch", (branches, monitor) -> branches.switchTo(name, monitor));
      }
    }
  }

  private void askForBranch() {
    var dialog =
        new InputDialog(
            bar.getShell(), "New Branch", "The name of a branch that starts here:", "", null);
    if (dialog.open() == Window.OK) {
      String name = dialog.getValue().strip();
      run("New Branch", (branches, monitor) -> branches.create(name));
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
    focus.session().ifPresent(session -> remote.merge(session, "Merge", name));
  }

  private void run(String label, BiConsumer<Branches, IProgressMonitor> command) {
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
                    .start());
  }
}
