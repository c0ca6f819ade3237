package org.dawnsmith.live.ui.internal.edit;

import org.dawnsmith.ui.internal.UiEvent;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.HandlerEvent;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.services.IEvaluationService;

/** A command that is enabled only in some states of the game. */
abstract class GameStateHandler extends AbstractHandler {
  private final Runnable stopListening;

  /**
   * @param changed fires when {@link #isEnabled} may answer differently
   */
  GameStateHandler(UiEvent<?> changed) {
    stopListening = changed.listen(ignored -> refresh());
  }

  @Override
  public final void dispose() {
    stopListening.run();
  }

  private void refresh() {
    fireHandlerChanged(new HandlerEvent(this, true, false));
    // Tool bars do not listen to handlers, but ask them all again after any evaluation.
    PlatformUI.getWorkbench()
        .getService(IEvaluationService.class)
        .requestEvaluation(getClass().getName());
  }
}
