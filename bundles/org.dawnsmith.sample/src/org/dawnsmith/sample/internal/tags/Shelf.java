package org.dawnsmith.sample.internal.tags;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.UUID;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.writing.NewPackage;
import org.dawnsmith.packages.internal.writing.PackageImage;
import org.dawnsmith.packages.internal.writing.PackagePatch;

/** One package in the making. It hands out tags in the order in which entries are added. */
final class Shelf {
  static final int STRUCTURED = Entry.typeInfo(8, 0);
  private static final int ROOT = Entry.typeInfo(16, 0);
  private static final int BUFFER_HEADER = 32;
  private static final int SAMPLER_HEADER = 34;
  private static final int HEADER_TO_PAYLOAD = 8;

  private final int packageId;
  private final NewPackage contents;
  private final List<Item> items = new ArrayList<>();
  private final SortedMap<Tag, TagData> drafts = new TreeMap<>();
  private final Map<String, Tag> names = new HashMap<>();
  private final Map<Tag, Long> keys = new HashMap<>();
  private final Map<Tag, List<Tag>> companions = new HashMap<>();
  private final Map<Tag, List<Long>> requests = new HashMap<>();
  private final LoadLists records = new LoadLists();

  record Item(Entry entry, TagData data) {
    boolean isStructured() {
      return entry.typeInfo() == STRUCTURED || entry.isRoot();
    }

    boolean isHeader() {
      return entry.type() >= BUFFER_HEADER && entry.type() <= SAMPLER_HEADER;
    }
  }

  Shelf(String family, int packageId) {
    this.packageId = packageId;
    contents = new NewPackage(family, packageId, PackageHeader.blank());
  }

  /** The tag of the next entry, for one that must name itself. */
  Tag next() {
    return Tag.of(packageId, items.size());
  }

  /** Adds a structured tag, filling in its size word. */
  Tag add(int tagClass, TagEditor tag) {
    return addUnsized(tagClass, tag.putSizeWord());
  }

  Tag addUnsized(int tagClass, TagEditor tag) {
    return put(tagClass, STRUCTURED, tag.toArray());
  }

  /** Adds a structured tag that the game loads on its own, together with all that it names. */
  Tag addRoot(int tagClass, TagEditor tag) {
    return put(tagClass, ROOT, tag.putSizeWord().toArray());
  }

  /** Adds an entry that has neither a class nor a partner. */
  Tag addRaw(int type, int subtype, byte[] bytes) {
    return put(Tag.NONE.value(), Entry.typeInfo(type, subtype), bytes);
  }

  Tag addBuffer(int subtype, TagEditor header, byte[] data) {
    return addPair(BUFFER_HEADER, subtype, header, data);
  }

  /** Adds a header and its data, which name each other, and returns the header. */
  Tag addPair(int type, int subtype, TagEditor header, byte[] data) {
    Tag tag = put(next().value() + 1, Entry.typeInfo(type, subtype), header.toArray());
    put(tag.value(), Entry.typeInfo(type + HEADER_TO_PAYLOAD, subtype), data);
    return tag;
  }

  Tag name(Tag tag, String name) {
    contents.name(tag, name);
    names.put(name, tag);
    return tag;
  }

  Map<String, Tag> names() {
    return Collections.unmodifiableMap(names);
  }

  /** Any unique value serves as a key. One made from a name is known before its tag is written. */
  static long keyOf(String name) {
    return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits();
  }

  /** Gives a tag the 64-bit key of a name. A root with a key gets a dependency record. */
  Tag key(Tag tag, String name) {
    contents.key(keyOf(name), tag);
    keys.put(tag, keyOf(name));
    return tag;
  }

  /** Makes a root's lists hold other roots, which its bytes name only by key. */
  void listWith(Tag root, List<Tag> others) {
    companions.put(root, others);
  }

  List<Tag> companions(Tag root) {
    return companions.getOrDefault(root, List.of());
  }

  /** Makes a root's lists request the tag of a key. */
  void requestWith(Tag root, long key) {
    requests.put(root, List.of(key));
  }

  /** Makes the first generation hold these bytes for a tag, and a second one its real ones. */
  void draft(Tag tag, TagEditor earlier) {
    drafts.put(tag, earlier.putSizeWord().toData(tag));
  }

  /** Records what loads with a root, in its manifest and, if it has a key, in its record. */
  void loadList(Tag root, SortedSet<Tag> tags) {
    List<Long> requested = requests.getOrDefault(root, List.of());
    contents.rootPair(root, Manifests.add(this, root, tags, requested));
    Long key = keys.get(root);
    if (key != null) {
      records.add(key, tags, requested);
    }
  }

  List<Item> items() {
    return Collections.unmodifiableList(items);
  }

  /** Returns the newest file. */
  Path writeTo(Path folder) {
    for (Item item : items) {
      contents.add(
          item.entry.reference(),
          item.entry.typeInfo(),
          drafts.getOrDefault(item.entry.tag(), item.data));
    }
    records.writeTo(contents);
    Path first = write(contents.build(), folder);
    if (drafts.isEmpty()) {
      return first;
    }
    return patch(first, drafts.keySet().stream().map(tag -> items.get(tag.index()).data).toList());
  }

  /** Writes the generation after a file, and returns it. */
  static Path patch(Path file, List<TagData> revised) {
    PackageFile source = PackageFile.open(file);
    return write(
        PackagePatch.of(source, revised, source.misc().bytes()),
        Objects.requireNonNull(file.getParent()));
  }

  Tag put(int reference, int typeInfo, byte[] bytes) {
    if (items.size() == Tag.ENTRIES_PER_PACKAGE) {
      throw new IllegalStateException("Package " + packageId + " is full");
    }
    Tag tag = next();
    items.add(
        new Item(
            new Entry(tag, reference, typeInfo, bytes.length, Entry.Origin.INSTALLED),
            TagData.wrap(tag, bytes)));
    return tag;
  }

  private static Path write(PackageImage image, Path folder) {
    Path file = folder.resolve(image.fileName());
    SafeFiles.LOCAL.replace(file, image::writeTo);
    return file;
  }
}
