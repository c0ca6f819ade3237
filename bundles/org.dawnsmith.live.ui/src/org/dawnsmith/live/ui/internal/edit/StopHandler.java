package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Ends the game that Run launched, or is about to. */
@NonNullByDefault({})
public final class StopHandler extends GameStateHandler {
  public static final String ID = "org.dawnsmith.live.ui.stop";

  private final GameRuns runs;

  @Inject
  public StopHandler(GameRuns runs) {
    super(runs.changed());
    this.runs = runs;
  }

  @Override
  public Object execute(ExecutionEvent event) {
    runs.stop();
    return null;
  }

  @Override
  public boolean isEnabled() {
    return runs.isStarting() || runs.isRunning();
  }
}
