package org.dawnsmith.packages.internal.writing;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.ScanCache;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageSet;

/** Which packages the dependency records of each package list, so that few need to be read. */
public final class RecordIndex {
  /** In place of a listed package, for a table that does not read. */
  private static final int UNREADABLE = -1;

  private final List<PackageFile> files;

  /** Pairs of a place among the files and a package that it lists. */
  private final ByteBuffer pairs;

  public RecordIndex(PackageSet packages) {
    files = packages.currentFiles();
    pairs = ScanCache.ofUser(packages.listing()).get("records-1", () -> scan(files));
  }

  /** At least the files whose records list any of those tags, by ascending id. */
  public List<PackageFile> listing(Collection<Tag> tags) {
    var wanted = new BitSet();
    tags.forEach(tag -> wanted.set(tag.packageId()));
    return offsets()
        .filter(at -> listedAt(at) != UNREADABLE && wanted.get(listedAt(at)))
        .map(pairs::getInt)
        .distinct()
        .mapToObj(files::get)
        .toList();
  }

  /** How many tables {@link DependencyTable#read} does not take. */
  public int unreadable() {
    return (int) offsets().filter(at -> listedAt(at) == UNREADABLE).count();
  }

  private IntStream offsets() {
    return IntStream.range(0, pairs.capacity() / Long.BYTES).map(pair -> pair * Long.BYTES);
  }

  private int listedAt(int offset) {
    return pairs.getInt(offset + Integer.BYTES);
  }

  private static ByteBuffer scan(List<PackageFile> files) {
    List<int[]> listed = Parallel.map(files, RecordIndex::listedBy);
    ByteBuffer pairs =
        ScanCache.buffer(Long.BYTES * listed.stream().mapToInt(ids -> ids.length).sum());
    for (int place = 0; place < listed.size(); place++) {
      for (int id : listed.get(place)) {
        pairs.putInt(place).putInt(id);
      }
    }
    return pairs;
  }

  private static int[] listedBy(PackageFile file) {
    Optional<DependencyTable> table = DependencyTable.read(file.misc());
    return table.isPresent() ? table.get().listedPackages() : new int[] {UNREADABLE};
  }
}
