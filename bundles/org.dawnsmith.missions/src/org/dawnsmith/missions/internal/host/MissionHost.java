package org.dawnsmith.missions.internal.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionEvent;
import org.dawnsmith.missions.internal.MissionFacts;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.MissionState;
import org.dawnsmith.missions.internal.client.ClientReport;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.dawnsmith.missions.internal.lua.ControllerProgram;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.lua.ScriptFailure;
import org.dawnsmith.missions.internal.lua.ScriptLoader;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.trace.ScriptFault;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.dawnsmith.missions.internal.trace.Tracer;

/** Runs a script's callbacks in the game's order, and sends its requests one at a time. */
public final class MissionHost implements AutoCloseable {
  /** A script that answers each new phase with another must not stop the game's time. */
  private static final int NEW_EVENTS_PER_PASS = 8;

  private final MissionFacts facts;
  private final ClientWorld client;
  private final Tracer trace;
  private final LongSupplier clock;
  private final StateKeeper keeper;
  private final ReportedLevels levels;
  private final ScriptServices services;
  private final RequestQueue requests;
  private final Deque<MissionEvent> events = new ArrayDeque<>();

  /** The program of a started mission, which stays after a fault so that it can be reloaded. */
  private Optional<ControllerProgram> program = Optional.empty();

  private Optional<ScriptFault> fault = Optional.empty();
  private long eventsDelivered;

  public MissionHost(
      MissionFacts facts,
      ClientWorld client,
      ForcedOutcomes forced,
      Tracer trace,
      LongSupplier clock) {
    this.facts = facts;
    this.client = client;
    this.trace = trace;
    this.clock = clock;
    keeper = new StateKeeper(facts.sdk(), trace);
    levels = new ReportedLevels(facts, this::raise);
    services = new ScriptServices(facts, levels, trace);
    requests =
        new RequestQueue(
            new RequestRules(facts, client, levels, keeper::state),
            forced,
            trace,
            this::send,
            this::raise);
  }

  public MissionState state() {
    return keeper.state();
  }

  public Optional<ControllerProgram> program() {
    return program;
  }

  public Optional<ScriptFault> fault() {
    return fault;
  }

  public Set<String> slotsLookedUp() {
    return services.slotsLookedUp();
  }

  public List<String> failedRequests() {
    return requests.failures();
  }

  public boolean isQuiet() {
    return requests.isEmpty() && events.isEmpty() && !client.reports().hasNext();
  }

  /** Opens the controller, has the client load its first state, and runs {@code on_start}. */
  public void launch(ScriptLoader loader) {
    try {
      program = Optional.of(open(loader));
      trace.add(TraceEntry.Kind.SCRIPT, "open", "", Map.of(), Optional.empty());
    } catch (ScriptFailure failure) {
      stop(failure.in("open"));
    }
    client.begin(program.map(ControllerProgram::start).orElse(LuaTableCopy.EMPTY));
    run("start", "on_start");
    if (fault.isPresent()) {
      close();
    }
  }

  public void pass() {
    if (!requests.isEmpty() && client.reports().hasReconnection()) {
      requests.cancelAll();
    }
    while (requests.isEmpty() && client.reports().hasNext()) {
      receive(client.reports().next());
    }
    if (requests.isEmpty() && isRunning()) {
      keeper.takeDueTimer(clock.getAsLong()).ifPresent(this::deliver);
    }
    for (int left = events.size() + NEW_EVENTS_PER_PASS;
        left > 0 && requests.isEmpty() && !events.isEmpty();
        left--) {
      deliver(events.remove());
    }
    requests.finishHead(clock.getAsLong());
  }

  /** Queues an event, if the script has its callback. */
  public void raise(MissionEvent event) {
    if (handles(event.type().callback())) {
      events.add(event);
    }
  }

  /** Runs {@code on_load} in a new program, and swaps only if that returns. */
  public Optional<ScriptFault> reload(ScriptLoader loader, BooleanSupplier stillWanted) {
    try {
      if (program.isEmpty()) {
        throw new ScriptFailure("not_started", "the mission never started; launch it again");
      }
      ControllerProgram fresh = open(loader);
      List<LuaTableCopy> changes = load(fresh, stillWanted);
      program.ifPresent(ControllerProgram::close);
      program = Optional.of(fresh);
      fault = Optional.empty();
      trace.add(TraceEntry.Kind.SCRIPT, "on_load", "", Map.of(), fresh.placeOf("on_load"));
      commit(changes);
      return Optional.empty();
    } catch (ScriptFailure failure) {
      ScriptFault refused = failure.in("reload");
      report(refused);
      return Optional.of(refused);
    }
  }

