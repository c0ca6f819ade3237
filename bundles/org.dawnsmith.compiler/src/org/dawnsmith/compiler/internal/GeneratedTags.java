package org.dawnsmith.compiler.internal;

import java.util.HexFormat;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/** Numbers generated entries, in packages that depend only on the project's identity. */
record GeneratedTags(int firstCandidate, Set<Integer> takenPackages) {
  private static final int FIRST = Asset.NativeEntry.FIRST_PACKAGE;
  private static final int PACKAGES = Asset.NativeEntry.LAST_PACKAGE - FIRST + 1;

  static GeneratedTags of(Manifest manifest, Catalog baseline) {
    String identity = manifest.mod().map(ModDetails::id).orElse(manifest.name());
    int hash =
        Integer.reverseBytes(
            HexFormat.fromHexDigits(Sha256.of("Sunrise object edits\n" + identity), 0, 8));
    return new GeneratedTags(
        Integer.remainderUnsigned(hash, PACKAGES), Set.copyOf(baseline.packageIds()));
  }

  /** The tag of the entry that is generated after that many others. */
  Tag tag(int number) {
    int packageId =
        IntStream.range(0, PACKAGES)
            .map(step -> FIRST + (firstCandidate + step) % PACKAGES)
            .filter(id -> !takenPackages.contains(id))
            .skip(number / Tag.ENTRIES_PER_PACKAGE)
            .findFirst()
            .orElseThrow(
                () -> new Refusal("No package id from 0100 to 0CFF is free for generated entries"));
    return Tag.of(packageId, number % Tag.ENTRIES_PER_PACKAGE);
  }
}
