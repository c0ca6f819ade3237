package org.dawnsmith.live.ui.internal;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.GameView;
import org.dawnsmith.live.LoadedWorld;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.internal.mirror.ActorChoice;
import org.dawnsmith.live.internal.mirror.LiveObject;
import org.dawnsmith.live.internal.mirror.Mirror;
import org.dawnsmith.live.internal.mirror.Puppets;
import org.dawnsmith.live.internal.mirror.ReportablePlacements;
import org.dawnsmith.live.questions.BonePoses;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.ui.internal.LiveWorld.Choice;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.scene.internal.skin.Actor;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.MapLayer;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.joml.Intersectionf;
import org.joml.Vector2f;

/**
 * The running game in one scene's viewport. It only hides objects and draws stand-ins, so no live
 * transform can reach a gizmo, the project or an export.
 */
final class LiveLayer implements MapLayer {
  private static final int PLAYER_COLOUR = 0xFF35D0FF;
  private static final int DISPLACEMENT_COLOUR = 0xC0FFFFFF;
  private static final float FOLLOW_DISTANCE = 10;
  private static final Vec3 PIN = new Vec3(0, 0, 2.6f);

  private final LiveWorld world;
  private final MapDocument document;
  private final MapDocument.Content content;
  private final Scene scene;
  private final Optional<Viewport> viewport;
  private final Puppets puppets;
  private final Mirror mirror;
  private final Consumer<SceneChange.Touched> sceneListener = change -> followScene();
  private final Runnable stopListening;
  private final BitSet selected = new BitSet();
  private BitSet replaced = new BitSet();
  private BitSet unloadedBubbles = new BitSet();
  private List<ActorChoice.Member> members = List.of();
  private Optional<Showing> showing = Optional.empty();
  private boolean isBehind = true;
  private boolean isLoading;

  /** What the picture depends on, besides the mirror. */
  private record Showing(
      boolean isOn,
      BonePoses poses,
      Optional<Vec3> player,
      Optional<ObjectId> selection,
      Optional<LoadedWorld> onlyLoadedIn) {}

  LiveLayer(
      LiveWorld world,
      MapDocument document,
      MapDocument.Content content,
      ReportablePlacements reportable) {
    this.world = world;
    this.document = document;
    this.content = content;
    scene = content.scene();
    viewport = MapEditor.viewportOf(document);
    puppets = new Puppets(Optional.of(scene.catalog()));
    mirror = new Mirror(reportable, puppets);
    scene.addListener(sceneListener);
    stopListening = document.events().listen(this::followDocument);
    markSelection();
  }

  Mirror mirror() {
    return mirror;
  }

  /** The owners that a model is drawn for, and the selection. */
  BitSet posedSlots() {
    BitSet slots = mirror.modelSlots();
    world.selection().ifPresent(request -> slots.set(ObjectId.slotOf(request.target().handle())));
    return slots;
  }

  void follow(GameView game, GameState state) {
    game.readPlacements(rows -> isBehind |= mirror.follow(rows));
    var next =
        new Showing(
            world.has(Choice.IN_THE_MAP),
            state.poses(),
            state.player(),
            world.selection().map(GameRequest::target),
            state.world().filter(loaded -> world.has(Choice.LOADED_BUBBLES_ONLY)));
    if (isBehind || !showing.equals(Optional.of(next))) {
      isBehind = false;
      show(next);
    }
    if (world.has(Choice.FOLLOW_CAMERA)) {
      state.camera().ifPresent(this::lookFrom);
    }
    loadModels();
  }

  void selectInMap(ObjectId id) {
    document.select(
        mirror
            .find(id)
            .map(LiveObject::sceneObject)
            .filter(object -> object != Scene.NONE)
            .map(MapSelection::of)
            .orElse(MapSelection.EMPTY));
  }

  void dispose() {
    scene.removeListener(sceneListener);
    stopListening.run();
    viewport.ifPresent(view -> view.setLayer(scene, MapLayer.NONE, true));
  }

  @Override
  public boolean replaces(int object) {
    int bubble = unloadedBubbles.isEmpty() ? -1 : scene.scope(object).bubble();
    return replaced.get(object) || bubble >= 0 && unloadedBubbles.get(bubble);
  }

  @Override
  public List<Actor> actors() {
    return members.stream().flatMap(member -> member.actors().stream()).toList();
  }

  @Override
  public List<Actor> outlined() {
    return members.stream()
        .filter(this::isSelected)
        .flatMap(member -> member.actors().stream())
        .toList();
  }

