package org.dawnsmith.ui.internal;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectEvent;
import org.dawnsmith.model.Manifest;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** Asks once, before the first change that Sunrise Studio would refuse the project for. */
final class StudioQuestion {
  private static final String TITLE = "Sunrise Studio";

  private volatile boolean isKnown;

  /** A change that waits for the answer. Running its operation again would draw new identities. */
  private record Pending(Operation change, String caveat) {}

  /**
   * As {@link Project#perform}, but such a change is cancelled if the user declines. The project is
   * not locked while they think, so the command line and a linked game do not wait for them.
   */
  boolean perform(Project project, Operation operation, IProgressMonitor monitor) {
    var pending = new AtomicReference<Optional<Pending>>(Optional.empty());
    boolean isSaved =
        project.perform(
            new Operation(operation.label(), draft -> pending.set(attempt(operation, draft))),
            monitor);
    if (!(pending.get().orElse(null) instanceof Pending waiting)) {
      return isSaved;
    }
    IWorkbench workbench = PlatformUI.getWorkbench();
    workbench.getDisplay().syncExec(() -> isKnown = isConfirmed(workbench, waiting.caveat));
    if (!isKnown) {
      throw new OperationCanceledException();
    }
    return project.perform(waiting.change, monitor);
  }

  /** Says it afterwards of a change that could not wait for an answer, such as a linked game's. */
  void saved(ProjectEvent event) {
    if (event.cause() == ProjectEvent.Cause.OPERATION
        && caveat(event.before().manifest(), event.after().manifest()).orElse(null)
            instanceof String caveat) {
      isKnown = true;
      BackgroundTask.onUi(() -> Messages.refused(TITLE, new Refusal(caveat)));
    }
  }

  /** Makes the change, or leaves the draft as it was if the user has to agree first. */
  private Optional<Pending> attempt(Operation operation, Draft draft) {
    Manifest earlier = draft.manifest();
    draft.perform(operation);
    Optional<Pending> pending =
        caveat(earlier, draft.manifest())
            .map(caveat -> new Pending(draft.putAside(operation.label()), caveat));
    if (pending.isPresent()) {
      draft.set(earlier);
    }
    return pending;
  }

  private Optional<String> caveat(Manifest before, Manifest after) {
    return isKnown ? Optional.empty() : Caveats.ofSaving(before, after);
  }

  private static boolean isConfirmed(IWorkbench workbench, String caveat) {
    return MessageDialog.openConfirm(
        workbench.getModalDialogShellProvider().getShell(),
        TITLE,
        LegacyActionTools.escapeMnemonics(caveat));
  }
}
