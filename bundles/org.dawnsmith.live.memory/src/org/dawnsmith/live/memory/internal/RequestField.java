package org.dawnsmith.live.memory.internal;

import org.dawnsmith.live.memory.internal.platform.Mapping;

/** The id of one kind of request. Ids count up from 1; 0 means that there is no request. */
final class RequestField {
  private final Mapping mapping;
  private final int offset;
  private final int responseOffset;
  private int last;
  private int current;

  RequestField(Mapping mapping, int offset, int responseOffset) {
    this.mapping = mapping;
    this.offset = offset;
    this.responseOffset = responseOffset;
    last = mapping.getOrdered(offset);
  }

  /**
   * Writes a target and a new id. The id is above any in the mapping, so that no old answer
   * matches.
   */
  void send(int targetOffset, int... target) {
    // Else the game could pair the old id with half of the new target.
    withdraw();
    for (int i = 0; i < target.length; i++) {
      mapping.bytes().putInt(targetOffset + i * Integer.BYTES, target[i]);
    }
    int answered = mapping.getOrdered(responseOffset);
    int next = (Integer.compareUnsigned(last, answered) > 0 ? last : answered) + 1;
    while (next == 0 || next == answered || next == last) {
      next++;
    }
    last = next;
    current = next;
    mapping.putOrdered(offset, next);
  }

  void withdraw() {
    current = 0;
    mapping.putOrdered(offset, 0);
  }

  boolean isAnsweredBy(int response) {
    return current != 0 && response == current;
  }

  /** Whether something has written over the id, so that the request must be sent again. */
  boolean isLost() {
    return mapping.getOrdered(offset) != current;
  }
}
