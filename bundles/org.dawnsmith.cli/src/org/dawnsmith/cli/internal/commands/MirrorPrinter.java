package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.GameView;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LoadedWorld;
import org.dawnsmith.live.internal.mirror.GameMaps;
import org.dawnsmith.live.internal.mirror.LiveObject;
import org.dawnsmith.live.internal.mirror.Mirror;
import org.dawnsmith.live.internal.mirror.Puppets;
import org.dawnsmith.live.internal.mirror.ReportablePlacements;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;

/** Prints the mirror of a running game each time that it changes. */
final class MirrorPrinter {
  private static final int DECIMALS = 2;

  private final CommandContext run;
  private final Optional<Catalog> catalog;
  private final Optional<Worlds> worlds;
  private Optional<LoadedWorld> world = Optional.empty();
  private Optional<Problem> mapProblem = Optional.empty();
  private Puppets puppets = new Puppets(Optional.empty());
  private Mirror mirror = new Mirror(ReportablePlacements.NONE, puppets);
  private String summary = "";
  private Optional<Shown> shown = Optional.empty();
  private Map<String, String> lines = Map.of();

  private record Shown(
      Optional<Vec3> camera,
      List<LiveObject> objects,
      List<RowKey> hidden,
      List<String> problems) {}

  /**
   * @param catalog empty if no game is chosen, so that objects have no keys
   */
  MirrorPrinter(CommandContext run, Optional<Catalog> catalog) {
    this.run = run;
    this.catalog = catalog;
    worlds = catalog.map(game -> Worlds.discover(game, run.monitor()));
  }

  void print(LinkStatus status, GameView game) {
    if (!status.summary().equals(summary)) {
      summary = status.summary();
      run.err().println(summary);
    }
    game.state()
        .world()
        .filter(now -> world.filter(now::isSameMap).isEmpty())
        .ifPresent(this::enter);
    game.readPlacements(mirror::follow);
    puppets.loadWanted(run.monitor());
    GameState state = game.state();
    if (state.world().isPresent() && world.filter(state.world().get()::isSameMap).isEmpty()) {
      return; // It has left that map while we loaded it, so these rows are another's.
    }
    var now =
        new Shown(
            state.camera().map(GameState.Viewpoint::position),
            mirror.objects().toList(),
            mirror.hidden(),
            Stream.of(
                    status.problems().stream(),
                    state.world().flatMap(present -> mapProblem).stream(),
                    mirror.problems().stream())
                .flatMap(Function.identity())
                .map(Problem::message)
                .toList());
    if (!shown.equals(Optional.of(now))) {
      shown = Optional.of(now);
      printChanges(run.wantsJson() ? Map.of("", json(now).toString()) : text(now));
    }
  }

  private void enter(LoadedWorld next) {
    world = Optional.of(next);
    ReportablePlacements reportable = ReportablePlacements.NONE;
    try {
      Catalog game =
          catalog.orElseThrow(
              () -> new Refusal("No game is chosen, so objects have no keys; pass --game DIR"));
      SceneSpec spec =
          GameMaps.specOf(next, worlds.orElseThrow(), game)
              .orElseThrow(() -> new Refusal(GameMaps.unknown(next)));
      // Only a project's own scene has every row where its KEY names it.
      Scene scene =
          run.hasProject()
              ? Scene.load(run.state().editorResult(run.monitor()), spec, run.monitor())
              : Scene.load(game, spec, run.monitor());
      reportable = ReportablePlacements.of(scene);
      mapProblem = Optional.empty();
    } catch (Refusal refusal) {
      mapProblem = Optional.of(refusal.problem());
    }
    run.monitor().done();
    puppets = new Puppets(catalog);
    mirror = new Mirror(reportable, puppets);
  }

  /**
   * @param next what there is to say of each subject
   */
  private void printChanges(Map<String, String> next) {
    lines.keySet().stream()
        .filter(subject -> !next.containsKey(subject))
        .forEach(subject -> run.print("- " + subject));
    next.forEach(
        (subject, text) -> {
          if (text.equals(lines.get(subject))) {
            return;
          } else if (run.wantsJson()) {
            run.out().println(text);
          } else {
            run.print((lines.containsKey(subject) ? "  " : "+ ") + subject + text);
          }
        });
    lines = next;
    run.out().flush();
    if (run.out().checkError()) {
      run.monitor().setCanceled(true); // Nobody reads the pipe any more.
    }
  }

  private static JsonObject json(Shown shown) {
    return JsonOutput.object(
        "camera",
        shown.camera.map(position -> JsonOutput.object("position", lanes(position))),
        "objects",
        shown.objects.stream()
            .map(
                object ->
                    JsonOutput.object(
                        "handle",
                        Integer.toUnsignedLong(object.id().handle()),
                        "generation",
                        Integer.toUnsignedLong(object.id().generation()),
                        "key",
                        object.key(),
                        "position",
                        object.pose().map(pose -> lanes(pose.position())),
                        "shown",
                        look(object))),
        "hidden",
        shown.hidden,
        "problems",
        shown.problems);
  }

  private static Map<String, String> text(Shown shown) {
    var text = new LinkedHashMap<String, String>();
    shown.problems.forEach(problem -> text.put("problem: " + problem, ""));
    shown.camera.ifPresent(position -> text.put("camera", at(position)));
    for (LiveObject object : shown.objects) {
      text.put(
          "object " + object.id(),
          " "
              + object
                  .key()
                  .map(RowKey::toString)
                  .orElse(
                      object.origin().label()
                          + (object.entity().isNone() ? "" : " " + object.entity()))
              + ", "
              + look(object)
              + object.pose().map(pose -> at(pose.position())).orElse(""));
    }
    shown.hidden.forEach(key -> text.put("hidden " + key, ""));
    return text;
  }

  private static String look(LiveObject object) {
    return object.isMarker() ? "marker" : "model";
  }

  private static List<Float> lanes(Vec3 point) {
    return List.of(point.x(), point.y(), point.z());
  }

  private static String at(Vec3 point) {
    return lanes(point).stream()
        .map(lane -> Numbers.rounded(lane, DECIMALS))
        .collect(Collectors.joining(" ", " at ", ""));
  }
}
