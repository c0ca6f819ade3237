package org.dawnsmith.mods.internal;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.internal.cache.CacheReader;
import org.dawnsmith.packages.internal.cache.CacheWriter;
import org.dawnsmith.packages.internal.cache.ResultCache;
import org.dawnsmith.store.internal.ManifestWriter;
import org.dawnsmith.store.internal.SupplementFile;

/**
 * The verdict on packages that have no error. It is kept for exactly the project, game and code
 * that it was given for, so that a check of the same again need not build them.
 */
record PassedPackages(List<Problem> warnings, PlanOutline outline) {
  /** Empty if the project's bytes are not what its manifest says. */
  static Optional<String> keyOf(ProjectState project, ResultCache cache) {
    if (!project.baseline().problems().isEmpty()) {
      return Optional.empty();
    }
    Manifest manifest = project.manifest();
    CacheWriter key = cache.keyOf("check").put(project.folder().toString());
    key.putAll(project.registry().layouts(), layout -> key.put(layout.bundle()).put(layout.id()))
        .putAll(project.registry().rules(), rule -> key.put(rule.bundle()).put(rule.id()))
        .put(ManifestWriter.write(manifest, "\n"))
        .put(new SupplementFile(manifest.supplement(), "").bytes("\n"));
    try {
      manifest.looseFiles().byPath().forEach((path, file) -> key.put(path).put(file.bytes()));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
    return Optional.of(key.digest());
  }

  static PassedPackages read(CacheReader in, Manifest manifest) {
    return new PassedPackages(in.all(in::problem), PlanOutline.read(in, manifest));
  }

  CacheWriter written(Manifest manifest) {
    var out = new CacheWriter();
    outline.writeTo(out.putAll(warnings, out::put), manifest);
    return out;
  }
}
