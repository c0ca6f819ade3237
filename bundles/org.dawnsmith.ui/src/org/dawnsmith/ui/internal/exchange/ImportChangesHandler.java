package org.dawnsmith.ui.internal.exchange;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.internal.Operation;
import org.dawnsmith.interchange.Import;
import org.dawnsmith.interchange.Report;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;

/** Shows what an exported file changes, and saves that as one undo step if the user agrees. */
public final class ImportChangesHandler extends ProjectHandler {
  /**
   * @param shownFor the project that the report is about
   */
  private record Preview(Import file, Manifest shownFor, Report report) {}

  @Override
  @NonNullByDefault({})
  protected void execute(ProjectSession session, ExecutionEvent event) {
    Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
    FileChoice.of(event, session, Optional.empty())
        .ifPresent(
            file ->
                session
                    .read(
                        "Import " + file.getFileName(),
                        (state, monitor) -> {
                          Import read = Import.read(file);
                          return new Preview(read, state.manifest(), read.preview(state, monitor));
                        })
                    .onDone(
                        preview ->
                            new ImportDialog(
                                    shell, file, preview.report, () -> save(session, preview))
                                .open())
                    .start());
  }

  private static void save(ProjectSession session, Preview preview) {
    Operation operation = preview.file.operation(report -> {});
    var unchanged =
        new Operation(
            "",
            draft -> {
              if (!draft.manifest().equals(preview.shownFor)) {
                throw Refusal.in(
                    draft.state().manifestFile(),
                    "the project has changed since these changes were listed; import the file again");
              }
            });
    session
        .inTurn(
            operation.label(),
            monitor -> {
              session
                  .opened()
                  .perform(
                      Operation.all(operation.label(), List.of(unchanged, operation)), monitor);
              preview.file.saved();
              return preview.report;
            })
        .onDone(report -> Messages.status(report.summary()))
        .start();
  }
}