  @Override
  public void close() {
    program.ifPresent(ControllerProgram::close);
    program = Optional.empty();
    events.clear();
  }

  private ControllerProgram open(ScriptLoader loader) throws ScriptFailure {
    return new ControllerProgram(loader, services.host(loader.modId()), facts.options().probes());
  }

  private List<LuaTableCopy> load(ControllerProgram fresh, BooleanSupplier stillWanted)
      throws ScriptFailure {
    try {
      List<LuaTableCopy> changes =
          fresh.has("on_load")
              ? fresh.call("on_load", state(), clock.getAsLong(), List.of())
              : List.of();
      if (!stillWanted.getAsBoolean()) {
        throw new ScriptFailure("cancelled", "the reload was cancelled");
      }
      return changes;
    } catch (ScriptFailure failure) {
      fresh.close();
      throw failure;
    }
  }

  private boolean isRunning() {
    return program.isPresent() && fault.isEmpty();
  }

  private boolean handles(String callback) {
    return isRunning() && program.get().has(callback);
  }

  private void receive(ClientReport report) {
    if (report instanceof ClientReport.Reconnection) {
      run("load", "on_load");
    }
    levels.rawEventOf(report, state().revision()).ifPresent(this::deliver);
    levels.take(report);
  }

  private void deliver(MissionEvent event) {
    String callback = event.type().callback();
    if (handles(callback)) {
      trace.add(
          TraceEntry.Kind.EVENT,
          event.type().wireName(),
          event.slot().map(SlotRow::key).orElse(""),
          event.fields(),
          program.orElseThrow().placeOf(callback));
      call("event", callback, List.of(fieldsOf(event), event.hidden()));
    }
  }

  private Map<String, Object> fieldsOf(MissionEvent event) {
    var fields = new HashMap<String, Object>();
    String sequence = Long.toString(++eventsDelivered);
    int kind = event.type().kind();
    fields.put("kind", kind);
    fields.put("sequence", sequence);
    fields.put("source_generation", Long.toUnsignedString(facts.options().seed()));
    fields.put("attempt_generation", Long.toString(state().attempt()));
    if (kind <= 2 || kind == 6 || kind >= 15) {
      fields.put("mission_sequence", sequence);
    }
    if (event.slot().orElse(null) instanceof SlotRow slot) {
      fields.put("registry_key", facts.registryKey(slot));
      fields.put("slot_index", slot.index());
      fields.put("slot_type", slot.type());
      if (event.type() != EventType.SQUAD_PROVOKED) {
        fields.put("slot", slot.id());
        fields.put("object_tag", slot.objectTag());
      }
    }
    fields.putAll(event.fields());
    return fields;
  }

  private void run(String stage, String callback) {
    if (handles(callback)) {
      trace.add(
          TraceEntry.Kind.SCRIPT, callback, "", Map.of(), program.orElseThrow().placeOf(callback));
      call(stage, callback, List.of());
    }
  }

  private void call(String stage, String callback, List<Map<String, Object>> event) {
    try {
      commit(program.orElseThrow().call(callback, state(), clock.getAsLong(), event));
    } catch (ScriptFailure failure) {
      stop(failure.in(stage));
    }
  }

  private void commit(List<LuaTableCopy> changes) {
    long before = state().phase();
    for (MissionRequest request : keeper.commit(changes, clock.getAsLong())) {
      levels.noteCall(request);
      requests.add(request);
    }
    if (state().phase() != before) {
      raise(
          new MissionEvent(EventType.PHASE_ENTERED)
              .with("phase", state().phase())
              .with("previous_phase", before)
              .withDecimal("state_revision", state().revision()));
    }
  }

  private void send(MissionRequest request) {
    if (RequestRules.completes(request)) {
      keeper.complete();
    } else if (RequestRules.armsWipe(request)) {
      keeper.beginAttempt();
      levels.forget();
      events.clear();
      requests.dropAll();
      client.reports().clear();
    }
    levels.noteSent(request);
    client.apply(request);
  }

  private void stop(ScriptFault cause) {
    fault = Optional.of(cause);
    events.clear();
    report(cause);
  }

  private void report(ScriptFault cause) {
    trace.add(
        TraceEntry.Kind.FAULT,
        cause.message(),
        "",
        Map.of("stage", cause.stage(), "result", cause.result(), "error", cause.text()),
        cause.at());
  }
}
