package org.dawnsmith.compiler.internal;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;

/**
 * The installed game with a project's byte deltas and assets, before any object edit.
 *
 * @param problems deltas and assets that could not be applied, and are left out
 */
public record Baseline(Catalog installed, OverlayCatalog catalog, List<Problem> problems) {
  public static Baseline of(Catalog installed, Collection<OverlayCatalog.Item> changes) {
    return new Baseline(installed, new OverlayCatalog(installed, changes), List.of());
  }

  /**
   * @throws Refusal if the tag's delta or asset is left out, so that its bytes here are not the
   *     project's
   */
  public void requireApplied(Tag tag) {
    for (Problem problem : problems) {
      if (tag.toString().equals(problem.key())) {
        throw new Refusal(problem);
      }
    }
  }

  /**
   * At least the tags that differ from another baseline over the same game; some may come twice.
   */
  Stream<Tag> differencesTo(Baseline other) {
    return this == other
        ? Stream.empty()
        : Stream.concat(catalog.overlaid().stream(), other.catalog.overlaid().stream())
            .filter(tag -> !isSame(tag, catalog, other.catalog));
  }

  /** Whether a tag is the same in two catalogs, one of which at least has it. */
  static boolean isSame(Tag tag, Catalog one, Catalog other) {
    return one.find(tag).equals(other.find(tag)) && one.read(tag).equals(other.read(tag));
  }
}
