package org.dawnsmith.fields.internal.query;

/** One part of a path query, which turns a list of nodes into the next. */
sealed interface QueryStep {
  record RootTag(int tag) implements QueryStep {}

  record RootKey(long key) implements QueryStep {}

  record RootsOfClass(String name) implements QueryStep {}

  record RootNamed(String name) implements QueryStep {}

  record ByName(String name) implements QueryStep {}

  record AllRows() implements QueryStep {}

  /** A negative index counts from the end. */
  record RowAt(int index) implements QueryStep {}

  record RowsWithKey(Literal key) implements QueryStep {}

  record Follow() implements QueryStep {}

  record OfClass(String name) implements QueryStep {}

  /**
   * @param operator one of {@code == != < >}
   */
  record Where(String name, String operator, Literal value) implements QueryStep {}

  /** A number to compare with. A negative one stands for its bits in the width of the field. */
  record Literal(long bits, boolean isNegative) {
    long in(int width) {
      boolean fits = bits >> Byte.SIZE * width - 1 == -1;
      return isNegative && fits ? bits & -1L >>> Long.SIZE - Byte.SIZE * width : bits;
    }
  }
}
