package org.dawnsmith.missions.internal.testing;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.MissionOptions;
import org.dawnsmith.model.ModDetails;

/** The options of a test's {@code start}. */
final class StartOptions {
  static final List<String> NAMES =
      List.of(
          "arrive",
          "casts",
          "config",
          "counts",
          "delays",
          "objective_gap",
          "public",
          "regions",
          "seed",
          "sequences",
          "spawn_sets",
          "strict_triggers");

  private final TestArguments given;
  private final TestSetup setup;
  private final MissionOptions options = new MissionOptions();
  private final Map<String, Object> config = new HashMap<>();

  /**
   * @throws Refusal if one is unknown or has a wrong value
   */
  StartOptions(TestArguments given, TestSetup setup) {
    this.given = given;
    this.setup = setup;
    settings().forEach(setting -> configure(setting, setting.defaultValue()));
    given.names().forEach(this::read);
    options.settings(
        (mod, key) -> Optional.ofNullable(mod.equals(setup.modId()) ? config.get(key) : null));
  }

  boolean arrives() {
    return !given.has("arrive") || given.flag("arrive");
  }

  MissionOptions forMission() {
    return options;
  }

  private void read(String name) {
    switch (name) {
      case "arrive" -> arrives();
      case "objective_gap" -> options.objectiveGap(given.flag(name));
      case "public" -> options.publicActivity(given.flag(name));
      case "strict_triggers" -> options.strictTriggers(given.flag(name));
      case "seed" -> options.seed(given.integer(name, 0, Long.MAX_VALUE));
      case "spawn_sets" -> {
        TestArguments hashes = given.table(name);
        options.spawnSets(new HashSet<>(items(hashes, at -> hashes.integer(at, 1, 0xFFFFFFFFL))));
      }
      case "casts", "config", "counts", "delays", "regions", "sequences" -> {
        TestArguments table = given.table(name);
        table.names().forEach(key -> readEntry(name, table, key));
      }
      default -> throw TestArguments.unknown("option", name, NAMES);
    }
  }

  private void readEntry(String option, TestArguments table, String key) {
    switch (option) {
      case "casts" -> options.cast(key, items(table.table(key), table.table(key)::text));
      case "sequences" -> options.sequences(key, items(table.table(key), table.table(key)::text));
      case "counts" -> options.defaultCounts(key, items(table.table(key), table.table(key)::count));
      case "regions" ->
          options.regions(key, new HashSet<>(items(table.table(key), table.table(key)::count)));
      case "delays" ->
          options.delay(TestArguments.constant(Delay.class, "delay", key), table.count(key));
      default ->
          configure(
              settings().stream()
                  .filter(setting -> setting.key().equals(key))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          TestArguments.unknown(
                              "setting",
                              key,
                              settings().stream().map(ModDetails.Setting::key).toList())),
              String.valueOf(table.values().fields().get(key)));
    }
  }

  private void configure(ModDetails.Setting setting, String value) {
    int bits =
        setting
            .type()
            .bits(value)
            .orElseThrow(
                () ->
                    new Refusal(
                        "the setting %s is of type %s, and cannot be %s"
                            .formatted(setting.key(), setting.type(), value)));
    config.put(
        setting.key(),
        switch (setting.type()) {
          case BOOL -> Boolean.valueOf(bits != 0);
          case INT -> Long.valueOf(bits);
          case FLOAT -> Double.valueOf(Float.intBitsToFloat(bits));
        });
  }

  private List<ModDetails.Setting> settings() {
    return setup.mod().map(ModDetails::settings).orElse(List.of());
  }

  private static <T> List<T> items(TestArguments list, Function<Object, T> item) {
    return IntStream.rangeClosed(1, list.names().size()).boxed().map(item).toList();
  }
}
