package org.dawnsmith.packages.internal.writing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.eclipse.jdt.annotation.Nullable;

/** The three optional parts of a dependency record. Children and keys are carried, not read. */
record RecordBody(
    @Nullable List<Group> groups, byte @Nullable [] children, byte @Nullable [] keys) {
  static final RecordBody EMPTY = new RecordBody(null, null, null);

  private static final int INDEX_MASK = Tag.ENTRIES_PER_PACKAGE - 1;
  private static final int LONGEST_SHORT_RUN = 7;

  /** The entries of one package, as the run words that are stored. */
  record Group(int packageId, int[] words) {
    static Group of(int packageId, BitSet entries) {
      var words = IntStream.builder();
      for (int first = entries.nextSetBit(0); first >= 0; ) {
        int length = entries.nextClearBit(first) - first;
        if (length <= LONGEST_SHORT_RUN) {
          words.add(length << 13 | first);
        } else {
          words.add(length - 1).add(first);
        }
        first = entries.nextSetBit(first + length);
      }
      return new Group(packageId, words.build().toArray());
    }

    BitSet entries() {
      var entries = new BitSet();
      for (int i = 0; i < words.length; i++) {
        int length = words[i] >>> 13;
        if (length == 0 && i + 1 < words.length) {
          length = words[i++] + 1;
        }
        entries.set(words[i] & INDEX_MASK, (words[i] & INDEX_MASK) + length);
      }
      return entries;
    }
  }

  static RecordBody of(NewRecord record) {
    var children = new TagEditor(0);
    record.children().forEach(child -> appendWord(children, child));
    var keys = new TagEditor(0);
    record.keys().forEach(key -> keys.put64(keys.append(8, 1), key));
    return new RecordBody(
            null,
            record.children().isEmpty() ? null : children.toArray(),
            record.keys().isEmpty() ? null : keys.toArray())
        .adding(record.tags());
  }

  static RecordBody read(
      TagData misc, int start, boolean hasGroups, boolean hasChildren, boolean hasKeys) {
    int at = start;
    List<Group> groups = null;
    if (hasGroups) {
      groups = new ArrayList<>();
      int count = misc.u16(at);
      at += 2;
      for (int i = 0; i < count; i++) {
        int first = at + 4;
        int[] words =
            IntStream.range(0, misc.u16(at + 2)).map(word -> misc.u16(first + 2 * word)).toArray();
        groups.add(new Group(misc.u16(at), words));
        at = first + 2 * words.length;
      }
    }
    byte[] children = null;
    if (hasChildren) {
      children = misc.bytes(at + 2, 2 * misc.u16(at));
      at += 2 + children.length;
    }
    return new RecordBody(
        groups,
        children,
        hasKeys ? misc.bytes(TagEditor.align(at + 2, 8), 8 * misc.u16(at)) : null);
  }

  /** Which of the wanted entries, given by package id, this record lists. */
  List<Tag> listed(Map<Integer, BitSet> wanted) {
    var found = new ArrayList<Tag>();
    for (Group group : groupsOrNone()) {
      BitSet indices = wanted.get(group.packageId);
      if (indices != null) {
        group.entries().stream()
            .filter(indices::get)
            .forEach(index -> found.add(Tag.of(group.packageId, index)));
      }
    }
    return found;
  }

  /** Encodes again only the groups that gain an entry. */
  RecordBody adding(Collection<Tag> tags) {
    var next = new ArrayList<>(groupsOrNone());
    tags.stream()
        .collect(Collectors.groupingBy(Tag::packageId, TreeMap::new, Collectors.toList()))
        .forEach((packageId, added) -> add(next, packageId, added));
    return tags.isEmpty() ? this : new RecordBody(next, children, keys);
  }

  void appendTo(TagEditor out) {
    if (groups != null) {
      appendWord(out, groupsOrNone().size());
      for (Group group : groupsOrNone()) {
        appendWord(out, group.packageId);
        appendWord(out, group.words.length);
        IntStream.of(group.words).forEach(word -> appendWord(out, word));
      }
    }
    appendCounted(out, children, 2);
    appendCounted(out, keys, 8);
  }

  List<Group> groupsOrNone() {
    return Objects.requireNonNullElse(groups, List.of());
  }

  private static void add(List<Group> groups, int packageId, List<Tag> tags) {
    int at = groups.stream().map(Group::packageId).toList().indexOf(packageId);
    BitSet entries = at < 0 ? new BitSet() : groups.remove(at).entries();
    tags.forEach(tag -> entries.set(tag.index()));
    int place =
        at >= 0
            ? at
            : (int) groups.stream().takeWhile(group -> group.packageId < packageId).count();
    groups.add(place, Group.of(packageId, entries));
  }

  private static void appendCounted(TagEditor out, byte @Nullable [] items, int itemSize) {
    if (items != null) {
      appendWord(out, items.length / itemSize);
      out.put(out.append(items.length, itemSize), items);
    }
  }

  private static void appendWord(TagEditor out, int word) {
    out.put16(out.append(2, 1), word);
  }
}
