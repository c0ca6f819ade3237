package org.dawnsmith.missions.internal.sdk;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;

/** An activity of the generated SDK, which gives a scenario its script. */
public final class ScriptedActivity {
  private static final int LONGEST_STEM = 119;

  private final LuaTableCopy row;

  ScriptedActivity(LuaTableCopy row) {
    this.row = row;
  }

  /**
   * All of them, by index; none if the game has no SDK yet.
   *
   * @throws Refusal if the SDK's modules do not run
   */
  public static List<ScriptedActivity> in(ScriptFiles files) {
    if (files.module("activities").isEmpty()) {
      return List.of();
    }
    return files.query("activities", "list its activities", "").list().stream()
        .map(ScriptedActivity::new)
        .sorted(Comparator.comparingLong(ScriptedActivity::index))
        .toList();
  }

  /** The tag of its scenario. */
  public int scenario() {
    return (int) row.integer("scenario_tag");
  }

  public String name() {
    return row.text("name").isEmpty() ? row.text("display_name") : row.text("name");
  }

  public long index() {
    return row.integer("index");
  }

  public LuaTableCopy row() {
    return row;
  }

  public String stem() {
    String stem =
        name()
            .replaceAll("[^A-Za-z0-9]+", "_")
            .replaceAll("^_|_$", "")
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^\\d", "_$0");
    return stem.isEmpty() ? "unnamed" : stem.substring(0, Math.min(stem.length(), LONGEST_STEM));
  }

  String fallbackName() {
    return String.format(Locale.ROOT, "a_%04d_%08x", index(), row.integer("definition_hash"));
  }
}
