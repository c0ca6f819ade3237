package org.dawnsmith.lua.internal.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Bytes;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Lines;

/**
 * The steps of one flow or campaign, read from a script's text.
 *
 * @param key empty if it is computed
 * @param line of its table, from 1
 * @param steps in the order of the text, with a campaign's encounters last
 * @param complete false if the script computes steps that are not listed here
 */
public record StepGraph(
    StepLibrary library, String key, int line, List<Node> steps, boolean complete) {
  public static final String ARRIVAL = "arrival";
  public static final String OUTRO = "outro";
  public static final String DONE = "done";

  public enum Kind {
    STEP,
    /** A step that the campaign library adds. It has the line of the campaign. */
    BUILT_IN,
    ENCOUNTER
  }

  /**
   * @param after the ids of the steps that it follows. A faulty flow may name unknown ones, or form
   *     a cycle.
   * @param awaits the source of what ends a step or starts an encounter, on one line
   * @param variable the mission's variable that is 1 once it has started, and 2 once it has
   *     finished
   */
  public record Node(
      String id, Kind kind, int line, List<String> after, String awaits, String variable) {}

  public static List<StepGraph> in(Analysis facts) {
    var lines = new Lines(facts.tokens().text());
    return StepDefinition.in(facts).stream()
        .map(definition -> new Reader(facts, lines, definition.table()).read(definition.library()))
        .toList();
  }

  /** The name under which the libraries store the progress of a step or a fact. */
  public static String variable(String key, String kind, String id) {
    return "flow." + key + "." + kind + "." + id;
  }

  private record Reader(Analysis facts, Lines lines, WrittenTable root) {
    StepGraph read(StepLibrary library) {
      return new StepGraph(
          library,
          key(),
          line(root),
          library == StepLibrary.FLOW ? flow() : campaign(),
          root.ids("steps").isPresent() && root.ids("encounters").isPresent());
    }

    private List<Node> flow() {
      return named("steps").stream()
          .map(step -> node(id(step), Kind.STEP, step, after(step), source(step, "await")))
          .toList();
    }

    private List<Node> campaign() {
      var nodes = new ArrayList<>(List.of(node(ARRIVAL, Kind.BUILT_IN, root, List.of(), "")));
      for (WrittenTable step : named("steps")) {
        nodes.add(
            node(id(step), Kind.STEP, step, List.of(nodes.getLast().id), source(step, "ends")));
      }
      for (String id : root.get(OUTRO).isPresent() ? List.of(OUTRO, DONE) : List.of(DONE)) {
        nodes.add(node(id, Kind.BUILT_IN, root, List.of(nodes.getLast().id), ""));
      }
      for (WrittenTable fight : named("encounters")) {
        String start = source(fight, "trigger", "monitor", "when");
        nodes.add(node(id(fight), Kind.ENCOUNTER, fight, after(fight), start));
      }
      return List.copyOf(nodes);
    }

    private Node node(String id, Kind kind, WrittenTable at, List<String> after, String awaits) {
      String key = kind == Kind.ENCOUNTER ? key() + ".enc" : key();
      return new Node(id, kind, line(at), after, awaits, variable(key, "step", id));
    }

    private List<WrittenTable> named(String list) {
      return root.rows(list).stream().filter(row -> !id(row).isEmpty()).toList();
    }

    private List<String> after(WrittenTable step) {
      return step.oneOrMore("after").stream()
          .flatMap(id -> root.literals().string(id).stream())
          .map(Bytes::text)
          .toList();
    }

    private String source(WrittenTable row, String... fields) {
      var parts = new ArrayList<String>();
      for (String field : fields) {
        Optional<Expr> value = row.get(field);
        value.ifPresent(it -> parts.add(facts.tokens().source(it.first(), it.last())));
      }
      return String.join(", ", parts).replaceAll("\\s+", " ");
    }

    private String key() {
      return root.string("key").map(Bytes::text).orElse("");
    }

    private static String id(WrittenTable row) {
      return row.string("id").map(Bytes::text).orElse("");
    }

    private int line(WrittenTable table) {
      return lines.at(facts.tokens().start(table.syntax().first()));
    }
  }
}
