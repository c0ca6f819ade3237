package org.dawnsmith.missions.internal.auto;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionRun;
import org.dawnsmith.missions.internal.MissionState;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.dawnsmith.missions.internal.client.PlayerActions;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;
import org.dawnsmith.missions.internal.trace.ScriptFault;

/**
 * A player who does whatever the mission waits for. It does one thing at a time, and lets the world
 * come to rest in between: first what a campaign's step ends on, then what the script has set up,
 * and last what the script might be waiting for without having asked.
 */
public final class AutoPlayer {
  private static final long PACE = 250;
  private static final long IDLE_PACE = 5000;

  /** How long the player lets the world be busy before it acts all the same. */
  private static final long LONGEST_REST = 15_000;

  /** How long timers get to move the mission on before the player starts to guess. */
  private static final long PATIENCE = 60_000;

  /** And before it turns to what is meant for later steps. */
  private static final long LAST_PATIENCE = 300_000;

  /**
   * How often a deed comes before those of the next rank get a turn, so endless waves starve none.
   */
  private static final int TURNS_PER_RANK = 5;

  /** How often the player goes back to one place while the mission stays at one stage. */
  private static final int MOST_RETURNS = 8;

  private static final double HIT = 0.1;

  private final MissionRun run;
  private final Map<Deed, Tries> tallies = new HashMap<>();
  private final Set<List<Object>> stagesSeen = new HashSet<>();
  private BooleanSupplier isOver = () -> true;
  private LuaTableCopy graphs = LuaTableCopy.EMPTY;
  private Set<String> constants = Set.of();
  private Set<ClientWorld.SceneMoment> postponed = Set.of();
  private long lastProgress;

  /**
   * @param variables as the last time left them
   */
  private record Tries(int count, Map<String, Object> variables) {}

  private record Rated(Deed move, int cost) {}

  /**
   * @param run one that has been launched
   */
  public AutoPlayer(MissionRun run) {
    this.run = run;
  }

  /**
   * Plays until the mission is complete, or answers why it is not.
   *
   * @param limit in milliseconds of game time
   */
  public Optional<String> play(long limit, BooleanSupplier cancelled) {
    long start = run.now();
    isOver =
        () ->
            run.fault().isPresent()
                || run.state().complete()
                || run.now() - start >= limit
                || cancelled.getAsBoolean();
    boolean isStalled = !run.isStarted();
    if (!isStalled) {
      study();
    }
    while (!isStalled && !isOver.getAsBoolean()) {
      rest();
      Optional<Deed> next = isOver.getAsBoolean() ? Optional.empty() : choose();
      isStalled = next.isEmpty() && isAtRest() && run.state().timers().isEmpty();
      next.ifPresentOrElse(this::perform, this::idle);
    }
    postponed = Set.of();
    run.world().postpone(postponed);
    if (run.state().complete()) {
      // What follows the completion can still fault.
      run.advance(PACE);
      run.settle();
    }
    if (run.fault().orElse(null) instanceof ScriptFault fault) {
      return Optional.of(
          "The script stops with an error at "
              + fault.at().map(at -> at + ": ").orElse("its start: ")
              + fault.message());
    } else if (run.state().complete()) {
      return Optional.empty();
    }
    String verdict =
        isStalled && !isOver.getAsBoolean()
            ? "The mission stalls"
            : "After " + (run.now() - start) / 1000 + " s of game time the mission is unfinished";
    return Optional.of(verdict + run.waiting().text());
  }

  private boolean isAtRest() {
    return run.isQuiet() && !run.world().isBusy();
  }

  private void rest() {
    pause();
    for (long end = run.now() + LONGEST_REST;
        run.now() < end && !isAtRest() && !isOver.getAsBoolean(); ) {
      run.frame();
    }
  }

  /** Choosing costs far more than a frame, and a mission may do nothing but tick for an hour. */
  private void idle() {
    if (run.now() - lastProgress >= PATIENCE && !run.state().timers().isEmpty()) {
      pass(IDLE_PACE);
    }
  }

  private void pause() {
    pass(PACE);
  }

  private void pass(long millis) {
    for (long end = run.now() + millis; run.now() < end && !isOver.getAsBoolean(); ) {
      run.frame();
    }
  }

  private Optional<Deed> choose() {
    if (stagesSeen.add(stage())) {
      lastProgress = run.now();
      tallies.clear();
      study();
    }
    var expected = new Expectations(run, graphs);
    List<List<Deed>> ranks = ranks(expected);
    Optional<Deed> chosen =
        IntStream.range(0, ranks.size())
            .boxed()
            .flatMap(
                rank ->
                    ranks.get(rank).stream()
                        .flatMap(deed -> expected.firstMove(deed).stream())
                        .filter(move -> move.isOfScene() || run.world().isAlive())
                        .filter(this::isWorthDoing)
                        .map(move -> new Rated(move, rank * TURNS_PER_RANK + count(move))))
            .min(Comparator.comparingInt(Rated::cost))
            .map(Rated::move);
    chosen.ifPresent(deed -> warnOf(deed, expected));
    return chosen;
  }

  /**
   * A step hears of a scene only while it is the current one. How long a scene takes is our guess,
   * so what a step waits for is postponed until then.
   */
  private void study() {
    graphs = run.program().orElseThrow().graphs();
    constants = run.program().orElseThrow().loader().constants();
    Set<ClientWorld.SceneMoment> awaited = new Expectations(run, graphs).sceneMoments();
    if (!awaited.equals(postponed)) {
      postponed = awaited;
      run.world().postpone(awaited);
    }
  }

