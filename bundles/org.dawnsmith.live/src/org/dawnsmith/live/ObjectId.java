package org.dawnsmith.live;

import java.util.HexFormat;

/** An object of the running game. Handles are reused, so only the pair names one. */
public record ObjectId(int handle, int generation) {
  /** How many objects the game has room for. */
  public static final int SLOTS = 1 << 13;

  /** The slot that a handle occupies, below {@link #SLOTS}. */
  public static int slotOf(int handle) {
    return handle & SLOTS - 1;
  }

  @Override
  public String toString() {
    return HexFormat.of().withUpperCase().toHexDigits(handle)
        + "/"
        + Integer.toUnsignedString(generation);
  }
}
