package org.dawnsmith.missions.internal.auto;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.trace.SourceLine;

/** The steps of a script's flows and campaigns, and how far each has come. */
final class StepGraphs {
  private static final Pattern STEP = Pattern.compile("flow\\.(.+?)\\.step\\.(.+)");
  private static final Long STARTED = 1L;
  private static final Long FINISHED = 2L;
  private static final List<Map.Entry<String, Deed.Verb>> ENDS =
      List.of(
          Map.entry("interact", Deed.Verb.USE),
          Map.entry("ghost_link", Deed.Verb.SCAN),
          Map.entry("health", Deed.Verb.HURT),
          Map.entry("destroyed", Deed.Verb.DESTROY),
          Map.entry("trigger", Deed.Verb.ENTER),
          Map.entry("monitor", Deed.Verb.ENTER),
          Map.entry("scene", Deed.Verb.WATCH));

  private final MissionSdk sdk;
  private final LuaTableCopy noted;
  private final Map<String, Object> variables;

  /** A step of the graph with that key. */
  record Step(String graph, String id) {}

  /**
   * @param noted what the script passed to the libraries
   */
  StepGraphs(MissionSdk sdk, LuaTableCopy noted, Map<String, Object> variables) {
    this.sdk = sdk;
    this.noted = noted;
    this.variables = variables;
  }

  /** Those that have started and not finished. */
  List<Step> current() {
    return variables.keySet().stream()
        .filter(name -> STARTED.equals(variables.get(name)))
        .map(STEP::matcher)
        .filter(Matcher::matches)
        .map(name -> new Step(name.group(1), name.group(2)))
        .toList();
  }

  /** What would end a campaign's step, the likeliest first. */
  List<Deed> endsOf(Step step) {
    LuaTableCopy campaign = campaign(step.graph);
    return entries(campaign, "steps", List.of(step.id))
        .flatMap(row -> ends(campaign, row))
        .distinct()
        .toList();
  }

  /**
   * As {@link #endsOf}. A step with no end lasts until the player reaches the place of a later one.
   */
  List<Deed> waysOn(Step step) {
    List<Deed> ends = endsOf(step);
    boolean hasEnd = !ends.isEmpty() || rowsFrom(step).limit(1).anyMatch(row -> row.is("await"));
    return hasEnd ? ends : placesAfter(step).stream().limit(1).toList();
  }

  /** The places of a campaign's later steps, of which any finishes a step that is no barrier. */
  List<Deed> placesAfter(Step step) {
    LuaTableCopy campaign = campaign(step.graph);
    return rowsFrom(step).limit(1).anyMatch(row -> row.is("barrier"))
        ? List.of()
        : rowsFrom(step)
            .skip(1)
            .flatMap(row -> ownEnds(campaign, row))
            .filter(Deed::isGoing)
            .toList();
  }

  /** What the steps of a campaign that have not begun are going to wait for. */
  Set<Deed> laterEnds() {
    return campaigns()
        .flatMap(key -> laterRows(key).flatMap(row -> ends(campaign(key), row)))
        .collect(Collectors.toSet());
  }

  /** The places that begin the encounters of the current steps, unless a later step ends there. */
  List<Deed> dueEncounters() {
    List<Deed> later = laterPlaces();
    return current().stream()
        .flatMap(
            step ->
                rows(step.graph, "encounters")
                    .filter(row -> row.table("after").list(String.class).contains(step.id))
                    .filter(
                        row -> progress(new Step(step.graph + ".enc", row.text("id"))).isEmpty()))
        .flatMap(this::fight)
        .filter(deed -> deed.isGoing() && !later.contains(deed))
        .toList();
  }

  /** The regions of a campaign's legs; none for another kind of script. */
  Set<Integer> legRegions() {
    return legs().map(leg -> (int) leg.integer("region")).collect(Collectors.toSet());
  }

  /** The outputs and ends of scenes that any step of a campaign waits for. */
  Set<ClientWorld.SceneMoment> sceneMoments() {
    return campaigns()
        .flatMap(key -> rows(key, "steps").flatMap(row -> ownEnds(campaign(key), row)))
        .filter(Deed::isOfScene)
        .map(end -> new ClientWorld.SceneMoment(end.subject(), end.detail()))
        .collect(Collectors.toSet());
  }

  /** The regions of the legs that arm or watch a slot. */
  List<Integer> legsOf(SlotRow slot) {
    return legs()
        .filter(leg -> Stream.concat(slots(leg, "arm"), slots(leg, "watch")).anyMatch(slot::equals))
        .map(leg -> (int) leg.integer("region"))
        .toList();
  }

  /** The facts and functions of a step's {@code await} that may be what holds it. */
  List<String> conditionsOf(Step step) {
    return entries(noted.table("flows").table(step.graph), "steps", List.of(step.id))
        .flatMap(row -> unmet(step.graph, row.table("await")))
        .toList();
  }

