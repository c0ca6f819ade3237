package org.dawnsmith.missions.internal.sdk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.model.internal.TriggerNames;

/**
 * What the generated SDK says of one activity's mission. It never changes, so runs can share it.
 */
public final class MissionSdk {
  private static final long NO_TAG = 0xFFFFFFFFL;
  private static final Pattern SLOT_ID =
      Pattern.compile("slot/(\\p{XDigit}{1,8})/\\p{XDigit}+/(\\p{XDigit}{1,4})/(\\p{XDigit}{1,4})");

  private final ScriptedActivity activity;
  private final String buildId;
  private final LuaTableCopy module;
  private final RowTable<SlotRow> slots;
  private final Map<Integer, List<SlotRow>> slotsByType;
  private final RowTable<SquadRow> squads;
  private final RowTable<SceneRow> scenes;
  private final SortedMap<String, Integer> states = new TreeMap<>();
  private final Map<String, List<VolumeRow>> volumesByName = new HashMap<>();

  @FunctionalInterface
  private interface RowReader<T> {
    T read(int number, String key, LuaTableCopy row);
  }

  private MissionSdk(ScriptedActivity activity, String buildId, LuaTableCopy module) {
    this.activity = activity;
    this.buildId = buildId;
    this.module = module;
    slots = new RowTable<>("slot", rows("slots", MissionSdk::slotRow));
    slotsByType = slots.all().stream().collect(Collectors.groupingBy(SlotRow::type));
    squads = new RowTable<>("squad", rows("squads", this::squadRow));
    scenes = new RowTable<>("scene", rows("scenes", this::sceneRow));
    LuaTableCopy stateRows = module.table("states");
    for (Object key : stateRows.fields().keySet()) {
      states.put(key.toString(), (int) stateRows.table(key.toString()).integer("region_index"));
    }
    for (LuaTableCopy row : module.table("volumes").list()) {
      var volume = new VolumeRow(row.integer("registry_key"), (int) row.integer("slot_index"));
      for (String name : row.table("names").list(String.class)) {
        volumesByName.computeIfAbsent(name, any -> new ArrayList<>()).add(volume);
      }
    }
  }

  /**
   * @throws Refusal if the mission's module does not run
   */
  public static MissionSdk read(ScriptFiles files, ScriptedActivity activity) {
    return new MissionSdk(
        activity,
        files.sdkBuildId(),
        files.query("mission", "describe " + activity.name(), activity.row().text("mission")));
  }

  public ScriptedActivity activity() {
    return activity;
  }

  public String buildId() {
    return buildId;
  }

  public RowTable<SlotRow> slots() {
    return slots;
  }

  public Stream<SlotRow> slotsOf(int type) {
    return slotsByType.getOrDefault(type, List.of()).stream();
  }

  public RowTable<SquadRow> squads() {
    return squads;
  }

  public RowTable<SceneRow> scenes() {
    return scenes;
  }

  /** As {@link RowTable#get}. The id of a squad or a scene stands for its slot. */
  public SlotRow slot(String name) {
    return slots
        .find(name)
        .or(() -> squads.find(name).map(SquadRow::slot))
        .or(() -> scenes.find(name).map(SceneRow::slot))
        .orElseGet(() -> slots.get(name));
  }

  /** As {@link RowTable#get}. The id of its slot will do too. */
  public SquadRow squad(String name) {
    return squads.get(slots.find(name).map(SlotRow::key).orElse(name));
  }

  /** As {@link RowTable#get}. The id of its slot will do too. */
  public SceneRow scene(String name) {
    return scenes.get(slots.find(name).map(SlotRow::key).orElse(name));
  }

  /** The region of each state, by its key. */
  public SortedMap<String, Integer> states() {
    return Collections.unmodifiableSortedMap(states);
  }

  /** All that the SDK says of a slot. */
  public LuaTableCopy details(SlotRow slot) {
    return module.table("slots").table(slot.key());
  }

  /** The SDK does not link an actor to its squad, but its name begins with the squad's. */
  public Optional<SquadRow> squadOf(SlotRow actor) {
    return squads.all().stream()
        .filter(squad -> squad.slot().objectTag() == actor.objectTag())
        .filter(squad -> extendsName(actor.name(), squad.name()))
        .max(Comparator.comparingInt(squad -> squad.name().length()));
  }

