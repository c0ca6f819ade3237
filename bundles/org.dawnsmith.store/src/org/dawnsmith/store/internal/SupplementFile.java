package org.dawnsmith.store.internal;

import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.regex.Pattern;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;

/**
 * What {@code dawnsmith.json} says.
 *
 * @param guard as {@link MergeGuard} makes it; empty if there is none
 */
public record SupplementFile(Supplement supplement, String guard) {
  /** The state of a project that has no such file. */
  public static final SupplementFile ABSENT = new SupplementFile(Supplement.EMPTY, "");

  public static final String GUARD = "mergeGuard";

  static final String VERSION = "version";
  static final int LATEST_VERSION = 1;

  private static final Pattern PLUGIN_ID = Pattern.compile("[\\w.-]+");
  private static final Pattern SCRIPT_FOLDER = Pattern.compile("scripts(/[\\w-][\\w .-]*+)++");
  private static final Pattern PLUGIN_VERSION =
      Pattern.compile("\\d{1,9}(\\.\\d{1,9}(\\.\\d{1,9}(\\.[\\w-]+)?)?)?");

  /**
   * @throws Refusal with the line, if the file is damaged, of a later version, or has markers
   */
  public static SupplementFile read(JsonFile file) {
    if (ConflictMarkers.in(file) instanceof ConflictMarkers markers) {
      throw markers.refusal();
    }
    JsonValue root = file.rootOfTables("; keep one of the two");
    JsonValue version = root.get(VERSION);
    if (!version.isPresent()) {
      throw version.refusal(
          "it is missing; the file must start with \"version\": " + LATEST_VERSION);
    } else if (version.integer(1, Integer.MAX_VALUE) > LATEST_VERSION) {
      throw version.refusal(
          "a later Dawnsmith wrote this file, and this one reads only version "
              + LATEST_VERSION
              + "; update Dawnsmith");
    }
    Supplement supplement = Supplement.EMPTY;
    for (String name : root.names()) {
      if (!name.equals(VERSION) && !name.equals(GUARD)) {
        supplement = withSection(supplement, name, root.get(name));
      }
    }
    return new SupplementFile(supplement, root.get(GUARD).stringOrEmpty());
  }

  /**
   * Tells this file from a manifest where Git has given it a temporary name. Only a manifest has a
   * name and a list of changes, which come at its start.
   */
  public static boolean isOne(JsonFile file) {
    JsonFile text =
        ConflictMarkers.in(file) instanceof ConflictMarkers markers ? markers.ours() : file;
    boolean hasVersion = false;
    try (var reader = new JsonReader(new StringReader(text.text()))) {
      for (reader.beginObject(); reader.hasNext(); reader.skipValue()) {
        String name = reader.nextName();
        if (name.equals("name") || name.equals("changes")) {
          return false;
        }
        hasVersion |= name.equals(VERSION);
      }
      return hasVersion;
    } catch (IOException | IllegalStateException notJson) {
      return false;
    }
  }

  /** Sorted, with one item a line. */
  public byte[] bytes(String lineEnd) {
    return new SupplementText(this, new SupplementText(lineEnd)).bytes();
  }

  /** With the items that only an earlier state has, so that it serves the manifests of both. */
  SupplementFile keeping(Supplement earlier) {
    Supplement both = supplement;
    for (Section section : Section.values()) {
      for (Difference<String, String> item :
          PersistentMap.copyOf(earlier.items(section))
              .differencesTo(PersistentMap.copyOf(supplement.items(section)))) {
        if (item.after() == null && item.before() instanceof String value) {
          both = both.with(section, item.key(), value);
        }
      }
    }
    return new SupplementFile(both, guard);
  }

  private static Supplement withSection(Supplement others, String name, JsonValue json) {
    for (Section section : Section.values()) {
      if (section == Section.UNKNOWN || !section.id().equalsIgnoreCase(name)) {
        continue;
      } else if (!section.id().equals(name)) {
        throw json.refusal("it must be spelled \"" + section.id() + "\"");
      }
      var items = new LinkedHashMap<String, String>();
      json.names().forEach(key -> items.put(key, item(section, key, json.get(key))));
      return others.withOnly(section, items);
    }
    return others.with(Section.UNKNOWN, name, json.compact());
  }

  private static String item(Section section, String key, JsonValue json) {
    String value = json.string();
    if (section == Section.PLUGINS && !PLUGIN_ID.matcher(key).matches()) {
      throw json.refusal("a plugin's id can hold only letters, digits, dots, - and _");
    } else if (section == Section.PLUGINS && !PLUGIN_VERSION.matcher(value).matches()) {
      throw json.refusal(Texts.quote(value) + " is not a version, such as 1.2.0");
    } else if (section == Section.COLLISION && !value.equals(Supplement.STAYS)) {
      throw json.refusal("it can only be \"stays\"; delete the line to let the collision follow");
    } else if (section == Section.UNSHIPPED && !SCRIPT_FOLDER.matcher(key).matches()) {
      throw json.refusal("it must be a folder below scripts, written as in \"scripts/tools\"");
    }
    return value;
  }
}
