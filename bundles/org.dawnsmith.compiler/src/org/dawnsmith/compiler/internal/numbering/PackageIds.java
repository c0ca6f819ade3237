package org.dawnsmith.compiler.internal.numbering;

import java.util.Collection;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;

/**
 * Picks ids for a mod's own packages as Studio and the loader do, from a start that depends only on
 * the project's identity.
 */
public record PackageIds(int start, Set<Integer> taken) {
  private static final int FIRST = Asset.NativeEntry.FIRST_PACKAGE;
  private static final int COUNT = Asset.NativeEntry.LAST_PACKAGE - FIRST + 1;
  private static final String MOD_SEED = "sunrise-mod-packages";
  private static final String OBJECT_EDIT_SEED = "Sunrise object edits";

  public static PackageIds ofGenerated(
      String identity, Allocation allocation, Collection<Integer> taken) {
    return of(
        allocation.seedsGenerated() ? MOD_SEED : OBJECT_EDIT_SEED, identity, allocation, taken);
  }

  public static PackageIds ofAssets(
      Manifest manifest, Allocation allocation, Collection<Integer> taken) {
    return of(MOD_SEED, identityOf(manifest), allocation, taken);
  }

  /** Where the loader moves a mod's package whose id is taken. */
  public static PackageIds ofMoves(String modId, Collection<Integer> taken) {
    return of(MOD_SEED, modId + "#remap", Allocation.NONE, taken);
  }

  private static PackageIds of(
      String seed, String identity, Allocation allocation, Collection<Integer> taken) {
    int hash =
        Integer.reverseBytes(HexFormat.fromHexDigits(Sha256.of(seed + "\n" + identity), 0, 8));
    var all = new HashSet<>(taken);
    all.addAll(allocation.reserved());
    return new PackageIds(Integer.remainderUnsigned(hash, COUNT), all);
  }

  public static String identityOf(Manifest manifest) {
    return manifest.mod().map(ModDetails::id).orElse(manifest.name());
  }

  /** Whether a mod's own package can have that id. */
  public static boolean isInRange(int id) {
    return id >= FIRST && id < FIRST + COUNT;
  }

  /** Four upper-case hex digits. */
  public static String text(int id) {
    return Numbers.hex(id).substring(4);
  }

  /** The free id that follows that many other free ones. */
  public int free(int skipped) {
    return IntStream.range(0, COUNT)
        .map(step -> FIRST + (start + step) % COUNT)
        .filter(id -> !taken.contains(id))
        .skip(skipped)
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "No package id from 0100 to 0CFF is free; put the project's assets into fewer packages"));
  }
}
