package org.dawnsmith.missions.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.auto.Expectations;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.dawnsmith.missions.internal.client.PlayerActions;
import org.dawnsmith.missions.internal.host.ForcedOutcomes;
import org.dawnsmith.missions.internal.host.MissionHost;
import org.dawnsmith.missions.internal.lua.ControllerProgram;
import org.dawnsmith.missions.internal.lua.ScriptLoader;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.ScriptFiles;
import org.dawnsmith.missions.internal.trace.ScriptFault;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.dawnsmith.missions.internal.trace.Tracer;

/**
 * Plays an activity's script on game time, so that one script and seed give one trace. It has no
 * thread: nothing happens but in its methods and those of its player.
 */
public final class MissionRun implements AutoCloseable {
  public static final int FRAMES_PER_SECOND = 60;

  /** A script can keep itself busy for ever, so no wait for it is longer. */
  private static final long LONGEST_WAIT = 120_000;

  private static final int LONGEST_DRAIN = 64;

  private final ScriptFiles files;
  private final MissionFacts facts;
  private final Tracer trace = new Tracer(this::now);
  private final ForcedOutcomes forced = new ForcedOutcomes();
  private long frames;
  private ClientWorld world;
  private MissionHost host;

  /**
   * @throws Refusal if the options do not fit the mission
   */
  public MissionRun(ScriptFiles files, MissionSdk sdk, MissionOptions options, Scenery scenery) {
    this.files = files;
    facts = new MissionFacts(sdk, options, scenery);
    options.listeners().forEach(trace::listen);
    world = new ClientWorld(facts, trace, this::now);
    host = new MissionHost(facts, world, forced, trace, this::now);
  }

  public void listen(Consumer<TraceEntry> listener) {
    trace.listen(listener);
  }

  /** Starts the world and the script from the beginning, with the files as they are now. */
  public void launch() {
    host.close();
    world = new ClientWorld(facts, trace, this::now);
    host = new MissionHost(facts, world, forced, trace, this::now);
    host.launch(new ScriptLoader(files, facts.sdk().activity()));
  }

  /** Lets a sixtieth of a second pass. */
  public void frame() {
    frames++;
    world.frame(host.isQuiet());
    host.pass();
  }

  public void advance(long millis) {
    for (long end = now() + millis; now() < end; ) {
      frame();
    }
  }

  /** Runs frames until no request, report or event is in flight. Delays need not have passed. */
  public void settle() {
    runUntil(host::isQuiet);
  }

  /** Has the host finish what is in flight while no time passes, as far as it can. */
  public void drain() {
    for (int pass = 0; pass < LONGEST_DRAIN && !host.isQuiet(); pass++) {
      host.pass();
    }
  }

  /** Runs frames until the player has arrived wherever it is going, or its spawn is held. */
  public void arrive() {
    runUntil(() -> host.isQuiet() && !world.isTravelling());
  }

  /** The game's time in milliseconds. */
  public long now() {
    return frames * 1000 / FRAMES_PER_SECOND;
  }

  public MissionFacts facts() {
    return facts;
  }

  public MissionState state() {
    return host.state();
  }

  /** Whether a script has started, though it may have faulted since. */
  public boolean isStarted() {
    return host.program().isPresent();
  }

  /** Whether no request, report or event is in flight. */
  public boolean isQuiet() {
    return host.isQuiet();
  }

  public Optional<ScriptFault> fault() {
    return host.fault();
  }

  public ClientWorld world() {
    return world;
  }

  public PlayerActions player() {
    return world.player();
  }

  public Waiting waiting() {
    return new Expectations(this).describe();
  }

  /** The script that runs, or ran until its fault. */
  public Optional<ControllerProgram> program() {
    return host.program();
  }

  /** The keys of the slots that the script has looked up. */
  public Set<String> slotsLookedUp() {
    return host.slotsLookedUp();
  }

  /** The requests that were not sent the last time that they were made, each with its reason. */
  public List<String> failedRequests() {
    return host.failedRequests();
  }

  public void warn(String sentence) {
    trace.warn(sentence, Optional.empty());
  }

  /** Settles, then replaces the script with what is on disk now; or answers why it did not. */
  public Optional<ScriptFault> reload() {
    settle();
    return reload(() -> true);
  }

  /**
   * Replaces the script at once. After a failure the old one carries on.
   *
   * @param stillWanted asked just before the swap
   */
  public Optional<ScriptFault> reload(BooleanSupplier stillWanted) {
    return host.reload(new ScriptLoader(files, facts.sdk().activity()), stillWanted);
  }

  /**
   * Queues an event that the world did not raise. What scripts read back does not change.
   *
   * @param fields with a key, an id or a name for {@code slot}
   * @throws Refusal if there is no such event, field or slot
   */
  public void inject(String event, Map<String, Object> fields) {
    EventType type = EventType.named(event);
    Object slot = fields.get("slot");
    MissionEvent injected =
        slot == null
            ? new MissionEvent(type)
            : new MissionEvent(type, facts.sdk().slot(slot.toString()));
    for (var field : new TreeMap<>(fields).entrySet()) {
      boolean isSlot = field.getKey().equals("slot");
      if (!type.fields().contains(field.getKey())
          && !(isSlot && type == EventType.SQUAD_PROVOKED)) {
        throw new Refusal(
            event
                + " has no field "
                + field.getKey()
                + "; it has "
                + String.join(", ", type.fields()));
      } else if (!isSlot) {
        injected.with(field.getKey(), field.getValue());
      }
    }
    trace.add(TraceEntry.Kind.PLAYER, "inject", event, fields, Optional.empty());
    host.raise(injected);
  }

  /**
   * Decides how the next such request ends. One that expires or is canceled first holds the queue
   * for as long as it would in the game.
   *
   * @param call the method's name, or the effect that it reports
   * @param subject a slot, a squad or a scene; any if empty
   */
  public void force(String call, Optional<String> subject, RequestOutcome outcome) {
    forced.add(call, subject.map(name -> facts.sdk().slot(name).key()), outcome);
  }

  @Override
  public void close() {
    host.close();
  }

  private void runUntil(BooleanSupplier done) {
    for (long end = now() + LONGEST_WAIT; now() < end && !done.getAsBoolean(); ) {
      frame();
    }
  }
}
