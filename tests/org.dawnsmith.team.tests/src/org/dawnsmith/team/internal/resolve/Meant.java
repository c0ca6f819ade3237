package org.dawnsmith.team.internal.resolve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;

/**
 * A plain model of what people mean: a line for each value of each object, in a file beside the
 * manifest. Git merges it without any of our code, and keeps both lines where they conflict. A copy
 * goes by its X, which no other has and no move changes, so its KEY plays no part.
 */
record Meant(List<RowKey> rows, int copies) {
  static final String NOTHING = "-";

  private static final String FILE = "meant.txt";

  static String objectOf(ObjectEdit edit) {
    return edit.isAddition()
        ? "copy " + (int) edit.values().position().x()
        : edit.object().toString();
  }

  /** By "object: field". An object that is there twice has both values. */
  Map<String, String> factsOf(Manifest manifest) {
    var found = new TreeMap<String, String>();
    for (ObjectEdit edit : manifest.edits().values()) {
      String object = objectOf(edit);
      add(found, object + ": position", edit.values().position());
      add(found, object + ": scale", edit.values().scale());
      add(found, object + ": removed", edit.isRemoval() ? "yes" : null);
    }
    for (ObjectGroup group : manifest.groups().values()) {
      group.keys().forEach(key -> add(found, key + ": group", group.id()));
    }
    var objects = new ArrayList<>(rows.stream().map(RowKey::toString).toList());
    for (int copy = 1; copy <= copies; copy++) {
      objects.add("copy " + copy);
    }
    for (String object : objects) {
      for (String field : List.of("position", "scale", "removed", "group")) {
        found.putIfAbsent(object + ": " + field, NOTHING);
      }
    }
    return found;
  }

  void write(Path root, Manifest manifest) {
    var text = new StringBuilder();
    factsOf(manifest)
        .forEach(
            (fact, value) -> {
              text.append(fact).append('=').append(value).append('\n');
              // Git takes changes that are less than four lines apart as one.
              for (int line = 0; line < 4; line++) {
                text.append(fact).append(' ').append(line).append('\n');
              }
            });
    Folders.write(root.resolve(FILE), text.toString());
  }

  /** A fact with several values is in conflict. */
  Map<String, Set<String>> read(Path root) {
    var facts = new TreeMap<String, Set<String>>();
    for (String line : Folders.text(root.resolve(FILE)).split("\n")) {
      String[] parts = line.split("=", 2);
      if (parts.length == 2) {
        facts.computeIfAbsent(parts[0], first -> new TreeSet<>()).add(parts[1]);
      }
    }
    return facts;
  }

  private static void add(Map<String, String> facts, String fact, Object value) {
    if (value != null) {
      facts.merge(fact, value.toString(), (first, second) -> first + " and " + second);
    }
  }
}
