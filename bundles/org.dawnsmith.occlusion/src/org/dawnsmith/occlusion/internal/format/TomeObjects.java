package org.dawnsmith.occlusion.internal.format;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;

/**
 * The things whose visibility a tome decides.
 *
 * @param idStarts where each object's user ids start, and where the last ends; empty if each has
 *     one
 */
public record TomeObjects(List<Box> boxes, int[] idStarts, int[] userIds) {
  public TomeObjects {
    boxes = List.copyOf(boxes);
  }

  /** The objects whose boxes touch a box. */
  public BitSet touching(Box box) {
    var found = new BitSet();
    IntStream.range(0, boxes.size())
        .filter(object -> boxes.get(object).touches(box))
        .forEach(found::set);
    return found;
  }
}
