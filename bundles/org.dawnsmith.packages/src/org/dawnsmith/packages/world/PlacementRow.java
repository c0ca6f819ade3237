package org.dawnsmith.packages.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** The 144-byte row that puts an entity or a payload into the world, in a table or a config. */
public record PlacementRow(TagData source, int offset) {
  public static final int SIZE = 0x90;
  public static final int POSE = 0x10;
  public static final int NAME = 0x64;
  public static final int IDENTITY = 0x70;
  public static final int PAYLOAD = 0x78;
  public static final int ATTACHMENT = 0x80;

  private static final int LONGEST_CHAIN = 64;
  private static final Link BY_PAYLOAD =
      new Link(
          "placement payloads 1",
          Classes.PLACEMENT_TABLE,
          (table, keys) ->
              inTable(table).stream()
                  .flatMap(row -> row.payloads().stream())
                  .map(Payload::target)
                  .toList());

  private static final Link BY_NAME =
      new Link(
          "placement names 1",
          Classes.PLACEMENT_TABLE,
          (table, keys) -> inTable(table).stream().map(row -> new Tag(row.nameHash())).toList());

  /**
   * A payload that only names its content, and the eight bytes before it that end with its class.
   */
  private static final int PLAIN_PAYLOAD_SIZE = 0x20;

  private static final int TABLE_HEADER_SIZE = 0x18;

  /** A typed record that a row points at, inside the row's own tag. */
  public record Payload(TagData source, int offset) {
    /** The class word before the payload, which chooses its readers. */
    public int payloadClass() {
      return source.classAt(offset);
    }

    /** The tag at +0x10, where nearly every class of payload names its content. */
    public Tag target() {
      return source.has(offset + 0x10, 4) ? source.tagAt(offset + 0x10) : Tag.NONE;
    }
  }

  /** The rows of a placement table. */
  public static List<PlacementRow> inTable(TagData table) {
    return inArray(table, 8);
  }

  /** The rows of the array in that field. */
  public static List<PlacementRow> inArray(TagData source, int field) {
    return IntStream.of(source.array(field, Classes.PLACEMENT_ROW, SIZE).offsets())
        .mapToObj(offset -> new PlacementRow(source, offset))
        .toList();
  }

  /**
   * Every row, of any table, with a payload of that class that names the target; by table and row.
   */
  public static List<PlacementRow> placing(Catalog catalog, int payloadClass, Tag target) {
    return placing(catalog, target, payload -> payload.payloadClass() == payloadClass);
  }

  /** As {@link #placing(Catalog, int, Tag)}, with a payload of any class. */
  public static List<PlacementRow> placing(Catalog catalog, Tag target) {
    return placing(catalog, target, any -> true);
  }

  private static List<PlacementRow> placing(
      Catalog catalog, Tag target, Predicate<Payload> wanted) {
    return catalog.referrers(BY_PAYLOAD, target).stream()
        .flatMap(table -> inTable(catalog.read(table)).stream())
        .filter(
            row ->
                row.payloads().stream().anyMatch(p -> wanted.test(p) && p.target().equals(target)))
        .toList();
  }

  /** The placement tables that are too malformed for {@link #placing} to look into. */
  public static List<Tag> unreadableTables(Catalog catalog) {
    return catalog.referrers(BY_PAYLOAD, Link.UNREADABLE);
  }

  /** Whether a row of any table has that name. */
  public static boolean isAnyNamed(Catalog catalog, String name) {
    var hash = new Tag(References.nameHash(name));
    return !hash.isNone() && !catalog.referrers(BY_NAME, hash).isEmpty();
  }

  /**
   * A new table of copies of some rows, which have no identity and place other content.
   *
   * @param rows of one table, each with one payload that only names its content
   * @param content what the copy of a payload names, given what that names
   */
  public static TagEditor tableOf(List<PlacementRow> rows, UnaryOperator<Tag> content) {
    TagData from = rows.getFirst().source;
    TagEditor table = new TagEditor(TABLE_HEADER_SIZE).put(0, from.bytes(0, TABLE_HEADER_SIZE));
    Rows to = table.appendArray(8, Classes.PLACEMENT_ROW, rows.size(), SIZE);
    for (int i = 0; i < rows.size(); i++) {
      Payload payload = rows.get(i).payloads().getFirst();
      int copy = table.append(PLAIN_PAYLOAD_SIZE, 8) + 8;
      table
          .put(to.offset(i), from.bytes(rows.get(i).offset, SIZE))
          .put64(to.offset(i) + IDENTITY, -1)
          .putPointer(to.offset(i) + PAYLOAD, copy)
          .put(copy - 8, from.bytes(payload.offset() - 8, PLAIN_PAYLOAD_SIZE))
          .put(copy + 0x10, content.apply(payload.target()));
    }
    return table.putSizeWord();
  }

  /** Whether the row points at an attachment, whose form is not known. */
  public boolean hasAttachment() {
    return source.i64(offset + ATTACHMENT) != 0;
  }

  /** The entity that the row places; it may be none. */
  public Tag entity() {
    return source.tagAt(offset);
  }

  /** Where the row puts its entity and its payloads in the world. */
  public Pose pose() {
    return source.pose(offset + POSE);
  }

  /** The hash of the row's name. */
  public int nameHash() {
    return source.i32(offset + NAME);
  }

  /** Not unique; 0 and all ones mean none. */
  public long identity() {
    return source.i64(offset + IDENTITY);
  }

  /** The first payload, which is the one that the editor draws. */
  public Optional<Payload> payload() {
    return source.pointer(offset + PAYLOAD).stream()
        .mapToObj(at -> new Payload(source, at))
        .findFirst();
  }

  /** The whole chain of payloads. */
  public List<Payload> payloads() {
    var chain = new ArrayList<Payload>();
    for (OptionalInt at = source.pointer(offset + PAYLOAD);
        at.isPresent();
        at = source.pointer(at.getAsInt())) {
      if (chain.size() == LONGEST_CHAIN || at.getAsInt() % 4 != 0) {
        throw source.malformed(offset, "the row's chain of payloads is misaligned or does not end");
      }
      chain.add(new Payload(source, at.getAsInt()));
    }
    return chain;
  }
}