  /**
   * The volume that lists the name of a slot, or of its twin by the usual prefixes. Where several
   * do, it is that of the slot's own registry.
   */
  public Optional<VolumeRow> volumeOf(SlotRow slot, long registryKey) {
    String name = slot.name();
    List<VolumeRow> named =
        Stream.of(name, TriggerNames.volumeOf(name), TriggerNames.triggerOf(name))
            .flatMap(twin -> volumesByName.getOrDefault(twin, List.of()).stream())
            .distinct()
            .toList();
    return named.stream()
        .filter(volume -> named.size() == 1 || volume.registryKey() == registryKey)
        .findFirst();
  }

  /** A row of {@code mission.Directive}. */
  public LuaTableCopy directive(String key) {
    return module.table("directives").table(key);
  }

  /** Empty if the SDK lists no cues of the sensor. */
  public OptionalLong lastCue(SlotRow sensor) {
    return numbers(module.table("cues").table(sensor.key())).values().stream()
        .mapToLong(Long::longValue)
        .max();
  }

  /** The first variant of a cue; empty if the SDK has none. */
  public String spokenLine(SlotRow sensor, long cue) {
    Object variants = module.table("lines").table(sensor.key()).fields().get(cue);
    Object first = variants instanceof LuaTableCopy list ? list.fields().get(1L) : variants;
    return first instanceof String text ? text : "";
  }

  /** One more than the highest index among an objective's task groups. */
  public int taskGroups(String objective) {
    LuaTableCopy groups = module.table("task_groups").table(objective);
    return groups.fields().keySet().stream()
        .mapToInt(key -> (int) groups.table(key.toString()).integer("group_index") + 1)
        .max()
        .orElse(0);
  }

  /** A key has an underscore for any character of the name that is no letter or digit. */
  private static boolean extendsName(String name, String stem) {
    return name.length() > stem.length()
        && name.startsWith(stem)
        && !Character.isLetterOrDigit(name.charAt(stem.length()));
  }

  private <T> List<T> rows(String table, RowReader<T> reader) {
    LuaTableCopy rows = module.table(table);
    List<String> keys =
        rows.fields().keySet().stream()
            .map(Object::toString)
            .sorted(
                Comparator.comparing((String key) -> rows.table(key).text("id"))
                    .thenComparing(Comparator.naturalOrder()))
            .toList();
    return IntStream.range(0, keys.size())
        .mapToObj(index -> reader.read(index + 1, keys.get(index), rows.table(keys.get(index))))
        .toList();
  }

  private static SlotRow slotRow(int number, String key, LuaTableCopy row) {
    Matcher id = SLOT_ID.matcher(row.text("id"));
    IntFunction<Long> part = group -> id.matches() ? Long.parseLong(id.group(group), 16) : 0L;
    return new SlotRow(
        number,
        key,
        row.text("id"),
        row.find("name", String.class).orElse(key.toLowerCase(Locale.ROOT)),
        part.apply(1),
        row.find("index", Long.class).orElseGet(() -> part.apply(2)).intValue(),
        row.find("type", Long.class).orElseGet(() -> part.apply(3)).intValue());
  }

  /** A squad or a scene that has no slot under its key gets one that scripts cannot look up. */
  private SlotRow slotOf(String key, LuaTableCopy row, int type) {
    return slots
        .find(key)
        .orElseGet(
            () -> new SlotRow(0, key, row.text("id"), key.toLowerCase(Locale.ROOT), 0, 0, type));
  }

  private SquadRow squadRow(int number, String key, LuaTableCopy row) {
    return new SquadRow(
        number,
        row.text("id"),
        slotOf(key, row, SlotRow.SQUAD),
        Math.max(1, row.table("members").fields().size()),
        row.table("anchors").list().stream()
            .map(anchor -> Vec3.of(anchor.number("x"), anchor.number("y"), anchor.number("z")))
            .toList(),
        row.integer("spawn_rule_config") != NO_TAG);
  }

  private SceneRow sceneRow(int number, String key, LuaTableCopy row) {
    SortedMap<String, Long> inputs = numbers(module.table("inputs").table(key));
    if (inputs.isEmpty()) {
      for (long input : row.table("event_keys").list(Long.class)) {
        inputs.put(String.format(Locale.ROOT, "KEY_%08X", input), input);
      }
    }
    return new SceneRow(
        number,
        row.text("id"),
        slotOf(key, row, SlotRow.SCENE),
        inputs,
        numbers(module.table("outputs").table(key)));
  }

  private static SortedMap<String, Long> numbers(LuaTableCopy table) {
    var numbers = new TreeMap<String, Long>();
    table
        .fields()
        .forEach(
            (name, value) -> {
              if (value instanceof Long number) {
                numbers.put(name.toString(), number);
              }
            });
    return numbers;
  }
}
