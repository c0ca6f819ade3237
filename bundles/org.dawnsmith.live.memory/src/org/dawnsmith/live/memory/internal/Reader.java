package org.dawnsmith.live.memory.internal;

/** Reads the sections of one mapping. */
interface Reader {
  /** As {@link Section#isOutOfStep}, for any of them. */
  boolean isOutOfStep();
}
