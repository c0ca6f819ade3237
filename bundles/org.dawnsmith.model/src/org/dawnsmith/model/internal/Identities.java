package org.dawnsmith.model.internal;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongUnaryOperator;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;

/**
 * The identities of copies and placements. One that is drawn means one object in every clone, for
 * good. Studio counts on from the highest in use, so each of its numbers can mean several.
 */
public final class Identities {
  /** Below this, a program that reads JSON numbers as doubles keeps them whole. */
  static final long LIMIT = 1L << 53;

  /** Nobody counts this far from 1. */
  private static final long LOWEST = 1L << 32;

  /** Drawn ones are multiples of this, which tells them from those counted on from one. */
  private static final long STEP = 1 << 12;

  private static final int ATTEMPTS = 100;

  private Identities() {}

  /** By table and not by row, since the ids of generated entries leave the row out. */
  public static Set<Long> takenIn(Manifest manifest, Tag source) {
    var taken = new HashSet<Long>();
    for (ObjectEdit edit : manifest.editsIn(source).values()) {
      if (edit.isAddition()) {
        taken.add(edit.target().identity());
      }
    }
    return taken;
  }

  /**
   * An identity that was not among those taken, and now is.
   *
   * @param scheme makes the identity of a random number
   */
  public static long draw(Set<Long> taken, LongUnaryOperator scheme) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      long identity =
          scheme.applyAsLong(
              ThreadLocalRandom.current().nextLong(LOWEST / STEP, LIMIT / STEP) * STEP);
      if (taken.add(identity)) {
        return identity;
      }
    }
    throw new Refusal("The edit kind gives only identities that other new objects have");
  }

  /** Whether an addition's identity means one object. Studio never counts for a dotted kind. */
  public static boolean isDrawn(ObjectEdit addition) {
    return !addition.isStandard() || isDrawn(addition.target().identity());
  }

  public static boolean isDrawn(long identity) {
    return identity >= LOWEST && identity < LIMIT && identity % STEP == 0;
  }

  /**
   * Where an object goes that has to give up its KEY to another. It is the same in every clone, so
   * that two people who settle one clash do not double the object, and so it never counts as drawn.
   */
  public static RowKey refuge(RowKey key) {
    String hash = Sha256.of(key.toString().getBytes(StandardCharsets.UTF_8));
    return key.added((HexFormat.fromHexDigitsToLong(hash, 0, 16) & (LIMIT - STEP)) + STEP / 2);
  }
}
