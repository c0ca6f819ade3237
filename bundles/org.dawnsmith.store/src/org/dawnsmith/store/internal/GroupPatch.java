package org.dawnsmith.store.internal;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A group in a {@link ManifestPatch}. A group can be huge, so what its lists share at both ends
 * with those of its other version is only counted.
 */
final class GroupPatch {
  private static final ObjectGroup NONE = new ObjectGroup("", "", List.of(), List.of());

  private GroupPatch() {}

  /** How many items two lists share at their start, and how many more at their end. */
  private record Shared(int head, int tail) {
    static Shared by(List<?> first, List<?> second) {
      if (first == second) {
        return new Shared(first.size(), 0);
      }
      Object[] one = first.toArray();
      Object[] other = second.toArray();
      int most = Math.min(one.length, other.length);
      int head = 0;
      while (head < most && one[head].equals(other[head])) {
        head++;
      }
      int tail = 0;
      while (head + tail < most
          && one[one.length - 1 - tail].equals(other[other.length - 1 - tail])) {
        tail++;
      }
      return new Shared(head, tail);
    }

    <T> List<T> middleOf(List<T> items) {
      return head + tail == items.size()
          ? List.of()
          : new ArrayList<>(items).subList(head, items.size() - tail);
    }

    <T> List<T> spliced(List<T> old, List<T> middle) {
      if (middle.isEmpty() && head + tail == old.size()) {
        return old;
      }
      var items = new ArrayList<>(old);
      items.subList(head, old.size() - tail).clear();
      items.addAll(head, middle);
      return items;
    }
  }

  static JsonElement between(@Nullable ObjectGroup from, ObjectGroup to) {
    ObjectGroup old = from == null ? NONE : from;
    Shared members = Shared.by(old.members(), to.members());
    Shared parts = Shared.by(old.parts(), to.parts());
    var json = new JsonObject();
    json.add(
        "group",
        ManifestWriter.group(
            new ObjectGroup(
                to.id(), to.name(), members.middleOf(to.members()), parts.middleOf(to.parts()))));
    json.add(
        "shared",
        StudioJson.array(
            List.of(members.head, members.tail, parts.head, parts.tail), JsonPrimitive::new));
    return json;
  }

  static ObjectGroup apply(JsonValue patch, Manifest from) {
    ObjectGroup middle = ManifestReader.group(patch.get("group"), Manifest.LATEST_VERSION);
    ObjectGroup old = from.groups().getOrDefault(middle.id(), NONE);
    List<Integer> shared = patch.get("shared").list(JsonValue::i32);
    return new ObjectGroup(
        middle.id(),
        middle.name(),
        new Shared(shared.get(0), shared.get(1)).spliced(old.members(), middle.members()),
        new Shared(shared.get(2), shared.get(3)).spliced(old.parts(), middle.parts()));
  }
}
