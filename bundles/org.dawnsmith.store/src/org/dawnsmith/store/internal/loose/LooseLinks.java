package org.dawnsmith.store.internal.loose;

import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;

/** The numbers that the names of a project's loose tags stand for in built bytes. */
public final class LooseLinks {
  private static final String SEED = "sunrise-wide-hash\n";

  private final LooseFiles files;
  private final Map<String, Long> wideHashes = new HashMap<>();
  private final Map<Long, String> namesByHash = new HashMap<>();

  /**
   * @param identity the mod's id, or else the project's name
   * @param isClaimed whether the game has a 64-bit key
   */
  public LooseLinks(Manifest manifest, String identity, LongPredicate isClaimed) {
    files = manifest.looseFiles();
    var taken = new HashSet<>(List.of(0L, -1L));
    for (Asset asset : manifest.assets()) {
      if (asset.entry() instanceof Asset.NativeEntry entry) {
        taken.addAll(entry.aliases());
      }
    }
    for (String name : files.byName().keySet()) {
      long hash =
          Long.reverseBytes(
              HexFormat.fromHexDigitsToLong(Sha256.of(SEED + identity + "\n" + name), 0, 16));
      while (isClaimed.test(hash) || !taken.add(hash)) {
        hash++;
      }
      wideHashes.put(name, hash);
      namesByHash.put(hash, name);
    }
  }

  public long wideHash(String name) {
    return wideHashes.get(name);
  }

  /** The data with each placeholder replaced. A name that has no number leaves its placeholder. */
  public byte[] compile(TftFile file) {
    byte[] entry = file.data().clone();
    for (TftReference reference : file.references()) {
      Unsigned.put(entry, reference.offset(), reference.kind().width, valueOf(reference));
    }
    return entry;
  }

  long valueOf(TftReference reference) {
    if (!reference.isByName()) {
      return reference.number();
    }
    return reference.kind() == TftReference.Kind.WIDEREF
        ? wideHashes.getOrDefault(reference.target(), reference.kind().placeholder)
        : Integer.toUnsignedLong(files.tagOf(reference.target()).orElse(Tag.NONE).value());
  }

  /** A loose tag by its name, which outlives its number, and any other by its number. */
  String targetOf(TftReference.Kind kind, long value) {
    Optional<String> name =
        kind == TftReference.Kind.WIDEREF
            ? Optional.ofNullable(namesByHash.get(value))
            : files.at(new Tag((int) value)).map(LooseFile::name);
    return name.orElseGet(() -> kind.targetOf(value));
  }
}
