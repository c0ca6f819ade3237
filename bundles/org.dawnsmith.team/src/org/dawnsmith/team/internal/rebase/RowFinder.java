package org.dawnsmith.team.internal.rebase;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.rebase.LayoutRows.Trait;

/** Finds the rows of the old game data again in the new. */
final class RowFinder {
  private final Games games;
  private final Registry registry;
  private final Map<List<Object>, LayoutRows> tables = new HashMap<>();

  /** Which old row each new one has been given to. */
  private final Map<RowKey, RowKey> claimed = new HashMap<>();

  RowFinder(Games games, Registry registry) {
    this.games = games;
    this.registry = registry;
  }

  /** Whether a reference is true of that game's bytes. */
  static boolean fits(RowRef row, Catalog tags) {
    return tags.find(row.source()).isPresent()
        && tags.read(row.source()).has(row.offset(), row.length())
        && tags.read(row.source()).sha256(row.offset(), row.length()).equals(row.sha256());
  }

  /**
   * The reference for the new data. One that was made for the new data already is kept.
   *
   * @throws Refusal with the cause alone
   */
  RowRef carry(RowRef reference) {
    boolean fitsNow = fits(reference, games.now);
    if (!fits(reference, games.old)) {
      if (fitsNow) {
        return reference;
      }
      throw new Refusal("it was made for neither the old game data nor the new");
    }
    try {
      RowKey key = find(reference.key());
      if (fitsNow && key.equals(reference.key()) && games.isUnchanged(key.source())) {
        return reference;
      }
      RowRef found = registry.layout(key).reference(games.now, key);
      // Where the row has no identity, the stored one is the edit's own, such as a copy's number.
      return new RowRef(
          key,
          found.length(),
          found.index(),
          found.identity() != 0 ? found.identity() : reference.identity(),
          found.sha256());
    } catch (Refusal e) {
      if (fitsNow) {
        return reference;
      }
      throw e;
    }
  }

  /**
   * @throws Refusal with the cause alone
   */
  RowKey find(RowKey key) {
    if (games.isUnchanged(key.source())) {
      return key;
    }
    InstalledLayout layout = registry.layout(key);
    RowKey found = layout.key(search(layout, key));
    RowKey owner = claimed.putIfAbsent(found, key);
    if (owner != null && !owner.equals(key)) {
      throw new Refusal("the only row like it, " + found + ", is " + owner + " of the old data");
    }
    return found;
  }

  private Row search(InstalledLayout layout, RowKey key) {
    LayoutRows old = table(games.old, layout, key.source());
    int index = old.indexAt(key.offset());
    if (index < 0) {
      throw new Refusal("the old game data has no such object");
    }
    Optional<LayoutRows> home =
        games.placeOf(key.source()).map(tag -> table(games.now, layout, tag));
    if (home.isPresent()) {
      LayoutRows now = home.get();
      var match = new RowMatch(old, now);
      boolean isWholeTag = old.rows.get(index).length() == games.old.entry(key.source()).size();
      OptionalInt place = isWholeTag && now.rows.size() == 1 ? OptionalInt.of(0) : match.of(index);
      if (place.isPresent()) {
        return now.rows.get(place.getAsInt());
      }
      RowMatch.Alike alike = match.alike(index);
      if (!alike.candidates().isEmpty()) {
        throw unsure(layout, alike.candidates().stream().map(now.rows::get).toList());
      }
    }
    List<Row> elsewhere = elsewhere(layout, key.source(), old, index);
    if (elsewhere.size() != 1) {
      throw elsewhere.isEmpty()
          ? new Refusal("the game no longer has this object")
          : unsure(layout, elsewhere);
    }
    return elsewhere.getFirst();
  }

  /** Rows just like it that have appeared in other tags of its package. */
  private List<Row> elsewhere(InstalledLayout layout, Tag source, LayoutRows old, int index) {
    return games
        .changedIn(source.packageId(), layout::canBeIn)
        .filter(
            tag ->
                !tag.equals(source)
                    && justLike(old, index, table(games.old, layout, tag)).isEmpty())
        .flatMap(tag -> justLike(old, index, table(games.now, layout, tag)).stream())
        .toList();
  }

  private static List<Row> justLike(LayoutRows old, int index, LayoutRows in) {
    long identity = old.rows.get(index).identity();
    Trait trait = identity == 0 ? Trait.BYTES : Trait.VALUES;
    return in.with(trait, old.trait(trait, index)).stream()
        .map(in.rows::get)
        .filter(row -> row.identity() == identity)
        .toList();
  }

  private static Refusal unsure(InstalledLayout layout, List<Row> candidates) {
    int shown = 4;
    String keys =
        candidates.stream()
            .limit(shown)
            .map(row -> layout.key(row).toString())
            .collect(Collectors.joining(" or "));
    return new Refusal(
        "it may be "
            + keys
            + (candidates.size() > shown ? " or " + (candidates.size() - shown) + " more" : "")
            + ", but that is not certain");
  }

  private LayoutRows table(Catalog tags, InstalledLayout layout, Tag source) {
    return tables.computeIfAbsent(
        List.of(tags == games.old, layout.id(), source),
        key -> new LayoutRows(tags, layout, source));
  }
}
