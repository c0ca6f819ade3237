package org.dawnsmith.store.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A manifest that does not open, read one list item at a time so that a fault stays in its item.
 */
public final class ManifestPieces {
  private static final List<String> MOD_LISTS =
      List.of("authors", "dependencies", "incompatible", "config");
  private static final List<String> GROUP_LISTS = List.of("members", "collisionParts");

  private final JsonFile file;
  private final JsonObject tree;
  private final Manifest empty;
  private final List<Piece> pieces = new ArrayList<>();
  private final Map<String, JsonElement> byPath = new HashMap<>();

  /** One item of a list, or the mod details without their lists. */
  public sealed interface Piece {
    /** Such as {@code objectEdits[3]}. */
    @NonNullByDefault({})
    String path();
  }

  /**
   * @param alone a manifest with only this item, which may be over the format's limits
   */
  public record Readable(String path, Manifest alone) implements Piece {}

  public record Unreadable(String path, Problem fault) implements Piece {}

  /**
   * @throws Refusal if the file is not JSON, or not a manifest of a version that is understood
   */
  public ManifestPieces(JsonFile file) {
    this.file = file;
    empty = Manifest.named(ManifestReader.understood(file.root()).get("name").string());
    tree = file.unfolded().getAsJsonObject();
    if (tree.get("mod") instanceof JsonObject mod) {
      Function<JsonValue, Manifest> read = json -> empty.withMod(ModJson.read(json));
      withLists("mod", mod, MOD_LISTS, read);
    } else if (file.root().get("mod").isPresent()) {
      file.root().get("mod").only();
    }
    list("addedAssets", json -> empty.withAssets(List.of(ManifestReader.asset(json))));
    list("changes", json -> empty.withChanges(List.of(ManifestReader.change(json))));
    list("objectEdits", this::edit);
    list("objectNames", json -> empty.withNames(Map.ofEntries(ManifestReader.name(json))));
    JsonArray groups = array("objectGroups");
    for (int i = 0; i < groups.size(); i++) {
      String path = "objectGroups[" + i + "]";
      if (groups.get(i) instanceof JsonObject group) {
        withLists(path, group, GROUP_LISTS, this::group);
      } else {
        add(path, groups.get(i), groups.get(i), this::group);
      }
    }
    list("configBindings", json -> empty.withBindings(List.of(ManifestReader.binding(json))));
  }

  /** A manifest with the project's name and nothing else. */
  public Manifest empty() {
    return empty;
  }

  /** What others depend on comes first. */
  public List<Piece> all() {
    return pieces;
  }

  /** The file without those pieces, and with every other as it was. */
  public byte[] without(Collection<Piece> dropped) {
    Set<JsonElement> gone = Collections.newSetFromMap(new IdentityHashMap<>());
    dropped.forEach(piece -> gone.add(byPath.get(piece.path())));
    return StudioJson.write(pruned(tree, gone), file.lineEnd());
  }

  private static JsonElement pruned(JsonElement json, Set<JsonElement> gone) {
    if (json instanceof JsonArray list) {
      var kept = new JsonArray();
      list.asList().stream()
          .filter(item -> !gone.contains(item))
          .forEach(item -> kept.add(pruned(item, gone)));
      return kept;
    } else if (json instanceof JsonObject object) {
      var kept = new JsonObject();
      object.entrySet().stream()
          .filter(entry -> entry.getValue().isJsonNull() || !gone.contains(entry.getValue()))
          .forEach(entry -> kept.add(entry.getKey(), pruned(entry.getValue(), gone)));
      return kept;
    }
    return json;
  }

  /** Where each side has reverted one of an edit's two values, nothing is left of it. */
  private Manifest edit(JsonValue json) {
    boolean setsNothing =
        List.of(EditKinds.TRANSFORM, EditKinds.TRIGGER_BOUNDS)
                .contains(json.get("kind").nameAmong(EditKinds.STANDARD))
            && Stream.of("position", "rotation", "scale", "minimum", "maximum", "model")
                .noneMatch(name -> json.get(name).isPresent());
    if (setsNothing) {
      json.only("kind", "target", "name");
      return empty;
    }
    return empty.withEdits(List.of(ManifestReader.edit(json)));
  }

  private Manifest group(JsonValue json) {
    ObjectGroup group = ManifestReader.group(json, Manifest.LATEST_VERSION);
    return empty.withGroups(List.of(group));
  }

  private void list(String name, Function<JsonValue, Manifest> read) {
    JsonArray items = array(name);
    for (int i = 0; i < items.size(); i++) {
      add(name + "[" + i + "]", items.get(i), items.get(i), read);
    }
  }

  private JsonArray array(String name) {
    if (tree.get(name) instanceof JsonArray items) {
      return items;
    }
    file.root().get(name).listOrEmpty(item -> item); // Refuses anything but null.
    return new JsonArray();
  }

  /** The object without its lists, and then once with each of their items. */
  private void withLists(
      String path, JsonObject object, List<String> lists, Function<JsonValue, Manifest> read) {
    JsonObject bare = object.deepCopy();
    List<String> present =
        lists.stream().filter(name -> bare.get(name) instanceof JsonArray).toList();
    present.forEach(name -> bare.add(name, new JsonArray()));
    if (add(path, object, bare, read) instanceof Unreadable) {
      return;
    }
    for (String name : present) {
      JsonArray items = object.getAsJsonArray(name);
      for (int i = 0; i < items.size(); i++) {
        JsonObject one = bare.deepCopy();
        one.getAsJsonArray(name).add(items.get(i));
        add(path + "." + name + "[" + i + "]", items.get(i), one, read);
      }
    }
  }

  private Piece add(
      String path, JsonElement original, JsonElement json, Function<JsonValue, Manifest> read) {
    Piece piece;
    try {
      piece = new Readable(path, read.apply(new JsonFile(file.path(), json.toString()).root()));
    } catch (Refusal e) {
      piece = new Unreadable(path, e.problem());
    }
    byPath.put(path, original);
    pieces.add(piece);
    return piece;
  }
}
