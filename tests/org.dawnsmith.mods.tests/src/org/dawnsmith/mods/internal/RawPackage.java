package org.dawnsmith.mods.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.packages.Tag;

/**
 * A second, minimal parser of a package file, so that builds are not judged by the code that wrote
 * them.
 */
final class RawPackage {
  private static final int BLOCK = 0x40000;

  private final ByteBuffer file;
  private final int metadata;

  RawPackage(Path path) {
    file = ByteBuffer.wrap(Folders.bytes(path)).order(ByteOrder.LITTLE_ENDIAN);
    metadata = file.getInt(0x110);
    assertEquals(file.capacity(), file.getInt(0x164));
    assertEquals(0xDEADBEEF, file.getInt(file.getInt(0x160)));
  }

  /** The SHA-256 of each entry that the packages in these folders hold themselves. */
  static SortedMap<Tag, String> hashes(Path... folders) {
    var hashes = new TreeMap<Tag, String>();
    Stream.of(folders)
        .flatMap(folder -> SafeFiles.list(folder).stream())
        .filter(path -> path.toString().endsWith(".pkg"))
        .forEach(
            path ->
                new RawPackage(path)
                    .ownEntries()
                    .forEach((tag, bytes) -> hashes.put(tag, Sha256.of(bytes))));
    return hashes;
  }

  /** The entries that start in a block of this generation. */
  SortedMap<Tag, byte[]> ownEntries() {
    var entries = new TreeMap<Tag, byte[]>();
    int blocks = metadata + 0x80 + 16 * file.getInt(metadata + 0x50);
    for (int index = 0; index < file.getInt(0xB4); index++) {
      long placement = file.getLong(metadata + 0x68 + 16 * index);
      int first = blocks + 48 * (int) (placement & 0x3FFF);
      var bytes = new byte[(int) (placement >>> 28)];
      if (bytes.length > 0 && file.getShort(first + 8) == file.getShort(0x20)) {
        int start = 16 * (int) (placement >>> 14 & 0x3FFF);
        for (int i = 0; i < bytes.length; i++) {
          bytes[i] =
              file.get(file.getInt(first + 48 * ((start + i) / BLOCK)) + (start + i) % BLOCK);
        }
        entries.put(new Tag(0x80800000 + (file.getShort(4) << 13) + index), bytes);
      }
    }
    return entries;
  }
}