  /** What keeps each step of a flow from starting, once the steps before it have finished. */
  List<String> conditionsToStart() {
    var conditions = new ArrayList<String>();
    for (String graph : noted.table("flows").named().keySet()) {
      for (LuaTableCopy row : noted.table("flows").table(graph).table("steps").list()) {
        boolean isNext =
            progress(new Step(graph, row.text("id"))).isEmpty()
                && row.table("after").list(String.class).stream()
                    .allMatch(id -> progress(new Step(graph, id)).equals(Optional.of(FINISHED)));
        if (isNext) {
          unmet(graph, row.table("when"))
              .forEach(text -> conditions.add(text + ", to start step " + row.text("id")));
        }
      }
    }
    return conditions;
  }

  private Optional<Object> progress(Step step) {
    return Optional.ofNullable(variables.get("flow." + step.graph + ".step." + step.id));
  }

  private Stream<String> unmet(String graph, LuaTableCopy condition) {
    return Stream.concat(
        condition.table("facts").list(String.class).stream()
            .filter(fact -> !Boolean.TRUE.equals(variables.get("flow." + graph + ".fact." + fact)))
            .map(fact -> "the fact " + fact),
        condition.table("tests").list().stream()
            .flatMap(test -> SourceLine.in(test).stream())
            .map(at -> "the condition at " + at.file().getFileName() + ":" + at.line()));
  }

  private Stream<Deed> ends(LuaTableCopy campaign, LuaTableCopy step) {
    Stream<Deed> fights =
        entries(campaign, "encounters", step.table("clear").list(String.class))
            .flatMap(this::fight);
    return Stream.concat(fights, ownEnds(campaign, step));
  }

  /** Without what it takes to clear the step's encounters. */
  private Stream<Deed> ownEnds(LuaTableCopy campaign, LuaTableCopy step) {
    Stream<Deed> named =
        ENDS.stream()
            .flatMap(end -> slots(step, end.getKey()).map(slot -> Deed.of(end.getValue(), slot)));
    Stream<Deed> outputs =
        slots(step, "output").flatMap(slot -> output(slot, step.integer("output_key")));
    Stream<Deed> walks =
        entries(campaign, "legs", step.table("region").list(String.class))
            .map(leg -> Deed.walk((int) leg.integer("region")));
    return Stream.of(named, outputs, walks).flatMap(deeds -> deeds);
  }

  /** Under each name that the SDK has for the key, or else under its number. */
  private Stream<Deed> output(SlotRow slot, long key) {
    List<String> names =
        sdk.scenes().find(slot.key()).stream()
            .flatMap(scene -> scene.outputs().entrySet().stream())
            .filter(output -> output.getValue() == key)
            .map(Map.Entry::getKey)
            .toList();
    return (names.isEmpty() ? Stream.of(Long.toString(key)) : names.stream())
        .map(name -> new Deed(Deed.Verb.OUTPUT, slot.key(), name));
  }

  /** The places on which the steps of a campaign end that have not begun. */
  private List<Deed> laterPlaces() {
    return campaigns()
        .flatMap(key -> laterRows(key).flatMap(row -> ownEnds(campaign(key), row)))
        .filter(Deed::isGoing)
        .toList();
  }

  private Stream<LuaTableCopy> legs() {
    return campaigns().flatMap(key -> rows(key, "legs"));
  }

  /** Their keys. */
  private Stream<String> campaigns() {
    return noted.table("campaigns").fields().keySet().stream().map(Object::toString).sorted();
  }

  private LuaTableCopy campaign(String key) {
    return noted.table("campaigns").table(key);
  }

  private Stream<LuaTableCopy> rows(String key, String list) {
    return campaign(key).table(list).list().stream();
  }

  /** The steps of a campaign that have not begun. */
  private Stream<LuaTableCopy> laterRows(String key) {
    return rows(key, "steps").filter(row -> progress(new Step(key, row.text("id"))).isEmpty());
  }

  /** A campaign's step, and those after it. */
  private Stream<LuaTableCopy> rowsFrom(Step step) {
    return rows(step.graph, "steps").dropWhile(row -> !row.text("id").equals(step.id));
  }

  private Stream<Deed> fight(LuaTableCopy encounter) {
    return Stream.concat(
        encounter.table("squads").list(String.class).stream()
            .flatMap(id -> sdk.squads().select(id).stream())
            .map(squad -> Deed.of(Deed.Verb.KILL, squad)),
        Stream.concat(slots(encounter, "trigger"), slots(encounter, "monitor"))
            .map(slot -> Deed.of(Deed.Verb.ENTER, slot)));
  }

  private Stream<SlotRow> slots(LuaTableCopy row, String field) {
    return row.table(field).list(String.class).stream()
        .flatMap(id -> sdk.slots().select(id).stream());
  }

  private static Stream<LuaTableCopy> entries(LuaTableCopy graph, String list, List<String> ids) {
    return graph.table(list).list().stream().filter(row -> ids.contains(row.text("id")));
  }
}
