package org.dawnsmith.team.internal.diff;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.loose.TftFile;
import org.dawnsmith.store.internal.loose.TftText;

/** Says which values differ between two versions of a loose tag, by their text forms. */
public final class LooseTagDiff {
  private static final int MOST_TOLD = 3;
  private static final int LONGEST_VALUE = 40;

  private final List<String> changes = new ArrayList<>();

  private LooseTagDiff() {}

  /** Such as "rows[1].scale changed from 1 to 2". */
  public static String between(byte[] before, byte[] after) {
    var diff = new LooseTagDiff();
    try {
      diff.compare("", textOf(before), textOf(after));
    } catch (Refusal damaged) {
      return "changed, and one of the two versions is damaged";
    }
    int more = diff.changes.size() - MOST_TOLD;
    return diff.changes.isEmpty()
        ? "changed"
        : diff.changes.stream()
            .limit(MOST_TOLD)
            .collect(Collectors.joining(", ", "", more > 0 ? ", and " + more + " more" : ""));
  }

  private static JsonElement textOf(byte[] file) {
    Path unnamed = Path.of("");
    return JsonParser.parseString(
        FileText.view(TftText.export(unnamed, TftFile.read(unnamed, file))));
  }

  private void compare(String path, JsonElement old, JsonElement now) {
    String name = Texts.printable(path.replaceFirst("^\\.(fields\\.)?", ""));
    if (old instanceof JsonObject first && now instanceof JsonObject second) {
      var keys = new TreeSet<>(first.keySet());
      keys.addAll(second.keySet());
      keys.forEach(
          key ->
              compare(
                  path + "." + key,
                  first.asMap().getOrDefault(key, JsonNull.INSTANCE),
                  second.asMap().getOrDefault(key, JsonNull.INSTANCE)));
    } else if (old instanceof JsonArray first && now instanceof JsonArray second) {
      if (first.size() != second.size()) {
        changes.add(
            name + " went from " + first.size() + " to " + Numbers.count(second.size(), "row"));
        return;
      }
      for (int row = 0; row < first.size(); row++) {
        compare(path + "[" + row + "]", first.get(row), second.get(row));
      }
    } else if (!old.toString().equals(now.toString())) {
      boolean isShort =
          Stream.of(old, now)
              .allMatch(
                  value -> value.isJsonPrimitive() && value.toString().length() <= LONGEST_VALUE);
      changes.add(
          name
              + (old.isJsonNull() ? " set" : now.isJsonNull() ? " cleared" : " changed")
              + (isShort ? Texts.printable(" from " + old + " to " + now) : ""));
    }
  }
}
