package org.dawnsmith.compiler.internal;

import java.util.Collection;
import java.util.HexFormat;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;

/** Picks ids for a mod's own packages, from a start that depends only on the project's identity. */
public record PackageIds(int start, Set<Integer> taken) {
  private static final int FIRST = Asset.NativeEntry.FIRST_PACKAGE;
  private static final int COUNT = Asset.NativeEntry.LAST_PACKAGE - FIRST + 1;

  /**
   * @param purpose keeps one project's kinds of packages apart
   */
  public static PackageIds of(String purpose, Manifest manifest, Collection<Integer> taken) {
    String identity = identityOf(manifest);
    int hash =
        Integer.reverseBytes(HexFormat.fromHexDigits(Sha256.of(purpose + "\n" + identity), 0, 8));
    return new PackageIds(Integer.remainderUnsigned(hash, COUNT), Set.copyOf(taken));
  }

  static String identityOf(Manifest manifest) {
    return manifest.mod().map(ModDetails::id).orElse(manifest.name());
  }

  /** The free id that follows that many other free ones. */
  public int free(int skipped) {
    return IntStream.range(0, COUNT)
        .map(step -> FIRST + (start + step) % COUNT)
        .filter(id -> !taken.contains(id))
        .skip(skipped)
        .findFirst()
        .orElseThrow(() -> new Refusal("No package id from 0100 to 0CFF is free"));
  }
}
