package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import java.util.Optional;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.HandlerEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Run, with the player at the camera of the map editor that was used last. */
@NonNullByDefault({})
public final class PlayFromHereHandler extends ProjectHandler {
  public static final String ID = "org.dawnsmith.live.ui.playFromHere";

  private final UserFocus focus;
  private final GameRuns runs;
  private final Runnable stopFollowingMaps;

  @Inject
  public PlayFromHereHandler(UserFocus focus, GameRuns runs) {
    this.focus = focus;
    this.runs = runs;
    stopFollowingMaps =
        focus.mapEvents().listen(any -> fireHandlerChanged(new HandlerEvent(this, true, false)));
  }

  @Override
  protected void execute(ProjectSession session, ExecutionEvent event) {
    Optional<StartPlace> place = map().flatMap(PlayFromHereHandler::placeIn);
    if (place.isPresent() && UnsavedScripts.allowReading(session, "Play from Here")) {
      runs.run(session, place);
    }
  }

  @Override
  public boolean isEnabled() {
    return map().flatMap(MapDocument::content).isPresent();
  }

  @Override
  public void dispose() {
    stopFollowingMaps.run();
    super.dispose();
  }

  private Optional<MapDocument> map() {
    return focus.map().filter(map -> focus.session().equals(Optional.of(map.session())));
  }

  private static Optional<StartPlace> placeIn(MapDocument map) {
    return map.content()
        .flatMap(
            content ->
                MapEditor.viewportOf(map)
                    .map(view -> StartPlace.of(content.scene().spec(), view.camera())));
  }
}
