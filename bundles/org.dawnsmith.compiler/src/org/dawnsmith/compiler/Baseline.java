package org.dawnsmith.compiler;

import java.util.Collection;
import java.util.List;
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
  /** A baseline with no problems. */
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
}
