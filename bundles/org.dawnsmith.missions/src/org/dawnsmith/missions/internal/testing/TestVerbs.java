package org.dawnsmith.missions.internal.testing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionRun;
import org.dawnsmith.missions.internal.RequestOutcome;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.dawnsmith.missions.internal.client.PlayerActions;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;

/** The methods of a test's game. */
final class TestVerbs {
  private static final long LONGEST_WAIT = 86_400;
  private static final long USUAL_AUTOPLAY = 3600;
  private static final Map<String, Verb> VERBS = new HashMap<>();

  /**
   * @param arity the most arguments that it takes
   */
  private record Verb(int arity, BiFunction<TestedGame, TestArguments, Optional<?>> body) {}

  static {
    addActions();
    addControls();
    addQuestions();
  }

  private TestVerbs() {}

  static Set<String> names() {
    return VERBS.keySet();
  }

  static Optional<?> perform(TestedGame game, TestArguments given) {
    Verb verb = VERBS.get(given.owner());
    if (given.has(verb.arity + 1)) {
      throw new Refusal(
          "argument " + (verb.arity + 1) + " of " + given.owner() + " is one too many");
    }
    return verb.body.apply(game, given);
  }

  private static void addActions() {
    action("enter", 1, (player, given) -> player.enter(given.text(1)));
    action("leave", 1, (player, given) -> player.leave(given.text(1)));
    action("walk_to", 1, (player, given) -> player.walkTo(region(given)));
    action("kill", 2, TestVerbs::kill);
    action("hurt", 2, (player, given) -> player.hurt(given.text(1), given.number(2, 1)));
    action("use", 1, (player, given) -> player.use(given.text(1)));
    action("destroy", 1, (player, given) -> player.destroy(given.text(1)));
    action("scan", 1, (player, given) -> player.scan(given.text(1)));
    action("end_cutscene", 0, (player, given) -> player.endCutscene());
    action("skip_cutscene", 0, (player, given) -> player.skipCutscene());
    action(
        "scene_output",
        2,
        (player, given) -> player.sceneOutput(given.text(1), given.textOrInteger(2)));
    action("finish_scene", 1, (player, given) -> player.finishScene(given.text(1)));
    action("wipe", 0, (player, given) -> player.die());
    action("join", 0, (player, given) -> player.join());
    action("quit", 0, (player, given) -> player.quit());
    action("reconnect", 0, (player, given) -> player.reconnect());
  }

  private static void addControls() {
    control("wait", 1, (game, given) -> game.advance(millis(given)));
    control("reload", 0, (game, given) -> game.reload());
    control(
        "autoplay",
        1,
        (game, given) -> game.autoplay(given.has(1) ? millis(given) : 1000 * USUAL_AUTOPLAY));
    control("refuse", 3, (game, given) -> refuse(game, given));
    control(
        "inject",
        2,
        (game, given) -> {
          LuaTableCopy fields = given.has(2) ? given.table(2).values() : LuaTableCopy.EMPTY;
          game.act(() -> game.run().inject(given.text(1), fields.named()));
        });
  }

