package org.dawnsmith.mods.internal;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.mods.internal.build.BuildPlan;
import org.dawnsmith.packages.internal.cache.CacheReader;
import org.dawnsmith.packages.internal.cache.CacheWriter;

/**
 * What the files beside a mod's packages, and the other installed mods, need to know of its build.
 *
 * @param isInstallable false if it changes a startup package
 */
record PlanOutline(
    int packageCount,
    SortedSet<Integer> newPackageIds,
    List<BoundSite> boundSites,
    boolean isInstallable) {
  /** Of a mod without packages. */
  static final PlanOutline NONE = new PlanOutline(0, Collections.emptySortedSet(), List.of(), true);

  static PlanOutline of(Optional<BuildPlan> build) {
    return build
        .map(
            plan ->
                new PlanOutline(
                    plan.packageCount(),
                    plan.newPackageIds(),
                    plan.boundSites(),
                    plan.startupChanges().isEmpty()))
        .orElse(NONE);
  }

  /**
   * @param manifest the one that it was written for
   */
  static PlanOutline read(CacheReader in, Manifest manifest) {
    return new PlanOutline(
        in.number(),
        new TreeSet<>(in.all(in::number)),
        in.all(
            () ->
                new BoundSite(
                    manifest.bindings().get(in.number()),
                    new Fingerprint(in.text(), in.longNumber()),
                    in.number(),
                    in.number())),
        in.flag());
  }

  void writeTo(CacheWriter out, Manifest manifest) {
    out.put(packageCount)
        .putAll(newPackageIds, out::put)
        .putAll(
            boundSites,
            site ->
                out.put(manifest.bindings().indexOf(site.binding()))
                    .put(site.resource().sha256())
                    .putLong(site.resource().size())
                    .put(site.rowOffset())
                    .put(site.valueOffset()))
        .put(isInstallable);
  }
}
