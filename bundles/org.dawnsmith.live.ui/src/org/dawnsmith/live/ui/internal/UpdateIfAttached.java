package org.dawnsmith.live.ui.internal;

import jakarta.inject.Inject;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.ui.internal.edit.GameRuns;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Update Running Game for a script that was saved, if the game is this project's. */
@NonNullByDefault({})
public final class UpdateIfAttached extends ProjectHandler {
  private final Live live;
  private final GameRuns runs;

  @Inject
  public UpdateIfAttached(Live live, GameRuns runs) {
    this.runs = runs;
    this.live = live;
  }

  @Override
  protected void execute(ProjectSession session, ExecutionEvent event) {
    // A game that Run is still starting may have got the script as it was before.
    if (runs.isOf(session)
        || live.isFor(session) && live.status().state() == LinkStatus.State.LIVE) {
      live.whenLive(() -> UpdateHandler.updateIfScriptsDiffer(session, live));
    }
  }
}