  private static void addQuestions() {
    question(
        "variable",
        1,
        (run, given) -> Optional.ofNullable(run.state().variables().get(given.text(1))));
    question("phase", 0, (run, given) -> Optional.of(run.state().phase()));
    question("attempt", 0, (run, given) -> Optional.of(run.state().attempt()));
    question("is_complete", 0, (run, given) -> Optional.of(run.state().complete()));
    question("time", 0, (run, given) -> Optional.of(run.now() / 1000.0));
    question(
        "timer",
        1,
        (run, given) ->
            Optional.ofNullable(run.state().timers().get(given.text(1)))
                .map(timer -> Math.max(0, timer.deadline() - run.now()) / 1000.0));
    question("region", 0, (run, given) -> Optional.of(run.world().region()));
    question("cutscene", 0, (run, given) -> run.world().cutscene());
    question("goal", 0, (run, given) -> run.world().goal().map(TestVerbs::fields));
    question(
        "dialogue",
        0,
        (run, given) ->
            Optional.of(run.world().dialogue().stream().map(TestVerbs::fields).toList()));
    question(
        "alive",
        1,
        (run, given) ->
            Optional.of(
                run.world().describe(run.facts().sdk().squad(given.text(1)).key()).get("alive")));
    question("look", 1, (run, given) -> Optional.of(run.world().describe(given.text(1))));
    question("key_of", 1, (run, given) -> key(run, given, 1));
    VERBS.put("warnings", new Verb(0, (game, given) -> Optional.of(game.history().warnings())));
    VERBS.put(
        "requests",
        new Verb(
            2,
            (game, given) ->
                Optional.of(
                    game.history()
                        .requests(
                            given.optionalText(1).map(RequestNames::known),
                            key(game.run(), given, 2)))));
    VERBS.put(
        "events",
        new Verb(
            2,
            (game, given) ->
                Optional.of(
                    game.history()
                        .events(
                            given.optionalText(1).map(name -> heard(game.run(), name)),
                            key(game.run(), given, 2)))));
  }

  private static void action(
      String name, int arity, BiConsumer<PlayerActions, TestArguments> body) {
    control(name, arity, (game, given) -> game.act(() -> body.accept(game.run().player(), given)));
  }

  private static void control(String name, int arity, BiConsumer<TestedGame, TestArguments> body) {
    VERBS.put(
        name,
        new Verb(
            arity,
            (game, given) -> {
              body.accept(game, given);
              return Optional.empty();
            }));
  }

  private static void question(
      String name, int arity, BiFunction<MissionRun, TestArguments, Optional<?>> body) {
    VERBS.put(name, new Verb(arity, (game, given) -> body.apply(game.run(), given)));
  }

  private static void kill(PlayerActions player, TestArguments given) {
    if (given.has(2)) {
      player.kill(given.text(1), given.count(2));
    } else {
      player.kill(given.text(1));
    }
  }

  /** The outcome can stand in the place of the subject. */
  private static void refuse(TestedGame game, TestArguments given) {
    boolean isForAny =
        given
            .optionalText(2)
            .filter(List.of("refused", "expired", "canceled")::contains)
            .isPresent();
    game.force(
        RequestNames.known(given.text(1)),
        isForAny ? Optional.empty() : key(game.run(), given, 2),
        TestArguments.constant(
            RequestOutcome.class,
            "outcome",
            given.optionalText(isForAny ? 2 : 3).orElse("refused")));
  }

  /** The game raises no event that has no callback, so a list of those would always be empty. */
  private static String heard(MissionRun run, String event) {
    EventType type = EventType.named(event);
    if (run.program().filter(program -> program.has(type.callback())).isEmpty()) {
      throw new Refusal(
          "the script never gets " + event + ", because it has no " + type.callback());
    }
    return type.wireName();
  }

  private static Optional<String> key(MissionRun run, TestArguments given, int position) {
    return given.optionalText(position).map(name -> run.facts().sdk().slot(name).key());
  }

  private static int region(TestArguments given) {
    return given.values().find(1L, LuaTableCopy.class).isPresent()
        ? given.table(1).count("region_index")
        : given.count(1);
  }

  private static long millis(TestArguments given) {
    return Math.round(1000 * given.number(1, LONGEST_WAIT));
  }

  private static Map<String, Object> fields(ClientWorld.Goal goal) {
    var fields =
        new HashMap<String, Object>(
            Map.of(
                "key",
                goal.key(),
                "title",
                goal.title(),
                "description",
                goal.description(),
                "progress",
                goal.progress()));
    goal.marker().ifPresent(marker -> fields.put("marker", marker));
    return fields;
  }

  private static Map<String, Object> fields(ClientWorld.Line line) {
    return Map.of(
        "time",
        line.time() / 1000.0,
        "sensor",
        line.sensor(),
        "cue",
        line.cue(),
        "text",
        line.text());
  }
}
