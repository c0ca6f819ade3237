package org.dawnsmith.model;

import org.dawnsmith.packages.Tag;

/**
 * A row of an installed tag, with what is needed to tell that it is still the same row.
 *
 * @param index the row's number where its layout uses one, else -1
 * @param identity unsigned; what it means is up to the layout
 * @param sha256 of the row's installed bytes
 */
public record RowRef(RowKey key, int length, int index, long identity, String sha256) {
  /** The tag that holds the row. */
  public Tag source() {
    return key.source();
  }

  /** The id of the row's layout. */
  public String layout() {
    return key.layout();
  }

  /** Where the row starts in its tag. */
  public int offset() {
    return key.offset();
  }
}