  /** What the player could do, the likeliest first. */
  private List<List<Deed>> ranks(Expectations expected) {
    // What a later step ends on would skip this step, or be gone when its own comes.
    Set<Deed> later = expected.requiredLater();
    Set<String> spared = later.stream().map(Deed::subject).collect(Collectors.toSet());
    List<Deed> required = expected.required();
    Predicate<Deed> isFree =
        deed ->
            deed.isOfScene()
                ? required.contains(deed) || !later.contains(deed)
                : !spared.contains(deed.subject());
    List<Deed> offered = expected.offered();
    var ranks = new ArrayList<List<Deed>>();
    ranks.add(required.stream().filter(deed -> !expected.lacksInput(deed)).toList());
    ranks.add(
        Stream.concat(offered.stream().filter(isFree), expected.dueEncounters().stream()).toList());
    if (hasWaited(PATIENCE)) {
      ranks.add(expected.guesses(this::isNamed).stream().filter(isFree).toList());
    }
    if (hasWaited(LAST_PATIENCE)) {
      ranks.add(expected.pausedScenes());
      ranks.add(offered.stream().filter(deed -> !deed.isGoing()).toList());
      ranks.add(expected.waysPast());
      ranks.add(offered);
    }
    return ranks;
  }

  private boolean hasWaited(long millis) {
    return run.state().timers().isEmpty() || run.now() - lastProgress >= millis;
  }

  private void warnOf(Deed deed, Expectations expected) {
    if (expected.lacksInput(deed)) {
      run.warn(
          deed.subject()
              + " lacks an input, but the simulation fires "
              + deed.detail()
              + " without it");
    } else if (expected.waysPast().contains(deed)
        && expected.required().stream()
            .noneMatch(end -> expected.firstMove(end).equals(Optional.of(deed)))) {
      run.warn("The player goes on to a later step, with the mission still" + run.waiting().text());
    }
  }

  /** What changes when a mission gets further. */
  private List<Object> stage() {
    MissionState state = run.state();
    return List.of(
        new Expectations(run, graphs).steps(),
        state.phase(),
        state.attempt(),
        run.world().goal().map(ClientWorld.Goal::key));
  }

  private boolean isNamed(String key) {
    return constants.contains(key) || run.slotsLookedUp().contains(key);
  }

  private int count(Deed deed) {
    return tallies.get(deed) instanceof Tries tally ? tally.count : 0;
  }

  /**
   * Going somewhere uses nothing up, so it is repeated only if the script may now answer otherwise.
   */
  private boolean isWorthDoing(Deed deed) {
    if (!(tallies.get(deed) instanceof Tries tally) || !deed.isGoing()) {
      return true;
    } else if (deed.verb() == Deed.Verb.ENTER
        && slotOf(deed).type() == SlotRow.TRIGGER
        && !run.world().hasReported(slotOf(deed))) {
      return true;
    }
    boolean mayLeaveMonitor =
        tally.count == 1
            && deed.verb() == Deed.Verb.ENTER
            && slotOf(deed).type() == SlotRow.MONITOR;
    return tally.count < MOST_RETURNS
        && (mayLeaveMonitor || !tally.variables.equals(run.state().variables()));
  }

  private SlotRow slotOf(Deed deed) {
    return run.facts().sdk().slot(deed.subject());
  }

  private void perform(Deed deed) {
    PlayerActions player = run.player();
    switch (deed.verb()) {
      case ENTER -> visit(slotOf(deed));
      case WALK -> player.walkTo(deed.region());
      case KILL -> fight(run.facts().sdk().squad(deed.subject()));
      case HURT, DESTROY -> wearDown(slotOf(deed));
      case USE -> player.use(deed.subject());
      case SCAN -> player.scan(deed.subject());
      case OUTPUT -> player.sceneOutput(deed.subject(), deed.detail());
      case WATCH -> run.world().playOut(run.facts().sdk().scene(deed.subject()));
    }
    pause();
    tallies.put(deed, new Tries(count(deed) + 1, run.state().variables()));
  }

  /** The player stays in a monitor, which may be a plate to hold. */
  private void visit(SlotRow place) {
    if (run.world().isInside(place)) {
      run.player().leave(place.key());
      pause();
    }
    if (canReach(place)) {
      run.player().enter(place.key());
      pause();
    }
    if (place.type() == SlotRow.TRIGGER && !isOver.getAsBoolean() && run.world().isInside(place)) {
      run.player().leave(place.key());
    }
  }

  /** Scripts watch a boss's health and count the fallen, so both go down by steps. */
  private void fight(SquadRow squad) {
    List<Object> stage = stage();
    if (run.program().orElseThrow().has(EventType.DAMAGE_STATE.callback())) {
      run.world().actorsOf(squad).stream()
          .filter(actor -> isNamed(actor.key()))
          .forEach(actor -> wearDown(actor, stage));
    }
    for (int left = alive(squad);
        left > 0 && alive(squad) > 0 && canGoOn(squad.slot(), stage);
        left--) {
      run.player().kill(squad.key(), 1);
      pause();
    }
  }

  private void wearDown(SlotRow target) {
    wearDown(target, stage());
  }

  private void wearDown(SlotRow target, List<Object> stage) {
    for (int hits = 0;
        hits * HIT < 1 && run.world().canBeHurt(target) && canGoOn(target, stage);
        hits++) {
      run.player().hurt(target.key(), HIT);
      pause();
    }
  }

  private int alive(SquadRow squad) {
    return run.world().livingSquads().getOrDefault(squad, 0);
  }

  private boolean canGoOn(SlotRow target, List<Object> stage) {
    return canReach(target) && stage.equals(stage());
  }

  private boolean canReach(SlotRow slot) {
    return !isOver.getAsBoolean()
        && run.world().isAlive()
        && run.facts().holds(run.world().region(), slot);
  }
}
