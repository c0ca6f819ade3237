package org.dawnsmith.live.ui.internal;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.live.internal.link.Transports;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;

/** Starts the live link, or ends it. */
public final class AttachHandler extends ProjectHandler {
  private final Live live;

  @Inject
  public AttachHandler(Live live) {
    this.live = live;
  }

  @Override
  @NonNullByDefault({})
  protected void execute(ProjectSession session, ExecutionEvent event) {
    toggle(live, Optional.of(session));
    showView();
  }

  static void toggle(Live live, Optional<ProjectSession> session) {
    if (!live.isAttached() && session.isPresent()) {
      chooseTransport("Attach to the Game", Transports.all())
          .ifPresent(transport -> live.attach(session.get(), transport));
    } else {
      live.detach();
    }
  }

  static void showView() {
    Navigation.revealView(LiveView.ID);
  }

  /** Asks only if there is a choice. The first is the default. */
  static Optional<Contribution> chooseTransport(String title, List<Contribution> all) {
    if (all.size() <= 1) {
      return all.stream().findFirst();
    }
    var dialog =
        new ElementListSelectionDialog(
            Display.getCurrent().getActiveShell(),
            LabelProvider.createTextProvider(
                transport -> ((Contribution) transport).required("label")));
    dialog.setTitle(title);
    dialog.setMessage("Link through:");
    dialog.setElements(all.toArray());
    dialog.setInitialSelections(all.getFirst());
    return dialog.open() == Window.OK
        ? Optional.of((Contribution) dialog.getFirstResult())
        : Optional.empty();
  }
}
