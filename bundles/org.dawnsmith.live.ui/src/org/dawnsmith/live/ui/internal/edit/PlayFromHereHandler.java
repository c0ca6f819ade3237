package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Run, with the player at the camera of the map editor that was used last. */
@NonNullByDefault({})
public final class PlayFromHereHandler extends ProjectHandler {
  public static final String ID = "org.dawnsmith.live.ui.playFromHere";

  private static final String TITLE = "Play from Here";

  private final UserFocus focus;
  private final GameRuns runs;

  @Inject
  public PlayFromHereHandler(UserFocus focus, GameRuns runs) {
    this.focus = focus;
    this.runs = runs;
  }

  @Override
  protected void execute(ProjectSession session, ExecutionEvent event) {
    Optional<StartPlace> place =
        focus
            .map()
            .filter(map -> map.session().equals(session))
            .flatMap(PlayFromHereHandler::placeIn);
    if (!GameRuns.isSimulated(session)) {
      Messages.refused(
          TITLE,
          new Refusal(
              "Only the simulated game can start at the camera. Use Run, or clear the program under"
                  + " Mod > Run Settings"));
    } else if (place.isEmpty()) {
      Messages.refused(
          TITLE, new Refusal("Open a map, and move its camera to where you want to start"));
    } else if (UnsavedScripts.allowReading(session, TITLE)) {
      runs.run(session, place);
    }
  }

  private static Optional<StartPlace> placeIn(MapDocument map) {
    return map.content()
        .flatMap(
            content ->
                MapEditor.viewportOf(map)
                    .map(view -> StartPlace.of(content.scene().spec(), view.camera())));
  }
}
