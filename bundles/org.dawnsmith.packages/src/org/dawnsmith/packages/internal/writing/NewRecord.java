package org.dawnsmith.packages.internal.writing;

import java.util.Collection;
import java.util.List;
import org.dawnsmith.packages.Tag;

/**
 * A dependency record of a new package.
 *
 * @param tags the entries that it lists itself
 * @param children the records that load with it, counted from the first that is no root record
 * @param keys the 64-bit keys of the tags that it requests
 */
public record NewRecord(Collection<Tag> tags, List<Integer> children, List<Long> keys) {
  public static NewRecord of(Collection<Tag> tags) {
    return new NewRecord(List.copyOf(tags), List.of(), List.of());
  }
}
