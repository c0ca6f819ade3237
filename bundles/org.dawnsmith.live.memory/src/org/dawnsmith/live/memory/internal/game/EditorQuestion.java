package org.dawnsmith.live.memory.internal.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.live.memory.internal.platform.Mapping;

/**
 * A request of the editor's, read between two readings of its id.
 *
 * @param target the words that say what is asked about
 */
record EditorQuestion(int id, List<Integer> target) {
  static final int COMPLETE = 1;
  static final int ABSENT = 2;
  static final int UNAVAILABLE = 3;

  /** Empty if there is no request, or the editor is just writing another. */
  static Optional<EditorQuestion> in(Mapping mapping, int idOffset, int targetOffset, int words) {
    int id = mapping.getOrdered(idOffset);
    List<Integer> target =
        IntStream.range(0, words)
            .mapToObj(word -> mapping.bytes().getInt(targetOffset + word * Integer.BYTES))
            .toList();
    return id != 0 && mapping.getOrdered(idOffset) == id
        ? Optional.of(new EditorQuestion(id, target))
        : Optional.empty();
  }
}
