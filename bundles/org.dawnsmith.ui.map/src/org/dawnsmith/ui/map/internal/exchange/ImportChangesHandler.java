package org.dawnsmith.ui.map.internal.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.Import;
import org.dawnsmith.interchange.internal.ImportQuestion;
import org.dawnsmith.interchange.internal.ImportReport;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;

/** Shows what an exported file changes, and saves that as one undo step if the user agrees. */
public final class ImportChangesHandler extends ProjectHandler {
  /**
   * @param shownFor the project that the report is about
   */
  private record Preview(
      Import file, Manifest shownFor, Set<ImportQuestion> agreed, ImportReport report) {
    static Preview of(
        Import file, Set<ImportQuestion> agreed, ProjectState state, IProgressMonitor monitor) {
      return new Preview(file, state.manifest(), agreed, file.preview(state, agreed, monitor));
    }
  }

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
                        (state, monitor) -> Preview.of(Import.read(file), Set.of(), state, monitor))
                    .onDone(preview -> show(session, shell, file, preview))
                    .start());
  }

  private static void show(ProjectSession session, Shell shell, Path file, Preview first) {
    var shown = new AtomicReference<>(first);
    var dialog = new ImportDialog(shell, file, first.report, () -> save(session, shown.get()));
    dialog.onAnswer(
        agreed ->
            session
                .read(
                    "Import " + file.getFileName(),
                    (state, monitor) -> Preview.of(first.file, agreed, state, monitor))
                .onDone(
                    preview -> {
                      if (dialog.show(preview.agreed, preview.report)) {
                        shown.set(preview);
                      }
                    })
                .start());
    dialog.open();
  }

  private static void save(ProjectSession session, Preview preview) {
    Operation operation = preview.file.operation(preview.agreed, report -> {});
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
              session.save(
                  Operation.all(operation.label(), List.of(unchanged, operation)), monitor);
              preview.file.saved();
              return preview.report;
            })
        .onDone(report -> Messages.status(report.summary()))
        .holding(session.input())
        .start();
  }
}
