package org.dawnsmith.ui.internal.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A run of the children of a node that has too many to list. Chunks nest as deep as needed. The
 * last may reach past the end, so that it stays the same chunk as children come and go.
 */
record ChildRange(Object owner, int from, int to) {
  /** Native trees take quadratic time in the number of siblings. */
  static final int MOST_SIBLINGS = 200;

  /**
   * The rows that stand for this run of the owner's children: those themselves, or smaller chunks.
   */
  List<?> rows(List<?> children) {
    int end = Math.min(to, children.size());
    int step = step(children.size());
    if (step == 1) {
      return children.subList(Math.min(from, end), end);
    }
    return IntStream.iterate(from, start -> start < end, start -> start + step)
        .mapToObj(start -> around(start, step))
        .toList();
  }

  /** The chunks below this one that lead to a child. */
  List<ChildRange> pathTo(int index, int count) {
    var path = new ArrayList<ChildRange>();
    for (ChildRange chunk = this; chunk.step(count) > 1; chunk = path.getLast()) {
      path.add(chunk.around(index, chunk.step(count)));
    }
    return path;
  }

  Look look(int count) {
    return Look.of(
        "range", String.format(Locale.ROOT, "%,d to %,d", from + 1, Math.min(to, count)));
  }

  private ChildRange around(int index, int step) {
    int start = index - (index - from) % step;
    return new ChildRange(owner, start, start + step);
  }

  private int step(int count) {
    int step = 1;
    while (Math.ceilDiv(Math.min(to, count) - from, step) > MOST_SIBLINGS) {
      step *= MOST_SIBLINGS;
    }
    return step;
  }
}
