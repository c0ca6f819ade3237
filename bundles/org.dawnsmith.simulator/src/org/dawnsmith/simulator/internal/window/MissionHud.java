package org.dawnsmith.simulator.internal.window;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.missions.internal.MissionRun;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/**
 * What the window says of a mission.
 *
 * @param prompt the keys that would do something now
 */
record MissionHud(String goal, String dialogue, String prompt) {
  static final MissionHud NONE = new MissionHud("", "", "");

  private static final long LINE_MILLIS = 6000;

  static MissionHud of(MissionRun run, RunningLevel level) {
    return new MissionHud(goalOf(run), dialogueOf(run), promptOf(run, new PlayerReach(run, level)));
  }

  private static String goalOf(MissionRun run) {
    return run.fault()
        .map(fault -> "The script has stopped: " + fault.message())
        .or(() -> Optional.of("Mission complete").filter(text -> run.state().complete()))
        .or(() -> run.world().goal().map(MissionHud::describe))
        .orElse("");
  }

  private static String describe(ClientWorld.Goal goal) {
    String counter =
        goal.progress().stream().limit(2).map(Object::toString).collect(Collectors.joining("/"));
    return joined(Stream.of((goal.title() + " " + counter).strip(), goal.description()));
  }

  /** The lines of the last few seconds, since a script can ask for several at once. */
  private static String dialogueOf(MissionRun run) {
    List<ClientWorld.Line> lines = run.world().dialogue();
    return joined(
        lines.stream()
            .filter(line -> run.now() - line.time() < LINE_MILLIS)
            .map(
                line ->
                    line.text().isEmpty()
                        ? "(" + line.sensor() + ", cue " + line.cue() + ")"
                        : "“" + line.text() + "”"));
  }

  private static String promptOf(MissionRun run, PlayerReach reach) {
    return joined(
        Stream.of(
                run.world()
                    .cutscene()
                    .map(key -> "The cutscene " + key + " is playing. Enter: skip it"),
                run.world().hindrance().map(cause -> "Waiting: " + cause),
                reach.toAttack().map(target -> offer("F", target)),
                reach.toUse().map(target -> offer("E", target)))
            .flatMap(Optional::stream));
  }

  private static String offer(String key, PlayerReach.Target target) {
    return target.isInRange()
        ? key + ": " + target.label()
        : "Go nearer to " + target.label() + ", " + Math.round(target.distance()) + " m away";
  }

  private static String joined(Stream<String> texts) {
    return texts.filter(text -> !text.isEmpty()).collect(Collectors.joining(GameWindow.GAP));
  }
}
