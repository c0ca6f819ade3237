package org.dawnsmith.debug.ui.internal.steps;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.lua.internal.steps.StepGraph;
import org.dawnsmith.lua.internal.steps.StepGraph.Node;
import org.dawnsmith.lua.internal.steps.StepLibrary;

/** The steps of one flow or campaign, laid out. */
public record ShownGraph(Path file, StepGraph graph, StepLayout layout) {
  /** What a condition's source says that its reader already knows. */
  private static final Pattern NOISE =
      Pattern.compile("^\\{|,? ?\\}$|\\b(\\w+\\.)?(Slot|Squad|Scene)\\.|\\b\\w+\\.(?=\\w+ ?\\()");

  private static final Pattern FACT = Pattern.compile("fact ?\\(? ?[\"']([^\"']*)[\"'] ?\\)?");

  public enum Progress {
    WAITING,
    CURRENT,
    FINISHED;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static ShownGraph of(Path file, StepGraph graph) {
    List<Node> steps = graph.steps();
    return new ShownGraph(
        file, graph, StepLayout.of(steps.stream().map(step -> after(step, steps)).toList()));
  }

  /**
   * @param variables those of the mission, as Lua writes them
   */
  public List<Progress> progress(Map<String, String> variables) {
    return steps().stream()
        .map(
            step ->
                switch (variables.getOrDefault(step.variable(), "")) {
                  case "1" -> Progress.CURRENT;
                  case "2" -> Progress.FINISHED;
                  default -> Progress.WAITING;
                })
        .toList();
  }

  List<Node> steps() {
    return graph.steps();
  }

  String title() {
    return (graph.key().isEmpty() ? "" : graph.key() + " in ") + file.getFileName();
  }

  ScriptPlace placeOf(int step) {
    return ScriptPlace.of(file, steps().get(step).line());
  }

  /** A few words under a step's id. */
  String caption(int step) {
    Node node = steps().get(step);
    String awaits =
        node.awaits().startsWith("function")
            ? "a condition"
            : FACT.matcher(NOISE.matcher(node.awaits()).replaceAll("")).replaceAll("$1").strip();
    return switch (node.kind()) {
      case STEP ->
          graph.library() == StepLibrary.CAMPAIGN || awaits.isEmpty()
              ? awaits.replace(" = ", ": ").replaceAll("\\{ ?| ?\\}|\"", "")
              : "until " + awaits;
      case BUILT_IN -> "built in";
      case ENCOUNTER -> awaits.isEmpty() ? "encounter" : "on " + awaits;
    };
  }

  String describe(int step, Progress progress) {
    Node node = steps().get(step);
    return (node.id() + ": " + progress.word() + "\n" + node.awaits()).strip()
        + "\n"
        + placeOf(step);
  }

  private static List<Integer> after(Node step, List<Node> steps) {
    return IntStream.range(0, steps.size())
        .filter(other -> steps.get(other).kind() != StepGraph.Kind.ENCOUNTER)
        .filter(other -> step.after().contains(steps.get(other).id()))
        .boxed()
        .toList();
  }
}
