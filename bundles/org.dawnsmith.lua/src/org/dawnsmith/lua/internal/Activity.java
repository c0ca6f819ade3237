package org.dawnsmith.lua.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.lua.internal.syntax.Bytes;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.packages.Tag;

/**
 * An activity of the generated SDK, which a controller can be written for.
 *
 * @param missionKey the key of its mission in the module {@code missions}; empty if it has none
 */
public record Activity(String name, String title, Tag scenario, String missionKey) {
  private static final Pattern MISSION_TAG = Pattern.compile(".*_(\\p{XDigit}{8})");

  public String stem() {
    return ScriptPaths.stem(name.isEmpty() ? title : name);
  }

  /**
   * Reads the small modules of the activities, and none of the large ones of their missions.
   *
   * @param stem if not empty, only activities of that stem are wanted
   */
  static List<Activity> all(Modules modules, String stem) {
    Map<Tag, String> missions = missionKeys(modules);
    TableValue index = modules.table("activities").orElse(null);
    var found = new ArrayList<Activity>();
    for (String key : index == null ? List.<String>of() : index.names()) {
      Objects.requireNonNull(index)
          .value(key)
          .string()
          .filter(module -> module.toLowerCase(Locale.ROOT).contains(stem))
          .flatMap(modules::tableAlone)
          .map(row -> of(row, missions))
          .filter(activity -> stem.isEmpty() || activity.stem().equals(stem))
          .ifPresent(found::add);
    }
    return found;
  }

  /** The keys of the module {@code missions} by scenario, whose tag ends each module's name. */
  static Map<Tag, String> missionKeys(Modules modules) {
    var keys = new HashMap<Tag, String>();
    modules
        .table("missions")
        .ifPresent(
            index ->
                index
                    .names()
                    .forEach(
                        key ->
                            index
                                .value(key)
                                .string()
                                .map(MISSION_TAG::matcher)
                                .filter(Matcher::matches)
                                .flatMap(name -> Tag.parse(name.group(1)))
                                .ifPresent(tag -> keys.putIfAbsent(tag, key))));
    return keys;
  }

  private static Activity of(TableValue row, Map<Tag, String> missions) {
    Tag scenario =
        row.value("scenario_tag").number().map(tag -> new Tag(tag.intValue())).orElse(Tag.NONE);
    return new Activity(
        text(row, "name"),
        text(row, "display_name"),
        scenario,
        missions.getOrDefault(scenario, ""));
  }

  private static String text(TableValue row, String key) {
    return row.value(key).string().map(Bytes::text).orElse("");
  }
}
