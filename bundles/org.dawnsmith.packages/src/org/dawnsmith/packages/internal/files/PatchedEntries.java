package org.dawnsmith.packages.internal.files;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.BoundedCache;
import org.dawnsmith.packages.internal.EntryReader;
import org.dawnsmith.packages.internal.codecs.BlockDecoder;

/** Reads the entries of package files that lie over a game and need not be on disk. */
public final class PatchedEntries {
  private static final long CACHE_BYTES = 32L << 20;

  private final EntryReader reader;
  private final BoundedCache<Tag, TagData> recent =
      new BoundedCache<>(CACHE_BYTES, TagData::length);

  public PatchedEntries(Installation game, List<PackageFile> files) {
    reader =
        new EntryReader(
            game.packages().withUnwritten(files),
            new BlockDecoder(game.files(), Extensions.of(BlockDecoder.POINT)));
  }

  public TagData read(Entry entry) {
    return recent.get(entry.tag(), () -> TagData.wrap(entry.tag(), reader.read(entry)));
  }

  public void writeTo(Entry entry, OutputStream out) throws IOException {
    reader.writeTo(entry, out);
  }
}
