package org.dawnsmith.compiler.internal;

import java.util.Collection;
import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;

/**
 * The installed game with a project's byte deltas and assets, before any object edit.
 *
 * @param problems deltas and assets that could not be applied, and are left out
 */
public record Baseline(Catalog installed, OverlayCatalog catalog, List<Problem> problems) {
  public static Baseline of(Catalog installed, Collection<OverlayCatalog.Item> changes) {
    return new Baseline(installed, new OverlayCatalog(installed, changes), List.of());
  }
}
