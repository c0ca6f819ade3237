package org.dawnsmith.occlusion.internal.format;

/** Some consecutive items of a list. In {@link IdRuns}, it starts at a run and counts ids. */
public record Slice(int first, int count) {
  long end() {
    return (long) first + count;
  }
}
