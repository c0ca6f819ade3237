package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.internal.RefusedMod.Reason;
import org.dawnsmith.mods.internal.remap.RefMap;

/** A mod whose manifest the loader takes, and whose packages it has not read yet. */
record Candidate(ModSource source, ModManifest manifest, ModDetails details) {
  static Candidate read(ModSource source) {
    Path folder = source.folder();
    byte[] bytes =
        Rejection.as(Reason.MANIFEST_UNREADABLE, source.manifest())
            .orElseThrow(
                () ->
                    new Rejection(
                        Reason.MANIFEST_MISSING, folder + " has no " + ModManifest.FILE_NAME));
    ModManifest manifest =
        Rejection.as(Reason.MANIFEST_INVALID, () -> ModManifest.in(folder, bytes));
    boolean isLater =
        Rejection.as(Reason.MANIFEST_INVALID, manifest::version) > ModManifest.PACKAGES_VERSION;
    Rejection.check(isLater ? Reason.MANIFEST_VERSION : Reason.MANIFEST_INVALID, manifest::strict);
    return new Candidate(source, manifest, manifest.details());
  }

  String id() {
    return details.id();
  }

  Stream<String> needs() {
    return details.requiredMods().stream().map(ModDetails.Dependency::id);
  }

  /**
   * The map by which its packages can be moved.
   *
   * @throws Refusal with the reason why they cannot
   */
  RefMap usableMap(Set<Integer> ownIds) {
    byte[] bytes =
        source.refMap().get().orElseThrow(() -> new Refusal("it has no " + RefMap.FILE_NAME));
    RefMap map = RefMap.read(source.folder().resolve(RefMap.FILE_NAME), bytes);
    if (!map.identity().equals(id()) || !map.packageIds().equals(ownIds)) {
      throw new Refusal("its " + RefMap.FILE_NAME + " is of another mod or other packages");
    } else if (!manifest.packageIds().equals(ownIds)) {
      throw new Refusal("its " + ModManifest.FILE_NAME + " does not list its packages");
    } else if (map.scriptObstacle().isPresent()) {
      throw new Refusal(map.scriptObstacle().get());
    }
    return map;
  }
}
