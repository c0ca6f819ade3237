package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.internal.files.PackageFile;

/** The package files in a mod's folder. */
public record ModPackages(List<Path> newPackages, List<Path> patches) {
  public static final String NEW_PACKAGES = "packages";
  public static final String PATCHES = "patches";

  public static ModPackages in(Path modFolder) {
    return new ModPackages(list(modFolder.resolve(NEW_PACKAGES)), list(modFolder.resolve(PATCHES)));
  }

  public List<Path> all() {
    return Stream.concat(newPackages.stream(), patches.stream()).toList();
  }

  /** The last generation of each package, by id. */
  public List<PackageFile> newest() {
    var newest = new TreeMap<Integer, PackageFile>();
    for (Path path : all()) {
      PackageFile file = PackageFile.open(path);
      newest.merge(
          file.header().packageId(),
          file,
          (a, b) -> a.header().patch() > b.header().patch() ? a : b);
    }
    return List.copyOf(newest.values());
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
        .filter(file -> file.toString().endsWith(PackageFile.EXTENSION))
        .toList();
  }
}
