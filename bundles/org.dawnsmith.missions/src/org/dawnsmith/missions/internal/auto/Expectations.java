package org.dawnsmith.missions.internal.auto;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionRun;
import org.dawnsmith.missions.internal.Waiting;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.dawnsmith.missions.internal.lua.ControllerProgram;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.SdkRow;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/**
 * What a mission waits for, at one moment. A campaign says so itself. Of any other script it is
 * known only what it has set up, and which slots and states it names.
 */
public final class Expectations {
  private static final int MOST_LISTED = 12;

  private final MissionRun run;
  private final MissionSdk sdk;
  private final ClientWorld world;
  private final StepGraphs graphs;

  public Expectations(MissionRun run) {
    this(run, run.program().map(ControllerProgram::graphs).orElse(LuaTableCopy.EMPTY));
  }

  Expectations(MissionRun run, LuaTableCopy noted) {
    this.run = run;
    sdk = run.facts().sdk();
    world = run.world();
    graphs = new StepGraphs(sdk, noted, run.state().variables());
  }

  public Waiting describe() {
    var awaited = new LinkedHashSet<String>();
    world.hindrance().ifPresent(cause -> awaited.add("a player who can act, but " + cause));
    for (StepGraphs.Step step : graphs.current()) {
      List<Deed> ends = graphs.waysOn(step);
      ends.forEach(
          end -> awaited.add(end.text() + obstacle(end).map(cause -> ", but " + cause).orElse("")));
      if (ends.isEmpty()) {
        awaited.addAll(graphs.conditionsOf(step));
      }
    }
    if (graphs.current().isEmpty()) {
      awaited.addAll(graphs.conditionsToStart());
    }
    for (ClientWorld.HeldScene held : world.heldScenes()) {
      awaited.add(
          "the script to send "
              + String.join(" and ", held.missingInputs())
              + " to "
              + held.scene().key());
    }
    world.cutscene().ifPresent(key -> awaited.add("the end of " + key));
    if (required().isEmpty()) {
      offered().forEach(deed -> awaited.add(deed.text()));
    }
    run.state().timers().keySet().forEach(name -> awaited.add("the timer " + name));
    return new Waiting(
        steps(),
        awaited.stream().limit(MOST_LISTED).toList(),
        run.failedRequests().stream().limit(MOST_LISTED).toList());
  }

  List<String> steps() {
    return graphs.current().stream().map(StepGraphs.Step::id).toList();
  }

  /** The ends of the campaign's current steps. */
  List<Deed> required() {
    return graphs.current().stream().flatMap(step -> graphs.waysOn(step).stream()).toList();
  }

  Set<Deed> requiredLater() {
    return graphs.laterEnds();
  }

  /** The places that would finish a current step of a campaign without its own end. */
  List<Deed> waysPast() {
    return graphs.current().stream().flatMap(step -> graphs.placesAfter(step).stream()).toList();
  }

  List<Deed> dueEncounters() {
    return graphs.dueEncounters();
  }

  Set<ClientWorld.SceneMoment> sceneMoments() {
    return graphs.sceneMoments();
  }

  List<Deed> pausedScenes() {
    return deeds(Deed.Verb.WATCH, world.pausedScenes().stream()).toList();
  }

  /** Whether it is the output of a scene that has not had all of its inputs. */
  boolean lacksInput(Deed deed) {
    return deed.verb() == Deed.Verb.OUTPUT
        && world.heldScenes().stream().anyMatch(held -> held.scene().key().equals(deed.subject()));
  }

  /**
   * What scenes may fire before their last input, the awaited outputs first. A script that neither
   * sends nor names any input of a scene has forgotten them.
   */
  private List<Deed> earlyOutputs(Predicate<String> named) {
    List<Deed> required = required();
    return world.heldScenes().stream()
        .filter(held -> held.hasHadInput() || held.missingInputs().stream().anyMatch(named))
        .flatMap(
            held ->
                world.outputsToCome(held.scene()).stream()
                    .map(name -> new Deed(Deed.Verb.OUTPUT, held.scene().key(), name)))
        .sorted(Comparator.comparing(deed -> !required.contains(deed)))
        .toList();
  }

  /** What the script has set up for the player. */
  List<Deed> offered() {
    return Stream.of(
            deeds(Deed.Verb.KILL, world.livingSquads().keySet().stream()),
            deeds(Deed.Verb.USE, world.usable().stream()),
            deeds(Deed.Verb.SCAN, world.scannable().stream()),
            deeds(
                Deed.Verb.ENTER,
                world.armedTriggers().stream().filter(slot -> !world.hasReported(slot))),
            deeds(Deed.Verb.ENTER, world.monitors().stream().filter(slot -> !world.isInside(slot))),
            deeds(Deed.Verb.HURT, world.watchedObjects().stream().filter(world::canBeHurt)),
            deeds(Deed.Verb.KILL, world.distantSquads().stream()))
        .flatMap(deeds -> deeds)
        .toList();
  }

