package org.dawnsmith.sample.internal.tags;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** All packages of an installation in the making. */
final class Library {
  private final SortedMap<Integer, Shelf> shelves = new TreeMap<>();

  Shelf open(String family, int packageId) {
    var shelf = new Shelf(family, packageId);
    shelves.put(packageId, shelf);
    return shelf;
  }

  void writeTo(GameFiles game, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, shelves.size());
    for (Shelf shelf : shelves.values()) {
      progress.split(1);
      List<Tag> roots =
          shelf.items().stream()
              .map(Shelf.Item::entry)
              .filter(Entry::isRoot)
              .map(Entry::tag)
              .toList();
      roots.forEach(root -> shelf.loadList(root, loadedWith(root)));
      shelf.writeTo(game.packages());
    }
    SafeFiles.LOCAL.createFolder(game.sunrise());
  }

  /** The root and whatever it leads to, short of other roots. Streamed data is never reached. */
  private SortedSet<Tag> loadedWith(Tag root) {
    var found = new TreeSet<>(Set.of(root));
    var waiting = new ArrayDeque<>(find(root).stream().toList());
    while (!waiting.isEmpty()) {
      namedBy(waiting.remove())
          .flatMap(tag -> find(tag).stream())
          .filter(item -> !item.entry().isRoot() && found.add(item.entry().tag()))
          .forEach(waiting::add);
    }
    return found;
  }

  private static Stream<Tag> namedBy(Shelf.Item item) {
    if (item.isBufferHeader()) {
      return Stream.of(new Tag(item.entry().reference()));
    }
    return IntStream.range(0, item.isStructured() ? item.data().length() / 4 : 0)
        .mapToObj(word -> item.data().tagAt(4 * word));
  }

  private Optional<Shelf.Item> find(Tag tag) {
    return Optional.ofNullable(shelves.get(tag.packageId()))
        .map(Shelf::items)
        .filter(items -> tag.index() < items.size())
        .map(items -> items.get(tag.index()));
  }
}
