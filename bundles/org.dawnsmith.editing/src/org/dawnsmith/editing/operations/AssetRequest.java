package org.dawnsmith.editing.operations;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A file to add to a project. With a base it becomes a derived asset, with only a class an added
 * one, and with neither a source asset that is never built.
 *
 * @param typeInfo the entry's type word; by default the base's, or that of the game's tags of the
 *     class
 * @param packageId by default the package of the project's last asset, or a free one
 * @param tagName makes the entry a named tag
 */
public record AssetRequest(
    Path file,
    @Nullable Tag base,
    @Nullable Integer tagClass,
    @Nullable Integer typeInfo,
    @Nullable Integer packageId,
    @Nullable String tagName,
    List<Long> aliases) {

  /** A file that is kept in the project and not built. */
  public static AssetRequest source(Path file) {
    return new AssetRequest(file, null, null, null, null, null, List.of());
  }

  /** A file that is built as a new entry of that class. */
  public static AssetRequest added(Path file, int tagClass) {
    return new AssetRequest(file, null, tagClass, null, null, null, List.of());
  }

  /** A file that is built as a new entry like the base, and stored as a delta of it. */
  public static AssetRequest derived(Path file, Tag base) {
    return new AssetRequest(file, base, null, null, null, null, List.of());
  }

  /** Whether the asset becomes an entry of the mod. */
  public boolean isBuilt() {
    return base != null || tagClass != null;
  }
}
