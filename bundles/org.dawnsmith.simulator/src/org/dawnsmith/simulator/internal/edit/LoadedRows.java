package org.dawnsmith.simulator.internal.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * Finds the editor's objects among the rows that the game has loaded. A KEY names a row of the game
 * without mods, but a mod that adds or removes objects may have rewritten that table, so that
 * another object is at the KEY's offset. Rows of such a table are found by their identities.
 */
final class LoadedRows {
  private final Catalog unmodded;
  private final Catalog loaded;
  private final Map<Table, Optional<Rewrite>> rewrites = new HashMap<>();

  private record Table(Tag source, String layout) {}

  /**
   * Where the rows of a rewritten table went, by offset.
   *
   * @param isKnown false if the rows have no identities that tell them apart
   */
  private record Rewrite(
      boolean isKnown, Map<Integer, Integer> toLoaded, Map<Integer, Integer> toUnmodded) {
    void match(Row unmodded, Row loaded) {
      toLoaded.put(unmodded.offset(), loaded.offset());
      toUnmodded.put(loaded.offset(), unmodded.offset());
    }
  }

  LoadedRows(Catalog unmodded, Catalog loaded) {
    this.unmodded = unmodded;
    this.loaded = loaded;
  }

  /**
   * The loaded row of the object with a KEY; empty if a mod has removed it, or the object is new.
   *
   * @throws NoSuchElementException if it cannot be told from the other rows of a rewritten table
   */
  Optional<RowKey> rowOf(RowKey key) {
    if (!(rewriteOf(key).orElse(null) instanceof Rewrite rewrite)) {
      return Optional.of(key).filter(any -> !key.isAddition());
    } else if (!rewrite.isKnown) {
      throw new NoSuchElementException(
          "a mod has changed its table, whose rows have no identities to find them by");
    }
    return key.isAddition() ? Optional.empty() : moved(key, rewrite.toLoaded);
  }

  /** The KEY of a loaded row; empty if a mod has added it, or if that cannot be told. */
  Optional<RowKey> keyOf(RowKey row) {
    return rewriteOf(row).orElse(null) instanceof Rewrite rewrite
        ? moved(row, rewrite.toUnmodded)
        : Optional.of(row);
  }

  private static Optional<RowKey> moved(RowKey key, Map<Integer, Integer> offsets) {
    return Optional.ofNullable(offsets.get(key.offset()))
        .map(offset -> new RowKey(key.source(), key.layout(), offset));
  }

  private Optional<Rewrite> rewriteOf(RowKey key) {
    return rewrites.computeIfAbsent(new Table(key.source(), key.layout()), this::compare);
  }

  private Optional<Rewrite> compare(Table table) {
    if (!mayMoveRows(table.layout)
        || !isChanged(table.source)
        || !(Registry.installed().find(table.layout).orElse(null)
            instanceof InstalledLayout layout)) {
      return Optional.empty();
    }
    List<Row> before = layout.rows(unmodded, table.source);
    List<Row> after = layout.rows(loaded, table.source);
    var rewrite = new Rewrite(true, new HashMap<>(), new HashMap<>());
    if (after.size() >= before.size() && after.subList(0, before.size()).equals(before)) {
      before.forEach(row -> rewrite.match(row, row));
      return Optional.of(rewrite);
    }
    Map<Long, List<Row>> found = after.stream().collect(Collectors.groupingBy(Row::identity));
    for (List<Row> alike : before.stream().collect(Collectors.groupingBy(Row::identity)).values()) {
      long identity = alike.getFirst().identity();
      List<Row> same = found.getOrDefault(identity, List.of());
      // Rows that share an identity keep their order, which tells them apart while all are there.
      if (same.size() != alike.size() && (!same.isEmpty() || identity == 0)) {
        return Optional.of(new Rewrite(false, Map.of(), Map.of()));
      }
      for (int i = 0; i < same.size(); i++) {
        rewrite.match(alike.get(i), same.get(i));
      }
    }
    return Optional.of(rewrite);
  }

  private boolean isChanged(Tag source) {
    return unmodded.find(source).isPresent()
        && loaded.find(source).isPresent()
        && !unmodded.read(source).sha256().equals(loaded.read(source).sha256());
  }

  private static boolean mayMoveRows(String layout) {
    for (EditKind kind : EditKind.installed()) {
      if (kind.effect() != EditKind.Effect.CHANGES && kind.takes(layout) && !kind.keepsRows()) {
        return true;
      }
    }
    return false;
  }
}
