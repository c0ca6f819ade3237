package org.dawnsmith.sample.internal.tags;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * All packages of an installation in the making. Each root's lists hold what it needs and no more,
 * so a mod that uses anything else loads only if its build extends them.
 */
final class Library {
  /**
   * What no other root lists: the game requests container lists and registries when it wants them,
   * and knows nothing of routes.
   */
  private static final Set<Integer> NOT_FOLLOWED =
      Set.of(Classes.CONTAINER_LIST, Classes.REGISTRY, Routes.ROUTE);

  /** Tables of numbers, some of which look like tags. */
  private static final Set<Integer> ONLY_NUMBERS =
      Set.of(Classes.DECORATOR_BLOCK, Classes.BOUNDS_TABLE);

  private final SortedMap<Integer, Shelf> shelves = new TreeMap<>();

  Shelf open(String family, int packageId) {
    var shelf = new Shelf(family, packageId);
    shelves.put(packageId, shelf);
    return shelf;
  }

  /** Every named tag. */
  Map<String, Tag> names() {
    var names = new HashMap<String, Tag>();
    shelves.values().forEach(shelf -> names.putAll(shelf.names()));
    return Map.copyOf(names);
  }

  List<TagData> ofClass(int tagClass) {
    return shelves.values().stream()
        .flatMap(shelf -> shelf.items().stream())
        .filter(item -> item.entry().reference() == tagClass)
        .map(Shelf.Item::data)
        .toList();
  }

  void writeTo(GameFiles game, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, shelves.size());
    for (Shelf shelf : shelves.values()) {
      progress.split(1);
      for (Shelf.Item item : List.copyOf(shelf.items())) {
        if (item.entry().isRoot()) {
          shelf.loadList(item.entry().tag(), loadedWith(item, shelf));
        }
      }
      shelf.writeTo(game.packages());
    }
    SafeFiles.LOCAL.createFolder(game.sunrise());
  }

  /** Another root is listed but not entered, as it has lists of its own. */
  private SortedSet<Tag> loadedWith(Shelf.Item root, Shelf home) {
    var found = new TreeSet<>(home.companions(root.entry().tag()));
    found.add(root.entry().tag());
    var waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      for (Shelf.Item next : namedBy(waiting.remove())) {
        Entry entry = next.entry();
        if (!NOT_FOLLOWED.contains(entry.reference())
            && found.add(entry.tag())
            && !entry.isRoot()) {
          waiting.add(next);
        }
      }
    }
    return found;
  }

  /**
   * The writers put a tag only where the game follows it, so every word that is a tag counts. A
   * header leads to its payload alone, which leaves streamed mips out.
   */
  private List<Shelf.Item> namedBy(Shelf.Item item) {
    var named = new ArrayList<Shelf.Item>();
    if (item.isHeader()) {
      find(new Tag(item.entry().reference())).ifPresent(named::add);
    } else if (item.isStructured() && !ONLY_NUMBERS.contains(item.entry().reference())) {
      for (int at = 0; at + 4 <= item.data().length(); at += 4) {
        find(item.data().tagAt(at)).ifPresent(named::add);
      }
    }
    return named;
  }

  private Optional<Shelf.Item> find(Tag tag) {
    return Optional.ofNullable(shelves.get(tag.packageId()))
        .map(Shelf::items)
        .filter(items -> tag.index() < items.size())
        .map(items -> items.get(tag.index()));
  }
}
