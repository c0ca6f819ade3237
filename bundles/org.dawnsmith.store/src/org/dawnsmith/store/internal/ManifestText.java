package org.dawnsmith.store.internal;

import com.google.gson.JsonPrimitive;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.internal.Roster;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonText;
import org.dawnsmith.store.internal.json.JsonText.Depth;
import org.dawnsmith.store.internal.json.ListText;

/**
 * A manifest's file as the text of each item, so that the next version serialises only the items
 * that differ. Its bytes are those of {@link ManifestWriter#write}.
 */
public final class ManifestText {
  private final Depth top;
  private final ListText<Tag, Change, JsonText> changes;
  private final ListText<Integer, Asset, JsonText> assets;
  private final ListText<String, ObjectEdit, JsonText> edits;
  private final ListText<Integer, ConfigBinding, JsonText> bindings;
  private final ListText<String, String, JsonText> names;
  private final ListText<String, ObjectGroup, GroupText> groups;
  private final Manifest manifest;

  private record GroupText(
      ListText<Long, RowRef, JsonText> members,
      ListText<Long, PartKey, JsonText> parts,
      JsonText whole)
      implements JsonText {
    @Override
    public long length() {
      return whole.length();
    }

    @Override
    public void putInto(ByteBuffer out) {
      whole.putInto(out);
    }
  }

  /** The text of an empty project, from which any other can follow. */
  ManifestText(String lineEnd) {
    top = new Depth(lineEnd, 0);
    changes = ListText.empty(top.inner());
    assets = ListText.empty(top.inner());
    edits = ListText.empty(top.inner());
    bindings = ListText.empty(top.inner());
    names = ListText.empty(top.inner());
    groups = ListText.empty(top.inner());
    manifest = Manifest.named("");
  }

  /** The text of a manifest, taking from another text whatever they have in common. */
  ManifestText(Manifest next, ManifestText old) {
    top = old.top;
    manifest = next;
    Depth item = top.inner().inner();
    changes =
        old.changes.following(
            next.changes(), (tag, change) -> item.of(ManifestWriter.change(change)));
    assets =
        next.assets() == old.manifest.assets()
            ? old.assets
            : old.assets.following(
                byIndex(next.assets()), (index, asset) -> item.of(ManifestWriter.asset(asset)));
    edits = old.edits.following(next.edits(), (key, edit) -> item.of(ManifestWriter.edit(edit)));
    bindings =
        next.bindings() == old.manifest.bindings()
            ? old.bindings
            : old.bindings.following(
                byIndex(next.bindings()),
                (index, binding) -> item.of(ManifestWriter.binding(binding)));
    names =
        old.names.following(
            next.names(), (key, name) -> item.of(ManifestWriter.name(Map.entry(key, name))));
    groups =
        old.groups.following(
            next.storedGroups(), (id, group) -> group(group, old.groups.textOf(id), item));
  }

  /** This text if it has that line end, and otherwise an empty one that has. */
  ManifestText withLineEnd(String lineEnd) {
    return lineEnd.equals(top.lineEnd()) ? this : new ManifestText(lineEnd);
  }

  JsonText whole() {
    Depth inside = top.inner();
    var properties = new LinkedHashMap<String, JsonText>();
    properties.put("version", inside.of(new JsonPrimitive(manifest.version())));
    properties.put("name", inside.of(new JsonPrimitive(manifest.name())));
    properties.put("changes", changes);
    properties.put("addedAssets", assets);
    manifest.mod().ifPresent(mod -> properties.put("mod", inside.of(ModJson.write(mod))));
    putUnlessEmpty(properties, "objectEdits", edits);
    putUnlessEmpty(properties, "configBindings", bindings);
    putUnlessEmpty(properties, "objectNames", names);
    putUnlessEmpty(properties, "objectGroups", groups);
    return top.object(properties);
  }

  private static GroupText group(ObjectGroup group, Optional<GroupText> old, Depth depth) {
    Depth inside = depth.inner();
    Depth item = inside.inner();
    var members =
        old.map(GroupText::members)
            .orElse(ListText.empty(inside))
            .following(
                Roster.ofMembers(group.members()).byTicket(),
                (ticket, row) -> item.of(ManifestWriter.row(row)));
    var parts =
        old.map(GroupText::parts)
            .orElse(ListText.empty(inside))
            .following(
                Roster.ofParts(group.parts()).byTicket(),
                (ticket, part) -> item.of(new JsonPrimitive(part.toString())));
    var properties = new LinkedHashMap<String, JsonText>();
    properties.put("id", inside.of(new JsonPrimitive(group.id())));
    properties.put("name", inside.of(new JsonPrimitive(group.name())));
    properties.put("members", members);
    putUnlessEmpty(properties, "collisionParts", parts);
    return new GroupText(members, parts, depth.object(properties));
  }

  private static void putUnlessEmpty(
      Map<String, JsonText> properties, String name, ListText<?, ?, ?> list) {
    if (!list.isEmpty()) {
      properties.put(name, list);
    }
  }

  private static <V> Map<Integer, V> byIndex(List<V> items) {
    var map = new LinkedHashMap<Integer, V>();
    items.forEach(item -> map.put(map.size(), item));
    return map;
  }
}
