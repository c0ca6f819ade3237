package org.dawnsmith.team.ui.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.team.internal.clashes.Clash;
import org.dawnsmith.team.internal.clashes.Clashes;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;

/** Lists what the installed mods, or a chosen one, also change. */
public final class ClashesDialog extends ReportDialog {
  private Optional<LatestRequest> comparing = Optional.empty();

  /** Opens the dialog, on the installed mods. */
  @NonNullByDefault({})
  public static final class Handler extends ProjectHandler {
    @Override
    protected void execute(ProjectSession project, ExecutionEvent event) {
      var dialog = new ClashesDialog(Objects.requireNonNull(project));
      dialog.open();
      dialog.compare(List.of());
    }
  }

  private ClashesDialog(ProjectSession session) {
    super(session, "Clashes with Other Mods");
  }

  @Override
  void createInputs(Composite parent) {
    comparing = Optional.of(new LatestRequest(parent));
    Composite row = Controls.grid(parent, 4);
    Controls.label(row, "Compare with");
    Controls.button(row, "Installed Mods", () -> compare(List.of()));
    Controls.button(
        row, "Mod or Project Folder...", () -> compareWith(new DirectoryDialog(getShell()).open()));
    Controls.button(row, "Archive...", () -> compareWith(new FileDialog(getShell()).open()));
  }

  @Override
  void createColumns(TableViewer table) {
    ButtonTables.column(table, "Kind", 1, (Clash clash) -> clash.kind().toString());
    ButtonTables.column(
        table,
        "What",
        3,
        (Clash clash) ->
            RowKey.parse(clash.key())
                .flatMap(
                    key ->
                        session.state().flatMap(state -> ObjectTitles.of(state.manifest()).of(key)))
                .map(title -> title + ", " + clash.key())
                .orElse(clash.key()));
    ButtonTables.column(
        table, "Mods, in load order", 4, (Clash clash) -> String.join(", ", clash.mods()));
    ButtonTables.column(table, "Result", 7, Clash::text);
  }

  @Override
  String subjectOf(Object row) {
    return ((Clash) row).key();
  }

  @Override
  @NonNullByDefault({})
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, true);
  }

  private void compareWith(@Nullable String chosen) {
    if (chosen != null) {
      compare(List.of(chosen));
    }
  }

  private void compare(List<String> mods) {
    show(List.of(), "Building the mod to compare it...");
    comparing
        .orElseThrow()
        .start(
            session
                .read(
                    "Find Clashes",
                    (state, monitor) ->
                        new Clashes(state.chosenGame(), state.registry())
                            .between(Optional.of(state), mods, monitor))
                .onDone(
                    report ->
                        show(
                            report.clashes(),
                            (report.clashes().isEmpty() ? "No clashes. " : "")
                                + "Load order: "
                                + String.join(", ", report.order())))
                .onRefused(this::show));
  }
}
