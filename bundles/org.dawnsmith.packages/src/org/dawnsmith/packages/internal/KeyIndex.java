package org.dawnsmith.packages.internal;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.ScanCache;
import org.dawnsmith.packages.internal.files.MiscRegion;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageSet;

/** The 64-bit keys of the packages' misc regions. */
public final class KeyIndex {
  private final PackageSet packages;
  private final Catalog catalog;
  private final Lazy<Rows> current;
  private final Lazy<SortedLongs> claimed;

  /** Each key's target lies at the key's index, as a tag and the reference that it must have. */
  private record Rows(SortedLongs keys, IntBuffer targets) {
    static Rows in(ByteBuffer bytes) {
      int half = bytes.capacity() / 2;
      return new Rows(
          new SortedLongs(bytes.asLongBuffer().limit(half / Long.BYTES)),
          bytes.asIntBuffer().position(half / Integer.BYTES).slice());
    }
  }

  public KeyIndex(PackageSet packages, Catalog catalog, ScanCache cache) {
    this.packages = packages;
    this.catalog = catalog;
    current = new Lazy<>(() -> Rows.in(cache.get("keys-1", this::scanCurrent)));
    claimed =
        new Lazy<>(() -> new SortedLongs(cache.get("claims-1", this::scanAll).asLongBuffer()));
  }

  public Optional<Tag> resolve(long key) {
    Rows rows = current.get();
    Optional<Tag> found = Optional.empty();
    for (int row = rows.keys.firstFrom(key); rows.keys.holds(row, key); row++) {
      var tag = new Tag(rows.targets.get(2 * row));
      if (catalog.isOfClass(tag, rows.targets.get(2 * row + 1))) {
        if (!found.orElse(tag).equals(tag)) {
          return Optional.empty();
        }
        found = Optional.of(tag);
      }
    }
    return found;
  }

  public Optional<Long> keyOf(Tag tag) {
    Rows rows = current.get();
    for (int row = 0; 2 * row < rows.targets.limit(); row++) {
      if (rows.targets.get(2 * row) == tag.value()
          && resolve(rows.keys.get(row)).equals(Optional.of(tag))) {
        return Optional.of(rows.keys.get(row));
      }
    }
    return Optional.empty();
  }

  public boolean claims(long key) {
    SortedLongs keys = claimed.get();
    return keys.holds(keys.firstFrom(key), key);
  }

  private ByteBuffer scanCurrent() {
    MiscRegion.KeyRow[] sorted = rowsOf(packages.currentFiles()).toArray(MiscRegion.KeyRow[]::new);
    Arrays.parallelSort(sorted, (a, b) -> Long.compare(a.key(), b.key()));
    ByteBuffer bytes = ScanCache.buffer(sorted.length * 2 * Long.BYTES);
    for (int row = 0; row < sorted.length; row++) {
      int target = (sorted.length + row) * Long.BYTES;
      bytes.putLong(row * Long.BYTES, sorted[row].key());
      bytes
          .putInt(target, sorted[row].tag().value())
          .putInt(target + Integer.BYTES, sorted[row].reference());
    }
    return bytes;
  }

  private ByteBuffer scanAll() {
    return SortedLongs.encode(rowsOf(packages.allFiles()).mapToLong(MiscRegion.KeyRow::key));
  }

  private static Stream<MiscRegion.KeyRow> rowsOf(List<PackageFile> files) {
    return Parallel.map(files, file -> file.misc().keys()).stream().flatMap(List::stream);
  }
}
