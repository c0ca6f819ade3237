package org.dawnsmith.team.internal.merge;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.team.internal.merge.Item.Kind;

/**
 * A property or list element of a manifest's JSON, with the item that it holds.
 *
 * @param id matches it with the same node of another manifest
 * @param head the property's name and colon; empty for an element
 * @param children none if markers never go inside it
 */
record Node(Object id, String head, JsonElement json, List<Item> own, List<Node> children) {
  /** The kinds of the lists that hold one item in each element, by property name. */
  private static final Map<String, Kind> LISTS =
      Map.of(
          "changes",
          Kind.CHANGE,
          "addedAssets",
          Kind.ASSET,
          "objectEdits",
          Kind.EDIT,
          "configBindings",
          Kind.BINDING,
          "objectNames",
          Kind.NAME,
          "authors",
          Kind.AUTHOR,
          "dependencies",
          Kind.DEPENDENCY,
          "incompatible",
          Kind.INCOMPATIBLE,
          "config",
          Kind.SETTING);

  /**
   * @param json the manifest as it is written
   */
  static Node root(Manifest manifest, JsonObject json) {
    var facts = new ManifestItems(manifest);
    return object(
        "",
        "",
        json,
        (name, value) ->
            switch (name) {
              case "mod" ->
                  object(
                      name,
                      head(name),
                      value,
                      (field, inner) -> property(field, inner, Kind.MOD, facts));
              case "objectGroups" ->
                  groups(name, value, List.copyOf(manifest.storedGroups().values()));
              default -> property(name, value, Kind.PROJECT, facts);
            });
  }

  /** Its own items and those of all inside it. */
  Stream<Item> items() {
    return Stream.concat(own.stream(), children.stream().flatMap(Node::items));
  }

  private static Node property(
      String name, JsonElement value, Kind ofSingleValue, ManifestItems facts) {
    return LISTS.containsKey(name)
        ? list(name, value, facts.items(LISTS.get(name)))
        : leaf(name, value, new Item(ofSingleValue, name));
  }

  private static Node groups(String name, JsonElement value, List<ObjectGroup> groups) {
    List<Node> children =
        IntStream.range(0, groups.size())
            .mapToObj(i -> group(groups.get(i), value.getAsJsonArray().get(i)))
            .toList();
    return new Node(name, head(name), value, List.of(), children);
  }

  private static Node group(ObjectGroup group, JsonElement json) {
    List<Item> members = group.keys().stream().map(key -> new Item(Kind.MEMBER, key)).toList();
    int rows = group.members().size();
    return object(
        group.id(),
        "",
        json,
        (name, value) ->
            switch (name) {
              case "members" -> list(name, value, members.subList(0, rows));
              case "collisionParts" -> list(name, value, members.subList(rows, members.size()));
              default -> leaf(name, value, new Item(Kind.GROUP, group.id()));
            });
  }

  private static Node object(
      Object id, String head, JsonElement json, BiFunction<String, JsonElement, Node> child) {
    return new Node(
        id,
        head,
        json,
        List.of(),
        json.getAsJsonObject().entrySet().stream()
            .map(entry -> child.apply(entry.getKey(), entry.getValue()))
            .toList());
  }

  private static Node list(String name, JsonElement json, List<Item> items) {
    List<Node> children =
        IntStream.range(0, items.size())
            .mapToObj(
                i ->
                    new Node(
                        items.get(i),
                        "",
                        json.getAsJsonArray().get(i),
                        List.of(items.get(i)),
                        List.of()))
            .toList();
    return new Node(name, head(name), json, List.of(), children);
  }

  private static Node leaf(String name, JsonElement json, Item item) {
    return new Node(name, head(name), json, List.of(item), List.of());
  }

  private static String head(String name) {
    return "\"" + name + "\": ";
  }
}
