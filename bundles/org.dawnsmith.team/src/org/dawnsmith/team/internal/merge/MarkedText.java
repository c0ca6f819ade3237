package org.dawnsmith.team.internal.merge;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.store.internal.ConflictMarkers;
import org.dawnsmith.store.internal.ManifestWriter;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Writes a merge's two results as one manifest with conflict markers. Each pair of sides can be
 * taken by hand, whatever is taken elsewhere, and leaves well-formed JSON.
 */
final class MarkedText {
  private static final String STEP = "  ";

  private final Map<Item, Conflict> conflicts = new HashMap<>();
  private final List<String> lines = new ArrayList<>();

  MarkedText(List<Conflict> all) {
    all.forEach(conflict -> conflict.items().forEach(item -> conflicts.put(item, conflict)));
  }

  String write(Merged merged, String lineEnd) {
    JsonObject ours = ManifestWriter.json(merged.ours());
    JsonObject theirs = ManifestWriter.json(merged.theirs());
    // A version above the need is valid, so the version is never one more thing to choose.
    int version = Math.max(merged.ours().version(), merged.theirs().version());
    boolean hasEdits = ours.has("objectEdits") || theirs.has("objectEdits");
    for (JsonObject json : List.of(ours, theirs)) {
      json.addProperty("version", version);
      if (hasEdits && !json.has("objectEdits")) {
        json.add("objectEdits", new JsonArray()); // Version 2 demands the list.
      }
    }
    write(Node.root(merged.ours(), ours), Node.root(merged.theirs(), theirs), "", "");
    return String.join(lineEnd, lines);
  }

  private void write(@Nullable Node ours, @Nullable Node theirs, String indent, String comma) {
    List<String> subjects =
        Stream.concat(items(ours), items(theirs))
            .map(conflicts::get)
            .filter(Objects::nonNull)
            .flatMap(Conflict::labels)
            .distinct()
            .toList();
    if (subjects.isEmpty()) {
      lines.addAll(text(ours != null ? ours : theirs, indent, comma));
    } else if (ours == null || theirs == null || !writeInside(ours, theirs, indent, comma)) {
      mark(
          text(ours, indent, comma),
          text(theirs, indent, comma),
          indent,
          String.join(ConflictMarkers.SEPARATOR, subjects));
    }
  }

  /**
   * Writes the children one by one. The last has no comma, so it must be one that both sides have;
   * if there is none, nothing is written.
   */
  private boolean writeInside(Node ours, Node theirs, String indent, String comma) {
    Map<Object, Node> our = byId(ours);
    Map<Object, Node> their = byId(theirs);
    var ids = new LinkedHashSet<>(our.keySet());
    ids.addAll(their.keySet());
    Optional<Object> last =
        our.keySet().stream().filter(their::containsKey).reduce((earlier, later) -> later);
    if (last.isEmpty()) {
      return false;
    }
    ids.addLast(last.get());
    boolean isList = ours.json().isJsonArray();
    lines.add(indent + ours.head() + (isList ? "[" : "{"));
    ids.forEach(
        id -> write(our.get(id), their.get(id), indent + STEP, id.equals(last.get()) ? "" : ","));
    lines.add(indent + (isList ? "]" : "}") + comma);
    return true;
  }

  /** Leaves outside the markers the whole properties that both sides start and end with. */
  private void mark(List<String> ours, List<String> theirs, String indent, String label) {
    if (ours.equals(theirs)) {
      lines.addAll(ours);
      return;
    }
    int most = Math.min(ours.size(), theirs.size());
    int start = 0;
    for (int same = 0; same < most - 1 && ours.get(same).equals(theirs.get(same)); same++) {
      start = startsProperty(ours.get(same + 1), indent) ? same + 1 : start;
    }
    int end = 0;
    for (int same = 1;
        same <= most - start
            && ours.reversed().get(same - 1).equals(theirs.reversed().get(same - 1));
        same++) {
      end = startsProperty(ours.reversed().get(same - 1), indent) ? same : end;
    }
    lines.addAll(ours.subList(0, start));
    lines.add(ConflictMarkers.OURS + label);
    lines.addAll(ours.subList(start, ours.size() - end));
    lines.add(ConflictMarkers.MIDDLE);
    lines.addAll(theirs.subList(start, theirs.size() - end));
    lines.add(ConflictMarkers.THEIRS + label);
    lines.addAll(ours.subList(ours.size() - end, ours.size()));
  }

  /** Whether the line starts a property of the object at that indent, or ends the object. */
  private static boolean startsProperty(String line, String indent) {
    return line.startsWith(indent + STEP + "\"") || line.startsWith(indent + "}");
  }

  private static List<String> text(@Nullable Node node, String indent, String comma) {
    if (node == null) {
      return List.of();
    }
    String json =
        new String(StudioJson.write(node.json(), StudioJson.LF), StandardCharsets.US_ASCII);
    return (node.head() + json + comma).lines().map(line -> indent + line).toList();
  }

  private static Stream<Item> items(@Nullable Node node) {
    return node == null ? Stream.empty() : node.items();
  }

  private static Map<Object, Node> byId(Node node) {
    var children = new LinkedHashMap<Object, Node>();
    node.children().forEach(child -> children.put(child.id(), child));
    return children;
  }
}
