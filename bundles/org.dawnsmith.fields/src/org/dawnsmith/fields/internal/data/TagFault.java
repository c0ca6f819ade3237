package org.dawnsmith.fields.internal.data;

import org.dawnsmith.core.internal.Numbers;

/** A problem that parsing has found at an offset of a tag. */
public record TagFault(int offset, String cause) {
  @Override
  public String toString() {
    return "at 0x" + Numbers.shortHex(offset) + ": " + cause;
  }
}
