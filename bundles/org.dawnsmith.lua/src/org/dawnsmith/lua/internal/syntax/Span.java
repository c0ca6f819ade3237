package org.dawnsmith.lua.internal.syntax;

/** A range of characters; the end is outside it. */
public record Span(int start, int end) {
  public int length() {
    return end - start;
  }

  /** Whether a caret at that offset is in the range or at either end of it. */
  public boolean touches(int offset) {
    return start <= offset && offset <= end;
  }
}
