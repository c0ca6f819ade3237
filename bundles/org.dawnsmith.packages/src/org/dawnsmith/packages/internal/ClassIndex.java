package org.dawnsmith.packages.internal;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.concurrent.ConcurrentHashMap;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.ScanCache;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageSet;
import org.dawnsmith.packages.internal.files.PackageTables;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * The tags of each class. One array of ints holds, for every possible class, where its tags start,
 * and then the tags.
 */
public final class ClassIndex {
  private static final int FIRST_CLASS = 0x80800000;
  private static final int CLASSES = 0xA000;

  private final PackageSet packages;
  private final EntryReader reader;
  private final Lazy<IntBuffer> index;
  private final Map<Integer, List<Tag>> answers = new ConcurrentHashMap<>();

  public ClassIndex(PackageSet packages, EntryReader reader, ScanCache cache) {
    this.packages = packages;
    this.reader = reader;
    index = new Lazy<>(() -> cache.get("classes-1", this::scan).asIntBuffer());
  }

  public List<Tag> get(int reference) {
    return answers.computeIfAbsent(reference, this::find);
  }

  /** As {@link Catalog#isOfClass}, for questions about every package, whose tables it spares. */
  boolean contains(Tag tag, int reference) {
    return slotOf(reference) == CLASSES
        ? packages
            .current(tag.packageId())
            .flatMap(file -> reader.tables(file).entry(tag.index()))
            .filter(entry -> entry.reference() == reference)
            .isPresent()
        : Collections.binarySearch(get(reference), tag) >= 0;
  }

  private List<Tag> find(int reference) {
    int slot = slotOf(reference);
    if (slot == CLASSES) {
      // No class, but a buffer's partner: half of all entries have one, and hardly anything asks.
      return packages.currentFiles().stream()
          .flatMap(file -> reader.tables(file).ofClass(reference).stream())
          .toList();
    }
    IntBuffer all = index.get();
    return new Tags(all.slice(all.get(slot), all.get(slot + 1) - all.get(slot)));
  }

  /** A counting sort. It goes past the table cache, which it would fill with unwanted tables. */
  private ByteBuffer scan() {
    List<PackageFile> files = packages.currentFiles();
    List<char[]> slots = Parallel.map(files, file -> slotsOf(file.tables()));
    var next = new int[CLASSES + 1];
    slots.forEach(ofFile -> count(ofFile, next));
    int end = next.length;
    for (int slot = 0; slot < CLASSES; slot++) {
      int count = next[slot];
      next[slot] = end;
      end += count;
    }
    next[CLASSES] = end;
    ByteBuffer bytes = ScanCache.buffer(end * Integer.BYTES);
    IntBuffer all = bytes.asIntBuffer().put(next);
    for (int i = 0; i < files.size(); i++) {
      place(Tag.of(files.get(i).header().packageId(), 0), slots.get(i), next, all);
    }
    return bytes;
  }

  private static char[] slotsOf(PackageTables tables) {
    var slots = new char[tables.entryCount()];
    for (int entry = 0; entry < slots.length; entry++) {
      slots[entry] = (char) slotOf(tables.reference(entry));
    }
    return slots;
  }

  private static void count(char[] slots, int[] counts) {
    for (char slot : slots) {
      counts[slot]++;
    }
  }

  private static void place(Tag first, char[] slots, int[] next, IntBuffer all) {
    for (int entry = 0; entry < slots.length; entry++) {
      if (slots[entry] != CLASSES) {
        all.put(next[slots[entry]]++, first.value() + entry);
      }
    }
  }

  /** {@link #CLASSES} for a reference that is no class. */
  private static int slotOf(int reference) {
    return (int) Math.min(Integer.toUnsignedLong(reference - FIRST_CLASS), CLASSES);
  }

  /** A view, since a class can have a million tags. */
  @NonNullByDefault({})
  private static final class Tags extends AbstractList<Tag> implements RandomAccess {
    private final IntBuffer values;

    Tags(IntBuffer values) {
      this.values = values;
    }

    @Override
    public Tag get(int index) {
      return new Tag(values.get(index));
    }

    @Override
    public int size() {
      return values.limit();
    }
  }
}