  @Override
  public void draw(Camera camera, Sketch above) {
    showing
        .filter(Showing::isOn)
        .flatMap(Showing::player)
        .ifPresent(
            feet -> {
              above.line(feet.plus(PIN.times(0.8f)), feet.plus(PIN), PLAYER_COLOUR, 2);
              above.dot(feet.plus(PIN), PLAYER_COLOUR, 10);
              above.dot(feet, PLAYER_COLOUR, 4);
            });
    members.stream()
        .filter(member -> member.sceneObject() != Scene.NONE && isSelected(member))
        .forEach(
            member ->
                member.actors().stream()
                    .limit(1)
                    .forEach(
                        actor ->
                            above.line(
                                scene.worldPose(member.sceneObject()).position(),
                                actor.pose().position(),
                                DISPLACEMENT_COLOUR,
                                1.5f)));
  }

  @Override
  public boolean click(Ray ray, float reach) {
    Optional<ActorChoice.Member> hit =
        members.stream()
            .filter(member -> distance(member, ray) < reach)
            .min(Comparator.comparingDouble(member -> distance(member, ray)));
    hit.ifPresentOrElse(
        member -> world.select(member.id()),
        () -> {
          if (document.selection().isEmpty()) {
            world.ask(Optional.empty());
          }
        });
    return hit.isPresent();
  }

  private void show(Showing next) {
    showing = Optional.of(next);
    members =
        next.isOn
            ? new ActorChoice(mirror, next.poses, puppets)
                .members().stream()
                    .filter(
                        member ->
                            member.sceneObject() == Scene.NONE
                                || content.visibility().shows(member.sceneObject()))
                    .toList()
            : List.of();
    BitSet hidden = next.isOn ? mirror.replaced() : new BitSet();
    // What is selected stays where the project has it too, to be edited there.
    hidden.andNot(selected);
    members.stream()
        .map(ActorChoice.Member::sceneObject)
        .filter(object -> object != Scene.NONE && !mirror.replaces(object))
        .flatMapToInt(this::copiesOf)
        .forEach(hidden::set);
    var bubbles = new BitSet();
    next.onlyLoadedIn.ifPresent(
        loaded ->
            scene.bubbles().stream()
                .filter(bubble -> !loaded.hasLoaded(bubble.nameHash()))
                .forEach(bubble -> bubbles.set(bubble.ordinal())));
    boolean replacesOthers = !hidden.equals(replaced) || !bubbles.equals(unloadedBubbles);
    replaced = hidden;
    unloadedBubbles = bubbles;
    viewport.ifPresent(view -> view.setLayer(scene, this, replacesOthers));
  }

  private void lookFrom(GameState.Viewpoint eye) {
    viewport.ifPresent(
        view -> {
          Camera now = view.camera();
          Camera next =
              now.withOrthographic(false)
                  .looking(
                      eye.position(), eye.position().plus(eye.forward().times(FOLLOW_DISTANCE)));
          if (!next.equals(now)) {
            view.setCamera(next);
          }
        });
  }

  private void loadModels() {
    if (puppets.hasWanted() && !isLoading) {
      isLoading = true;
      var work =
          new BackgroundTask<>(
              "Load the Game's Models",
              monitor -> {
                puppets.loadWanted(monitor);
                return puppets;
              });
      work.job().setSystem(true);
      work.onEnd(
              () -> {
                isLoading = false;
                isBehind = true;
              })
          .start();
    }
  }

  private void followScene() {
    mirror.followScene();
    isBehind = true;
  }

  private void followDocument(MapDocument.Event event) {
    isBehind = true;
    if (event == MapDocument.Event.SELECTION && document.content().equals(Optional.of(content))) {
      List<Integer> objects = markSelection();
      world.ask(
          objects.size() == 1
              ? mirror.find(objects.getFirst()).map(LiveObject::id)
              : Optional.empty());
    }
  }

  private List<Integer> markSelection() {
    List<Integer> objects = document.selection().objects();
    selected.clear();
    objects.stream().flatMapToInt(this::copiesOf).forEach(selected::set);
    return objects;
  }

  private IntStream copiesOf(int object) {
    return scene.key(object).stream().flatMapToInt(key -> IntStream.of(scene.find(key)));
  }

  private boolean isSelected(ActorChoice.Member member) {
    return showing.flatMap(Showing::selection).equals(Optional.of(member.id()));
  }

  /** Where a ray enters the box of any of a member's actors. */
  private static float distance(ActorChoice.Member member, Ray ray) {
    float nearest = Float.POSITIVE_INFINITY;
    for (Actor actor : member.actors()) {
      Vec3 from = actor.pose().unapply(ray.origin());
      Vec3 way = actor.pose().unapply(ray.at(1)).minus(from);
      Vec3 min = actor.bounds().min();
      Vec3 max = actor.bounds().max();
      var span = new Vector2f();
      if (Intersectionf.intersectRayAab(
              from.x(), from.y(), from.z(), way.x(), way.y(), way.z(), min.x(), min.y(), min.z(),
              max.x(), max.y(), max.z(), span)
          && span.x >= 0) {
        nearest = Math.min(nearest, span.x);
      }
    }
    return nearest;
  }
}
