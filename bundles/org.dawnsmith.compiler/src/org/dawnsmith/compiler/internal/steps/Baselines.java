package org.dawnsmith.compiler.internal.steps;

import java.util.stream.Stream;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/** Compares baselines. */
public final class Baselines {
  private Baselines() {}

  /**
   * At least the tags that differ between two baselines over the same game; some may come twice.
   */
  public static Stream<Tag> differences(Baseline one, Baseline other) {
    return one == other
        ? Stream.empty()
        : Stream.concat(one.catalog().overlaid().stream(), other.catalog().overlaid().stream())
            .filter(tag -> !isSame(tag, one.catalog(), other.catalog()));
  }

  /** Whether a tag is the same in two catalogs, one of which at least has it. */
  public static boolean isSame(Tag tag, Catalog one, Catalog other) {
    return one.find(tag).equals(other.find(tag)) && one.read(tag).equals(other.read(tag));
  }
}
