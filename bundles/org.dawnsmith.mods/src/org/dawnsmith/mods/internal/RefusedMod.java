package org.dawnsmith.mods.internal;

import java.nio.file.Path;
import java.util.Locale;

/**
 * A mod that the loader leaves out, with all of its files.
 *
 * @param name its id, or its folder's name if its manifest was not read
 */
public record RefusedMod(Path folder, String name, Reason reason, String cause) {
  /** Prints as the loader's log spells it. */
  public enum Reason {
    FOLDER_PATH,
    MANIFEST_MISSING,
    MANIFEST_UNREADABLE,
    MANIFEST_INVALID,
    MANIFEST_VERSION,
    DUPLICATE_ID,
    MISSING_DEPENDENCY,
    DEPENDENCY_VERSION,
    DEPENDENCY_NOT_LOADED,
    DEPENDENCY_CYCLE,
    INCOMPATIBLE,
    PACKAGE_CONFLICT,
    PACKAGE_INVALID,
    PATCH_TARGET,
    PATCH_INVALID,
    CAPACITY,
    ASSET_OVERRIDE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
