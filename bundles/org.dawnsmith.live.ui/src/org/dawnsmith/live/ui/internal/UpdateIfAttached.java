package org.dawnsmith.live.ui.internal;

import jakarta.inject.Inject;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Update Running Game for callers that the user did not ask it of, such as a script that is saved.
 */
@NonNullByDefault({})
public final class UpdateIfAttached extends ProjectHandler {
  private final Live live;

  @Inject
  public UpdateIfAttached(Live live) {
    this.live = live;
  }

  @Override
  protected void execute(ProjectSession session, ExecutionEvent event) {
    if (live.status().state() == LinkStatus.State.LIVE) {
      UpdateHandler.update(session, live);
    }
  }
}
