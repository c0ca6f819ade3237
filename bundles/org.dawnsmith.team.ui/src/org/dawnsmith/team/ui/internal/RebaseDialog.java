package org.dawnsmith.team.ui.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.team.internal.rebase.Outcome;
import org.dawnsmith.team.internal.rebase.Rebase;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Text;

/** Previews and runs a rebase from an older copy of the game. */
public final class RebaseDialog extends ReportDialog {
  private String folder = "";
  private boolean drops;

  /** Opens the dialog. */
  @NonNullByDefault({})
  public static final class Handler extends ProjectHandler {
    @Override
    protected void execute(ProjectSession project, ExecutionEvent event) {
      new RebaseDialog(Objects.requireNonNull(project)).open();
    }
  }

  private RebaseDialog(ProjectSession session) {
    super(session, "Carry Over to Changed Game Data");
  }

  @Override
  void createInputs(Composite parent) {
    Controls.label(
        parent,
        "Finds each edited object again in the game that the project uses now. It is one step that Undo takes back.");
    Composite row = Controls.grid(parent, 3);
    Controls.label(row, "The game that the project was made with");
    Text field = Controls.field(row, "Old game folder");
    field.addListener(SWT.Modify, event -> folder = field.getText().strip());
    Controls.button(
        row,
        "Browse...",
        () -> {
          if (new DirectoryDialog(getShell()).open() instanceof String chosen) {
            field.setText(chosen);
          }
        });
    var drop = new Button(parent, SWT.CHECK);
    drop.setText("Take out of the project what cannot be carried over");
    drop.addListener(SWT.Selection, event -> drops = drop.getSelection());
  }

  @Override
  void createColumns(TableViewer table) {
    ButtonTables.column(table, "Result", 2, (Outcome outcome) -> outcome.status().toString());
    ButtonTables.column(table, "Key", 5, Outcome::key);
    ButtonTables.column(table, "What", 5, Outcome::what);
    ButtonTables.column(table, "Details", 7, Outcome::text);
  }

  @Override
  String subjectOf(Object row) {
    return ((Outcome) row).key();
  }

  @Override
  @NonNullByDefault({})
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.DETAILS_ID, "Preview", true);
    createButton(parent, IDialogConstants.PROCEED_ID, "Carry Over", false);
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, false);
  }

  @Override
  protected void buttonPressed(int button) {
    if (button == IDialogConstants.CANCEL_ID) {
      cancelPressed();
    } else if (!new File(folder).isDirectory()) {
      show(new Refusal("Choose the folder of the old game, which holds its packages folder."));
    } else {
      run(button == IDialogConstants.DETAILS_ID);
    }
  }

  private void run(boolean isDryRun) {
    var outcomes = new CopyOnWriteArrayList<Outcome>();
    show(List.of(), "Comparing the two games...");
    session
        .change(
            new Rebase(ChosenGame.at(GameFiles.in(Path.of(folder))), drops)
                .operation(isDryRun, outcomes::addAll))
        .onDone(
            saved ->
                show(
                    outcomes,
                    Outcome.summary(outcomes) + (saved ? ". Saved." : ". Nothing was saved.")))
        .onRefused(this::show)
        .start();
  }
}
