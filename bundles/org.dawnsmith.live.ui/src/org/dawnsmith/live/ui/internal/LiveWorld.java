package org.dawnsmith.live.ui.internal;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.internal.link.WatchedGame;
import org.dawnsmith.live.internal.mirror.GameMaps;
import org.dawnsmith.live.internal.mirror.Mirror;
import org.dawnsmith.live.internal.mirror.Puppets;
import org.dawnsmith.live.internal.mirror.ReportablePlacements;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.questions.ObjectDetails;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;

/**
 * The game's objects and the selected one of them, laid over the map that has the focus if that is
 * the game's.
 */
public final class LiveWorld {
  /** What the user can turn on and off. */
  public enum Choice {
    IN_THE_MAP,
    FOLLOW_CAMERA,
    LOADED_BUBBLES_ONLY
  }

  private final UserFocus focus;
  private final Set<Choice> choices = EnumSet.of(Choice.IN_THE_MAP);
  private final Placements none = new Placements();
  private final Mirror withoutMap =
      new Mirror(ReportablePlacements.NONE, new Puppets(Optional.empty()));
  private Optional<WatchedGame> game = Optional.empty();
  private Optional<Scene> scene = Optional.empty();
  private Optional<LiveLayer> layer = Optional.empty();
  private Optional<BackgroundTask<ReportablePlacements>> indexing = Optional.empty();

  LiveWorld(UserFocus focus) {
    this.focus = focus;
  }

  public Mirror mirror() {
    return layer.map(LiveLayer::mirror).orElse(withoutMap);
  }

  /** The scene that the mirror's objects are matched to. */
  public Optional<Scene> scene() {
    return layer.flatMap(present -> scene);
  }

  public boolean has(Choice choice) {
    return choices.contains(choice);
  }

  public void set(Choice choice, boolean isOn) {
    if (isOn) {
      choices.add(choice);
    } else {
      choices.remove(choice);
    }
  }

  /** The question about the selected object. */
  public Optional<GameRequest<ObjectId, ObjectDetails>> selection() {
    return game.flatMap(view -> view.questions().object().open());
  }

  /**
   * Selects an object, in the map too, and asks the game about it, anew if it is selected already.
   */
  public void select(ObjectId id) {
    layer.ifPresent(present -> present.selectInMap(id));
    ask(Optional.of(id));
  }

  void ask(Optional<ObjectId> id) {
    game.map(view -> view.questions().object())
        .ifPresent(slot -> id.ifPresentOrElse(slot::ask, slot::cancel));
  }

  void follow(Optional<WatchedGame> next) {
    game = next;
    GameState state = game.map(WatchedGame::state).orElse(GameState.NONE);
    if (state.world().isEmpty()) {
      ask(Optional.empty()); // Its handle means nothing in the next world.
    }
    Optional<MapDocument> document = focus.map();
    Optional<Scene> shown =
        state
            .world()
            .flatMap(
                world ->
                    document
                        .flatMap(MapDocument::content)
                        .map(MapDocument.Content::scene)
                        .filter(open -> GameMaps.shows(open, world)));
    if (!shown.equals(scene)) {
      leave();
      scene = shown;
      shown.ifPresent(open -> enter(document.orElseThrow(), open));
    }
    if (layer.isPresent()) {
      layer.get().follow(game.orElseThrow(), state);
    } else {
      game.ifPresentOrElse(
          view -> view.readPlacements(withoutMap::follow), () -> withoutMap.follow(none));
    }
    game.ifPresent(
        view ->
            view.questions()
                .setPosedSlots(
                    layer.filter(present -> has(Choice.IN_THE_MAP)).map(LiveLayer::posedSlots)));
  }

  private void enter(MapDocument document, Scene open) {
    MapDocument.Content content = document.content().orElseThrow();
    BackgroundTask<ReportablePlacements> work =
        content.read(
            "Match the Game's Objects",
            (snapshot, monitor) -> ReportablePlacements.of(open, snapshot));
    work.job().setSystem(true);
    indexing =
        Optional.of(
            work.onDone(
                    reportable ->
                        layer = Optional.of(new LiveLayer(this, document, content, reportable)))
                .start());
  }

  private void leave() {
    indexing.ifPresent(BackgroundTask::abandon);
    indexing = Optional.empty();
    layer.ifPresent(LiveLayer::dispose);
    layer = Optional.empty();
  }
}
