package org.dawnsmith.ui.assets.internal.editor;

import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;

/** The bytes of a hex view with its caret, its selection, and what is typed but not yet saved. */
final class HexBuffer {
  private final SortedMap<Integer, Byte> typed = new TreeMap<>();
  private Optional<LoadedTag> loaded = Optional.empty();
  private int caret;
  private int anchor;
  private boolean isAtLowDigit;

  void show(LoadedTag next) {
    loaded = Optional.of(next);
    typed
        .entrySet()
        .removeIf(
            each ->
                each.getKey() >= length()
                    || each.getValue() == (byte) next.data().u8(each.getKey()));
    caret = clamp(caret);
    anchor = clamp(anchor);
  }

  int length() {
    return loaded.map(tag -> tag.data().length()).orElse(0);
  }

  int get(int offset) {
    return typed.containsKey(offset)
        ? typed.get(offset) & 0xFF
        : loaded.orElseThrow().data().u8(offset);
  }

  boolean isTyped(int offset) {
    return typed.containsKey(offset);
  }

  boolean isChanged(int offset) {
    return loaded.orElseThrow().isChanged(offset);
  }

  boolean isSelected(int offset) {
    return offset >= Math.min(caret, anchor) && offset <= Math.max(caret, anchor);
  }

  int caret() {
    return caret;
  }

  void moveTo(long offset, boolean extendsSelection) {
    caret = clamp(offset);
    anchor = extendsSelection ? anchor : caret;
    isAtLowDigit = false;
  }

  /** Sets the next half of the byte at the caret, and moves on after the second. */
  void typeDigit(int digit) {
    if (isAtLowDigit) {
      typeBytes(new byte[] {(byte) (get(caret) & 0xF0 | digit)});
    } else if (length() > 0) {
      put(caret, (byte) (digit << 4 | get(caret) & 0x0F));
      anchor = caret;
      isAtLowDigit = true;
    }
  }

  /**
   * @throws Refusal if they do not fit between the caret and the end
   */
  void typeBytes(byte[] bytes) {
    if (bytes.length > length() - caret) {
      throw new Refusal(
          Numbers.count(bytes.length, "byte")
              + " do not fit before the end. To change the size, replace the tag with a file");
    }
    IntStream.range(0, bytes.length).forEach(i -> put(caret + i, bytes[i]));
    moveTo(caret + bytes.length, false);
  }

  /** Puts the caret at the start of the selection. */
  void collapse() {
    moveTo(Math.min(caret, anchor), false);
  }

  byte[] selected() {
    var bytes = new byte[Math.min(length(), Math.abs(caret - anchor) + 1)];
    IntStream.range(0, bytes.length)
        .forEach(i -> bytes[i] = (byte) get(Math.min(caret, anchor) + i));
    return bytes;
  }

  Map<Integer, Byte> typed() {
    return new TreeMap<>(typed);
  }

  void discardTyped() {
    typed.clear();
    isAtLowDigit = false;
  }

  private void put(int offset, byte value) {
    if (value == (byte) loaded.orElseThrow().data().u8(offset) && !typed.containsKey(offset)) {
      return;
    }
    typed.put(offset, value);
  }

  private int clamp(long offset) {
    return Math.clamp(offset, 0, Math.max(0, length() - 1));
  }
}
