package org.dawnsmith.bench.start;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.files.PackageSet;
import org.dawnsmith.packages.internal.files.PackageTables;

/**
 * Reads what a catalog is made of, and nothing more: each file's header and misc region, and the
 * tables of the current ones. It knows the files beforehand, opens each once and reuses one buffer.
 */
final class TableReader {
  private final ByteBuffer buffer =
      ByteBuffer.allocateDirect(PackageFile.MAX_REGION).order(ByteOrder.LITTLE_ENDIAN);
  private final Map<Path, Boolean> isCurrent = new LinkedHashMap<>();

  TableReader(PackageSet packages) {
    packages.allFiles().forEach(file -> isCurrent.put(file.path(), false));
    packages.currentFiles().forEach(file -> isCurrent.put(file.path(), true));
  }

  /** Returns how many entries the tables say that they have. */
  long read() throws IOException {
    long entries = 0;
    for (Map.Entry<Path, Boolean> file : isCurrent.entrySet()) {
      try (FileChannel in = FileChannel.open(file.getKey())) {
        in.read(buffer.clear().limit(PackageHeader.SIZE), 0);
        long misc = buffer.getLong(PackageHeader.MISC_REGION);
        long tables = buffer.getLong(PackageHeader.METADATA_REGION);
        read(in, misc);
        if (file.getValue()) {
          read(in, tables);
          entries += buffer.getLong(PackageTables.ENTRIES_FIELD);
        }
      }
    }
    return entries;
  }

  /** A region has its offset in the low half and its size in the high one. */
  private void read(FileChannel in, long region) throws IOException {
    int size = (int) (region >>> 32);
    if (size > 0
        && in.read(buffer.clear().limit(size), Integer.toUnsignedLong((int) region)) != size) {
      throw new EOFException();
    }
  }
}
