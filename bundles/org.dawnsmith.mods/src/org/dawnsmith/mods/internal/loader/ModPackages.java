package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.internal.files.PackageFile;

/** The package files in a mod's folder. */
public record ModPackages(List<Path> newPackages, List<Path> patches) {
  public static final String NEW_PACKAGES = "packages";
  public static final String PATCHES = "patches";
  public static final ModPackages NONE = new ModPackages(List.of(), List.of());

  public static ModPackages in(Path modFolder) {
    return new ModPackages(list(modFolder.resolve(NEW_PACKAGES)), list(modFolder.resolve(PATCHES)));
  }

  public List<Path> all() {
    return Stream.concat(newPackages.stream(), patches.stream()).toList();
  }

  /** The ids that the new packages' names give. */
  public SortedSet<Integer> newIds() {
    return newPackages.stream()
        .flatMap(file -> PackageName.of(file).stream())
        .map(PackageName::packageId)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static List<Path> list(Path folder) {
    return SafeFiles.list(folder).stream()
        .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(PackageFile.EXTENSION))
        .toList();
  }
}
