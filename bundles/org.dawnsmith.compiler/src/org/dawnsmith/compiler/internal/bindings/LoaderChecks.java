package org.dawnsmith.compiler.internal.bindings;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.compiler.internal.bindings.CuiResource.Property;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.TagData;

/**
 * What the mod loader asks of a shipped resource. It is stricter than Studio's listing of sites,
 * and a fault found here would otherwise show only as a mod that does not load.
 */
final class LoaderChecks {
  private final CuiResource resource;
  private final TagData data;
  private final List<FoundSite> sites;

  /** One for each reachable property and transform. */
  private final List<Use> uses = new ArrayList<>();

  /** The bytes that one row leads to. */
  private record Use(int start, int end) {}

  private LoaderChecks(TagData data) {
    this.data = data;
    resource = new CuiResource(data);
    sites = SiteFinder.find(resource);
  }

  static void check(Bindings.Compiled compiled) {
    try {
      var checks = new LoaderChecks(compiled.resource());
      checks.checkResource();
      compiled.sites().forEach(checks::checkSite);
    } catch (Refusal e) {
      throw new Refusal(
          Problem.error(
              e.getMessage()
                  + ". The mod loader would refuse the config bindings of this resource"),
          e);
    }
  }

  private void checkResource() {
    if (data.i64(0) != data.length()) {
      throw data.malformed(0, "the size word is not the resource's length");
    }
    for (Property property : resource.properties()) {
      if (resource.poolsHolding(property.value()).size() > 1) {
        throw data.malformed(property.row(), "the property's value lies in several pools");
      }
      uses.add(new Use(property.value(), property.value() + property.pool().elementSize));
    }
    for (int row : resource.bindingRows.offsets()) {
      Transform.of(data, row)
          .ifPresent(
              transform ->
                  uses.add(new Use(transform.offset() - 4, transform.offset() + Transform.SIZE)));
    }
  }

  private void checkSite(BoundSite bound) {
    int row = bound.rowOffset();
    int start = bound.valueOffset();
    FoundSite found =
        sites.stream()
            .filter(
                each ->
                    each.site().rowOffset() == row
                        && each.value() == start
                        && each.site()
                            .guardSha256()
                            .equalsIgnoreCase(bound.binding().site().guardSha256()))
            .findFirst()
            .orElseThrow(() -> data.malformed(row, "the row is not the site that was bound"));
    int end = start + found.valueSize();
    if (resource.isStructure(start, found.valueSize())) {
      throw data.malformed(start, "the bound value overlaps the resource's own structure");
    }
    if (uses.stream().filter(use -> use.start < end && start < use.end).count() > 1) {
      throw data.malformed(start, "several rows lead to the bound value");
    }
  }
}
