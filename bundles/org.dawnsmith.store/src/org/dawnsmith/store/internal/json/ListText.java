package org.dawnsmith.store.internal.json;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;

/** The text of a list in key order, which follows a changed map by spelling only what differs. */
public final class ListText<K extends Comparable<? super K>, V, T extends JsonText>
    implements JsonText {
  private final Depth depth;
  private final String brackets;
  private final PersistentMap<K, V> items;
  private final PersistentMap<K, T> texts;
  private final long itemsLength;

  private ListText(
      Depth depth,
      String brackets,
      PersistentMap<K, V> items,
      PersistentMap<K, T> texts,
      long itemsLength) {
    this.depth = depth;
    this.brackets = brackets;
    this.items = items;
    this.texts = texts;
    this.itemsLength = itemsLength;
  }

  public static <K extends Comparable<? super K>, V, T extends JsonText> ListText<K, V, T> empty(
      Depth depth) {
    return new ListText<K, V, T>(
        depth, "[]", PersistentMap.<K, V>empty(), PersistentMap.<K, T>empty(), 0);
  }

  /** An object, whose items are spelled with their names. */
  public static <K extends Comparable<? super K>, V, T extends JsonText>
      ListText<K, V, T> emptyTable(Depth depth) {
    return new ListText<K, V, T>(
        depth, "{}", PersistentMap.<K, V>empty(), PersistentMap.<K, T>empty(), 0);
  }

  /**
   * @param spell gives the text of a new or changed item, for the depth inside this list
   */
  public ListText<K, V, T> following(Map<K, V> next, BiFunction<K, V, T> spell) {
    PersistentMap<K, V> nextItems = PersistentMap.copyOf(next);
    PersistentMap<K, T> nextTexts = texts;
    var spelt = new LinkedHashMap<K, T>();
    long length = itemsLength;
    for (Difference<K, V> difference : items.differencesTo(nextItems)) {
      K key = difference.key();
      V item = difference.after();
      length -= difference.before() == null ? 0 : texts.get(key).length();
      if (item == null) {
        nextTexts = nextTexts.without(key);
      } else {
        T text = spell.apply(key, item);
        spelt.put(key, text);
        length += text.length();
      }
    }
    return new ListText<>(depth, brackets, nextItems, nextTexts.withAll(spelt), length);
  }

  public Optional<T> textOf(K key) {
    return Optional.ofNullable(texts.get(key));
  }

  public boolean isEmpty() {
    return items.isEmpty();
  }

  @Override
  public long length() {
    return isEmpty()
        ? 2
        : itemsLength
            + items.size() * (1L + depth.inner().newLine().length())
            + depth.newLine().length()
            + 1;
  }

  @Override
  public void putInto(ByteBuffer out) {
    int start = out.position();
    JsonText separator = Plain.of("," + depth.inner().newLine());
    texts.forEach(
        (key, text) -> {
          separator.putInto(out);
          text.putInto(out);
        });
    Plain.of(isEmpty() ? brackets : depth.newLine() + brackets.charAt(1)).putInto(out);
    // In place of the comma before the first item.
    out.put(start, (byte) brackets.charAt(0));
  }
}
