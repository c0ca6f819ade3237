package org.dawnsmith.missions.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.lua.Probe;
import org.dawnsmith.missions.internal.trace.TraceEntry;

/**
 * How a run answers, and what it takes for granted where the SDK is silent. Slots, squads and
 * scenes are named by key, id or name. A launch refuses a name that the mission lacks.
 */
public final class MissionOptions {
  private final Map<Delay, Long> delays = new EnumMap<>(Delay.class);
  private final Map<String, List<Integer>> defaultCounts = new LinkedHashMap<>();
  private final Map<String, Set<Integer>> regions = new LinkedHashMap<>();
  private final Map<String, List<String>> casts = new LinkedHashMap<>();
  private final Map<String, List<String>> sequences = new LinkedHashMap<>();
  private final List<Probe> probes = new ArrayList<>();
  private final List<Consumer<TraceEntry>> listeners = new ArrayList<>();
  private Optional<Set<Long>> spawnSets = Optional.empty();
  private BiFunction<String, String, Optional<Object>> settings = (mod, key) -> Optional.empty();
  private UnaryOperator<Path> originals = file -> file;
  private long seed = 1;
  private boolean strictTriggers;
  private boolean objectiveGap;
  private boolean publicActivity;

  /**
   * Decides {@code player_key} and {@code source_generation}, a script's only sources of chance.
   */
  public MissionOptions seed(long value) {
    seed = value;
    return this;
  }

  public long seed() {
    return seed;
  }

  /** Has a trigger repeat from its first arming. */
  public MissionOptions strictTriggers(boolean on) {
    strictTriggers = on;
    return this;
  }

  public boolean strictTriggers() {
    return strictTriggers;
  }

  /** Has a squad report nobody for a moment if it gets its first objective after it spawned. */
  public MissionOptions objectiveGap(boolean on) {
    objectiveGap = on;
    return this;
  }

  public boolean objectiveGap() {
    return objectiveGap;
  }

  public MissionOptions publicActivity(boolean on) {
    publicActivity = on;
    return this;
  }

  public boolean publicActivity() {
    return publicActivity;
  }

  public MissionOptions delay(Delay delay, long millis) {
    if (millis < 0) {
      throw new Refusal("A delay must be 0 or more");
    }
    delays.put(delay, millis);
    return this;
  }

  public long delay(Delay delay) {
    return delays.getOrDefault(delay, delay.usual());
  }

  /** Instead of one of each member. */
  public MissionOptions defaultCounts(String squad, List<Integer> counts) {
    defaultCounts.put(squad, List.copyOf(counts));
    return this;
  }

  /** The regions that hold a slot, instead of all. */
  public MissionOptions regions(String slot, Set<Integer> holding) {
    regions.put(slot, Set.copyOf(holding));
    return this;
  }

  /** The squads that a scene spawns, instead of none. */
  public MissionOptions cast(String scene, List<String> squads) {
    casts.put(scene, List.copyOf(squads));
    return this;
  }

  /** The symbols of an actor's sequences, instead of any. */
  public MissionOptions sequences(String actor, List<String> symbols) {
    sequences.put(actor, List.copyOf(symbols));
    return this;
  }

  /** The spawn sets that have points, instead of all. */
  public MissionOptions spawnSets(Set<Long> hashes) {
    spawnSets = Optional.of(Set.copyOf(hashes));
    return this;
  }

  /** Answers {@code mod_config} from a mod's id and a key, with a boolean, a long or a double. */
  public MissionOptions settings(BiFunction<String, String, Optional<Object>> values) {
    settings = values;
    return this;
  }

  public Optional<Object> setting(String modId, String key) {
    return settings.apply(modId, key);
  }

  /** Gives the file that a log names in place of a script that runs, which may be a copy of it. */
  public MissionOptions originals(UnaryOperator<Path> files) {
    originals = files;
    return this;
  }

  public UnaryOperator<Path> originals() {
    return originals;
  }

  public MissionOptions probe(Probe probe) {
    probes.add(probe);
    return this;
  }

  public List<Probe> probes() {
    return Collections.unmodifiableList(probes);
  }

  /** Hears the trace of each run that is made with these options. */
  public MissionOptions listen(Consumer<TraceEntry> listener) {
    listeners.add(listener);
    return this;
  }

  List<Consumer<TraceEntry>> listeners() {
    return listeners;
  }

  Map<String, List<Integer>> defaultCounts() {
    return defaultCounts;
  }

  Map<String, Set<Integer>> regions() {
    return regions;
  }

  Map<String, List<String>> casts() {
    return casts;
  }

  Map<String, List<String>> sequences() {
    return sequences;
  }

  Optional<Set<Long>> spawnSets() {
    return spawnSets;
  }
}
