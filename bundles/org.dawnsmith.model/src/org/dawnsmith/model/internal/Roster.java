package org.dawnsmith.model.internal;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An immutable list in the order of joining, where finding, adding or removing an item by its key
 * costs O(log n).
 */
@NonNullByDefault({})
public final class Roster<K extends Comparable<? super K>, T> extends AbstractList<T> {
  private final Function<T, K> key;

  /** By tickets, which ascend in the order of joining. */
  private final PersistentMap<Long, T> items;

  /** Made on first use, since many rosters are only read and written. */
  private volatile @Nullable PersistentMap<K, Long> tickets;

  private Roster(
      Function<T, K> key, PersistentMap<Long, T> items, @Nullable PersistentMap<K, Long> tickets) {
    this.key = key;
    this.items = items;
    this.tickets = tickets;
  }

  public static Roster<RowKey, RowRef> ofMembers(List<RowRef> members) {
    return of(members, RowRef::key);
  }

  public static Roster<PartKey, PartKey> ofParts(List<PartKey> parts) {
    return of(parts, part -> part);
  }

  @SuppressWarnings("unchecked") // Each type of item has one type of key.
  private static <K extends Comparable<? super K>, T> Roster<K, T> of(
      List<T> list, Function<T, K> key) {
    if (list instanceof Roster) {
      return (Roster<K, T>) list;
    }
    var items = new LinkedHashMap<Long, T>();
    list.forEach(item -> items.put((long) items.size(), Objects.requireNonNull(item)));
    return new Roster<>(key, PersistentMap.copyOf(items), null);
  }

  public boolean holds(K wanted) {
    return tickets().containsKey(wanted);
  }

  /** Whether two items have one key, as only a list from outside can. */
  private boolean hasTwins() {
    return tickets().size() < size();
  }

  /** With these at the end, apart from those whose key is here already. */
  public Roster<K, T> with(Collection<T> joining) {
    var newItems = new LinkedHashMap<Long, T>();
    var newTickets = new LinkedHashMap<K, Long>();
    long ticket = items.isEmpty() ? 0 : items.lastKey() + 1;
    for (T item : joining) {
      K itemKey = key.apply(item);
      if (!holds(itemKey) && newTickets.putIfAbsent(itemKey, ticket) == null) {
        newItems.put(ticket++, item);
      }
    }
    return newItems.isEmpty()
        ? this
        : new Roster<>(key, items.withAll(newItems), tickets().withAll(newTickets));
  }

  /** Without the first item of each of these keys. */
  public Roster<K, T> without(Collection<K> leaving) {
    if (leaving.isEmpty()) {
      return this;
    }
    PersistentMap<Long, T> nextItems = items;
    PersistentMap<K, Long> nextTickets = tickets();
    for (K gone : leaving) {
      if (nextTickets.get(gone) instanceof Long ticket) {
        nextItems = nextItems.without(ticket);
        nextTickets = nextTickets.without(gone);
      }
    }
    return nextItems == items
        ? this
        : new Roster<>(key, nextItems, hasTwins() ? null : nextTickets);
  }

  /** The items by numbers that ascend, and that stay the same in changed copies. */
  public PersistentMap<Long, T> byTicket() {
    return items;
  }

  @Override
  public T get(int index) {
    return items.entryAt(Objects.checkIndex(index, size())).getValue();
  }

  @Override
  public int size() {
    return items.size();
  }

  @Override
  public Iterator<T> iterator() {
    return items.values().iterator();
  }

  @Override
  public boolean equals(Object other) {
    return other == this
        || other instanceof List<?> list
            && list.size() == size()
            && Arrays.equals(toArray(), list.toArray());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(toArray());
  }

  private PersistentMap<K, Long> tickets() {
    PersistentMap<K, Long> known = tickets;
    if (known == null) {
      var first = new LinkedHashMap<K, Long>();
      items.forEach((ticket, item) -> first.putIfAbsent(key.apply(item), ticket));
      known = PersistentMap.copyOf(first);
      tickets = known;
    }
    return known;
  }
}
