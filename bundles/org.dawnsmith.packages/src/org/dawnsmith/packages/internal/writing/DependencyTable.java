package org.dawnsmith.packages.internal.writing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.MiscRegion;

/**
 * The dependency records of one package. Each lists entries that load together; the game does not
 * load an entry that nothing lists. Records are only ever added to, as the mod loader unites them.
 */
public final class DependencyTable {
  private static final int RECORDS_FIELD = 0x40;
  private static final int WORD_CLASS = 0x8080000B;
  private static final int HAS_GROUPS = 1 << 31;
  private static final int HAS_KEYS = 1 << 30;
  private static final int HAS_CHILDREN = 1 << 29;
  private static final int OFFSET_MASK = HAS_CHILDREN - 1;

  private final TagData misc;
  private final Rows words;
  private final int streamStart;

  /** By record index, in the order of the stream. Empty records have no body. */
  private final Map<Integer, RecordBody> bodies = new LinkedHashMap<>();

  private DependencyTable(TagData misc, Rows words) {
    this.misc = misc;
    this.words = words;
    streamStart = words.isEmpty() ? misc.length() : TagEditor.align(misc.i32(0), 8);
    List<Integer> inStreamOrder =
        IntStream.range(0, words.count())
            .filter(index -> word(index) != 0)
            .boxed()
            .sorted(Comparator.comparingInt(index -> word(index) & OFFSET_MASK))
            .toList();
    TagEditor read = beforeStream();
    for (int index : inStreamOrder) {
      // Checked body by body, as records that all shared one large body would take for ever.
      if (streamStart + (word(index) & OFFSET_MASK) != read.length()) {
        throw misc.malformed(words.offset(index), "the record bodies overlap or leave a gap");
      }
      RecordBody body = body(word(index));
      body.appendTo(read);
      bodies.put(index, body);
    }
  }

  /** The table of a misc region, unless writing it back would not give the same bytes. */
  public static Optional<DependencyTable> read(MiscRegion region) {
    TagData misc = region.bytes();
    try {
      Rows words =
          misc.length() < MiscRegion.HEADER_SIZE || misc.i64(RECORDS_FIELD) == 0
              ? new Rows(0, 0, 4)
              : region.array(RECORDS_FIELD, WORD_CLASS, 4);
      return Optional.of(new DependencyTable(misc, words))
          .filter(table -> table.adding(Map.of()).equals(misc));
    } catch (Refusal malformed) {
      return Optional.empty();
    }
  }

  /** The indices of the records that list the tag themselves, not through a child. */
  public List<Integer> recordsListing(Tag tag) {
    return List.copyOf(listings(List.of(tag)).keySet());
  }

  /** For each record that lists some of the tags, those that it lists; in one pass. */
  public SortedMap<Integer, List<Tag>> listings(Collection<Tag> tags) {
    var wanted = new HashMap<Integer, BitSet>();
    tags.forEach(
        tag -> wanted.computeIfAbsent(tag.packageId(), id -> new BitSet()).set(tag.index()));
    var found = new TreeMap<Integer, List<Tag>>();
    bodies.forEach((index, body) -> found.put(index, body.listed(wanted)));
    found.values().removeIf(List::isEmpty);
    return found;
  }

  /** The ids of the packages of which a record lists entries. */
  int[] listedPackages() {
    return bodies.values().stream()
        .flatMap(body -> body.groupsOrNone().stream())
        .mapToInt(RecordBody.Group::packageId)
        .distinct()
        .toArray();
  }

  /** Where in the misc region each group's u16 package id lies, by record. */
  public List<Integer> groupOffsets() {
    var offsets = new ArrayList<Integer>();
    for (int index : new TreeSet<>(bodies.keySet())) {
      if ((word(index) & HAS_GROUPS) != 0) {
        int start = streamStart + (word(index) & OFFSET_MASK);
        for (int left = misc.u16(start), at = start + 2; left > 0; left--) {
          offsets.add(at);
          at += 4 + 2 * misc.u16(at + 2);
        }
      }
    }
    return offsets;
  }

  /** The misc region with more tags in the given records, and every other byte kept. */
  public TagData adding(Map<Integer, ? extends Collection<Tag>> additions) {
    var next = new LinkedHashMap<>(bodies);
    additions.forEach(
        (index, tags) -> next.put(index, next.getOrDefault(index, RecordBody.EMPTY).adding(tags)));
    return write(beforeStream(), words, next).toData(Tag.NONE);
  }

  /** Ends a new misc region with a table of these records. */
  static byte[] appendTo(TagEditor misc, List<NewRecord> records) {
    Rows words = misc.appendArray(RECORDS_FIELD, WORD_CLASS, records.size(), 4);
    misc.putSizeWord().append(0, 8);
    var bodies = new LinkedHashMap<Integer, RecordBody>();
    for (int index = 0; index < records.size(); index++) {
      RecordBody body = RecordBody.of(records.get(index));
      if (!body.equals(RecordBody.EMPTY)) {
        bodies.put(index, body);
      }
    }
    return write(misc, words, bodies).toArray();
  }

  private static TagEditor write(TagEditor region, Rows words, Map<Integer, RecordBody> bodies) {
    int start = region.length();
    bodies.forEach(
        (index, body) -> {
          int flags =
              (body.groups() == null ? 0 : HAS_GROUPS)
                  | (body.children() == null ? 0 : HAS_CHILDREN)
                  | (body.keys() == null ? 0 : HAS_KEYS);
          region.put32(words.offset(index), flags | (region.length() - start));
          body.appendTo(region);
        });
    return region;
  }

  private TagEditor beforeStream() {
    return TagData.wrap(Tag.NONE, misc.bytes(0, streamStart)).edit();
  }

  private int word(int index) {
    return misc.i32(words.offset(index));
  }

  private RecordBody body(int word) {
    return RecordBody.read(
        misc,
        streamStart + (word & OFFSET_MASK),
        (word & HAS_GROUPS) != 0,
        (word & HAS_CHILDREN) != 0,
        (word & HAS_KEYS) != 0);
  }
}
