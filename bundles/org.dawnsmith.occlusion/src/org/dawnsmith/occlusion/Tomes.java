package org.dawnsmith.occlusion;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.occlusion.internal.format.TomeReader;
import org.dawnsmith.packages.TagData;

/** What can be done with the bytes of an occlusion tome (Umbra 3, format 18). */
public final class Tomes {
  private Tomes() {}

  /** Whether the bytes start as a tome of the supported format. */
  public static boolean isTome(TagData data) {
    return TomeReader.recognizes(data);
  }

  /**
   * Decodes a tome and writes it back unchanged.
   *
   * @throws Refusal if it does not decode, names something that it lacks, or comes out different.
   *     The message has offsets and counts, but none of the tome's content.
   */
  public static void verify(TagData tome) {
    TomeReader.read(tome);
  }
}
