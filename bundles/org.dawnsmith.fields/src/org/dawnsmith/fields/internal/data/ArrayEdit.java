package org.dawnsmith.fields.internal.data;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * Changes the rows of an array in a tag whose other bytes must stay where they are. The whole new
 * list goes after the tag's end, and the old one stays as dead bytes.
 */
public final class ArrayEdit {
  private final ParsedTag tag;
  private final TagData data;
  private final int field;
  private final NavigableMap<Integer, TagPointer> pointers = new TreeMap<>();
  private final TagBlock old;

  /**
   * @param field the offset of the array's field
   * @param element the class that the field declares for its rows; 0 for none
   * @throws Refusal if the array is shared or malformed, or the size of its rows is not known
   */
  public ArrayEdit(ParsedTag tag, int field, int element) {
    this.tag = tag;
    this.field = field;
    data = tag.data();
    tag.pointers().forEach(pointer -> pointers.put(pointer.at(), pointer));
    old =
        data.i64(field) == 0 && data.i64(field + Long.BYTES) == 0
            ? new TagBlock(TagBlock.Kind.ARRAY, element, -1, 0, tag.classes().sizeOf(element))
            : storedRows();
    if (old.rowSize() == 0) {
      throw refusal(
          old.classId() == 0
              ? "it is empty, and its description does not say what class its rows have"
              : "the size of its rows, of class " + Numbers.hex(old.classId()) + ", is not known");
    }
  }

  /** How many rows the array has. */
  public int count() {
    return old.count();
  }

  /** Whether an offset of the tag, such as that of a tagptr, lies in the rows that become dead. */
  public boolean isInOldRows(long offset) {
    return offset >= old.start() && offset < old.end();
  }

  /** The tag after a change. */
  public TagData apply(RowChange change) {
    List<Integer> sources = change.sources(old.count());
    if (change instanceof RowChange.Move move && move.row() == move.to()) {
      return data;
    }
    int size = old.rowSize();
    TagEditor out = data.edit();
    int start = CanonicalLayout.appendArray(out, field, old.classId(), sources.size(), size);
    int[] firstCopies = new int[old.count()];
    Arrays.fill(firstCopies, -1);
    for (int row = sources.size() - 1; row >= 0; row--) {
      if (sources.get(row) != RowChange.NEW) {
        firstCopies[sources.get(row)] = start + row * size;
      }
    }
    for (int row = 0; row < sources.size(); row++) {
      if (sources.get(row) != RowChange.NEW) {
        int from = old.start() + sources.get(row) * size;
        int to = start + row * size;
        requireKnownPointers(from);
        out.put(to, data.bytes(from, size));
        int pointersEnd = from + Math.max(0, size - Long.BYTES + 1);
        for (TagPointer pointer : pointers.subMap(from, pointersEnd).values()) {
          out.putPointer(pointer.at() - from + to, moved(pointer.target(), start, firstCopies));
        }
      }
    }
    for (TagPointer pointer : pointers.values()) {
      if (!isInOldRows(pointer.at())) {
        out.putPointer(pointer.at(), moved(pointer.target(), start, firstCopies));
      }
    }
    if (data.i64(0) == data.length() && field >= Long.BYTES) {
      out.putSizeWord();
    }
    return out.toData(data.tag());
  }

  private TagBlock storedRows() {
    if (!(pointers.get(field + Long.BYTES) instanceof TagPointer own)
        || own.kind() != TagPointer.Kind.ARRAY) {
      throw refusal(
          tag.faults().stream()
              .filter(fault -> fault.offset() == field)
              .map(TagFault::cause)
              .findFirst()
              .orElse("no described field of the tag leads to it"));
    }
    if (pointers.values().stream()
        .anyMatch(other -> other.isShared() && other.target() == own.target())) {
      throw refusal("another field shares it, as after a row was duplicated");
    }
    return tag.blocks().stream()
        .filter(block -> block.kind() == TagBlock.Kind.ARRAY)
        .filter(block -> block.start() == own.target() + TagBlock.ARRAY_HEADER)
        .findFirst()
        .orElseThrow(() -> refusal("another pointer takes its header for an object"));
  }

  private int moved(int target, int newStart, int[] firstCopies) {
    if (target == old.start() - TagBlock.ARRAY_HEADER) {
      return newStart - TagBlock.ARRAY_HEADER;
    } else if (!isInOldRows(target)) {
      return target;
    }
    int copy = firstCopies[(target - old.start()) / old.rowSize()];
    return copy < 0 ? target : copy + (target - old.start()) % old.rowSize();
  }

  /** A pointer that parsing has not followed would lead somewhere else from the row's new place. */
  private void requireKnownPointers(int row) {
    int last = row + old.rowSize() - Long.BYTES;
    for (int at = TagEditor.align(row, Long.BYTES); at <= last; at += Long.BYTES) {
      if (data.i64(at) == 0 || pointers.containsKey(at)) {
        continue;
      }
      long target = at + data.i64(at);
      boolean looksLikeOne =
          data.has(target - Integer.BYTES, Integer.BYTES)
              && target % Integer.BYTES == 0
              && ClassSet.isClassWord(data.classAt((int) target));
      if (looksLikeOne && !isDescribedAsValue(at)) {
        throw refusal(
            "the word at 0x"
                + Numbers.shortHex(at)
                + " seems to be a pointer that the description of class "
                + Numbers.hex(old.classId())
                + " cannot follow, and moving its row would break it");
      }
    }
  }

  private boolean isDescribedAsValue(int at) {
    return pointers.get(at + Long.BYTES) instanceof TagPointer next
            && next.kind() == TagPointer.Kind.ARRAY
        || tag.fieldsAt(at).stream()
            .map(placed -> placed.member().encoding())
            .anyMatch(encoding -> !encoding.isPointer() && encoding != Encoding.BYTES);
  }

  private Refusal refusal(String cause) {
    return Refusal.about(
        data.tag(), "the array at 0x" + Numbers.shortHex(field) + " cannot be changed: " + cause);
  }
}
