package org.dawnsmith.mods;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.Asset;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a build wrote. Paths are absolute.
 *
 * @param requiredPredecessors the installed files that hold the blocks which the patches inherit
 * @param replacesInstalledFiles the startup packages among the outputs, which no mod can hold
 * @param plugins the version of each plugin whose layout, edit kind or rule took part, by id
 * @param warnings for the user; they are not in the receipt's file
 */
public record Receipt(
    Path folder,
    String project,
    List<PackageInfo> packages,
    Contents contents,
    Loading loading,
    List<String> requiredPredecessors,
    List<String> replacesInstalledFiles,
    List<Sidecar> mergeSidecars,
    SortedMap<String, String> plugins,
    List<Problem> warnings) {
  /** The name of the receipt's file, in the folder of its build. */
  public static final String FILE_NAME = "build-receipt.json";

  /**
   * A package file that the build wrote.
   *
   * @param blockCount inherited blocks included
   */
  public record PackageInfo(
      Path path, int packageId, int patchId, int entryCount, int blockCount, String sha256) {}

  /** A package's merge data. */
  public record Sidecar(Path path, Path packagePath, String sha256) {}

  /**
   * What became of each part of the project.
   *
   * @param changedTags the installed entries that the packages replace; not in the receipt's file
   * @param tagFiles the loose tags, each with its name as its id
   */
  public record Contents(
      List<Tag> changedTags,
      List<BuiltAsset> addedAssets,
      List<BuiltAsset> generatedAssets,
      List<BoundSite> configBindings,
      List<BuiltEdit> objectEdits,
      List<String> objectEditNotes,
      List<Asset> sourceAssetsNotBuilt,
      List<BuiltAsset> tagFiles) {}

  /** An entry that the mod adds, and the package that holds it. */
  public record BuiltAsset(String id, Tag tag, Path packageFile) {}

  /**
   * An object edit, and the tags that it changed or generated.
   *
   * @param target the edit's key
   * @param change the values that it sets, in words
   */
  public record BuiltEdit(String target, @Nullable String name, String change, List<Tag> tags) {}

  /** What was done to make the new entries load. */
  public record Loading(
      List<DependencyEdit> dependencyEdits,
      int dependencyTablesSkipped,
      List<UnlistedAsset> addedAssetsInNoRecord,
      List<ManifestEdit> manifestEdits,
      List<RootManifest> rootManifests) {}

  /** An entry that joined a dependency record on account of its source. */
  public record DependencyEdit(String packageFile, int record, Tag source, Tag added) {}

  /** An added entry that joined no dependency record. */
  public record UnlistedAsset(String id, Tag tag) {}

  /** An entry that joined an installed manifest on account of its source. */
  public record ManifestEdit(
      Tag manifest, String packageName, Tag source, Tag added, Reason reason) {}

  /** How a source leads to the entry that joins a manifest. */
  public enum Reason {
    /** The source names it. */
    REFERENCE,
    /** The source needs it through a field that the game follows. */
    NATIVE_DEPENDENCY,
    /** The source needs it through one of its sockets. */
    SOCKET_DEPENDENCY;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /**
   * A manifest that the build made for an added root.
   *
   * @param addedEntries the mod's own entries that it lists
   * @param retainedDependencies the installed entries that those need
   */
  public record RootManifest(
      Tag root,
      Tag manifest,
      Tag sourceManifest,
      List<Tag> addedEntries,
      List<Tag> retainedDependencies) {}

  /** Where the receipt is written. */
  public Path file() {
    return folder.resolve(FILE_NAME);
  }
}
