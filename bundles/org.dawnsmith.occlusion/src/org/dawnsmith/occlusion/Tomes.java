package org.dawnsmith.occlusion;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.occlusion.internal.edit.TomeEditor;
import org.dawnsmith.occlusion.internal.format.TomeReader;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.IProgressMonitor;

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

  /**
   * Lets sight through the places that meshes have left, and blocks it where those that blocked it
   * are now. Clusters, gates and objects keep their numbers.
   *
   * <p>This never refuses. If the new places cannot be closed, the old ones are still opened; if
   * that fails too, the tome stays as it is. A note tells of either.
   *
   * @param kept the geometry that stays; only that near the old places matters
   */
  public static TomeEdit edit(
      TagData tome, List<Move> moves, List<Mesh> kept, IProgressMonitor monitor) {
    return TomeEditor.edit(tome, moves, kept, monitor);
  }
}