  /**
   * What a script can wait for without asking for anything, the most harmless first.
   *
   * @param named the SDK keys that the script names
   */
  List<Deed> guesses(Predicate<String> named) {
    IntFunction<Stream<SlotRow>> slots =
        type -> sdk.slotsOf(type).filter(slot -> named.test(slot.key()));
    Stream<Integer> namedRegions =
        sdk.states().entrySet().stream()
            .filter(state -> named.test(state.getKey()))
            .map(Map.Entry::getValue);
    return Stream.of(
            deeds(
                Deed.Verb.ENTER,
                Stream.concat(world.armedTriggers().stream(), world.monitors().stream())),
            ifHeard(
                deeds(Deed.Verb.ENTER, slots.apply(SlotRow.MONITOR)),
                EventType.TRIGGER_ENTERED,
                EventType.TRIGGER_EXITED,
                EventType.TRIGGER_STATE),
            ifHeard(earlyOutputs(named).stream(), EventType.SCENE_OUTPUT),
            walks(namedRegions.filter(world.walkableRegions()::contains)),
            ifHeard(deeds(Deed.Verb.HURT, slots.apply(SlotRow.ACTOR)), EventType.DAMAGE_STATE),
            ifHeard(deeds(Deed.Verb.DESTROY, slots.apply(SlotRow.OBJECT)), EventType.OBJECT_STATE),
            walks(world.walkableRegions().stream()))
        .flatMap(deeds -> deeds)
        .toList();
  }

  /** The deed itself if it can be done here; else the walk to where it can; else nothing. */
  Optional<Deed> firstMove(Deed deed) {
    if (obstacle(deed).isEmpty()) {
      return Optional.of(deed);
    } else if (deed.verb() == Deed.Verb.WALK) {
      return Optional.empty();
    }
    SlotRow slot = sdk.slot(deed.subject());
    List<Integer> regions =
        run.facts().regionsOf(slot).isEmpty()
            ? graphs.legsOf(slot)
            : run.facts().regionsOf(slot).stream().sorted().toList();
    return regions.stream()
        .filter(
            region -> !regions.contains(world.region()) && world.walkableRegions().contains(region))
        .findFirst()
        .map(Deed::walk);
  }

  private Optional<String> obstacle(Deed deed) {
    if (deed.verb() == Deed.Verb.WALK) {
      return unless(
          world.walkableRegions().contains(deed.region()),
          deed.region() == world.region()
              ? "the player is there already"
              : "only select_state leads there");
    }
    SlotRow slot = sdk.slot(deed.subject());
    if (!run.facts().holds(world.region(), slot)) {
      return Optional.of("that is not in region " + world.region());
    }
    return switch (deed.verb()) {
      case ENTER ->
          slot.type() == SlotRow.MONITOR
              ? unless(
                  graphs.legsOf(slot).isEmpty() || world.monitors().contains(slot),
                  "nothing watches it")
              : unless(world.armedTriggers().contains(slot), "it is not armed");
      case KILL ->
          unless(
              world.livingSquads().keySet().stream().anyMatch(squad -> squad.slot().equals(slot)),
              "none of it is alive");
      case HURT -> unless(world.canBeHurt(slot), "there is nothing to hurt");
      case DESTROY ->
          unless(slot.type() == SlotRow.OBJECT && world.canBeHurt(slot), "it is not there");
      case USE -> unless(world.usable().contains(slot), "it is not usable");
      case SCAN -> unless(world.scannable().contains(slot), "it is not armed");
      case OUTPUT ->
          unless(
              sdk.scenes()
                  .find(slot.key())
                  .map(world::outputsToCome)
                  .orElse(List.of())
                  .contains(deed.detail()),
              "no running scene has that still to fire");
      case WATCH -> unless(pausedScenes().contains(deed), "the scene does not get there");
      case WALK -> Optional.empty();
    };
  }

  /** A campaign's other states are those of its cutscenes, which must wait for their turn. */
  private Stream<Deed> walks(Stream<Integer> regions) {
    Set<Integer> legs = graphs.legRegions();
    return ifHeard(
        regions.filter(region -> legs.isEmpty() || legs.contains(region)).map(Deed::walk),
        EventType.REGION_CHANGED,
        EventType.CLIENT_STATE_CHANGED);
  }

  private Stream<Deed> ifHeard(Stream<Deed> deeds, EventType... events) {
    return deeds.filter(
        deed ->
            Stream.of(events)
                .anyMatch(
                    event ->
                        run.program().filter(script -> script.has(event.callback())).isPresent()));
  }

  private static Stream<Deed> deeds(Deed.Verb verb, Stream<? extends SdkRow> rows) {
    return rows.map(row -> Deed.of(verb, row));
  }

  private static Optional<String> unless(boolean possible, String cause) {
    return possible ? Optional.empty() : Optional.of(cause);
  }
}
