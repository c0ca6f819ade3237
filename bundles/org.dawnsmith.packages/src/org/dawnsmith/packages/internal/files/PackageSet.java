package org.dawnsmith.packages.internal.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;

/** The package files of an installation, by package id and generation. */
public final class PackageSet {
  private static final Comparator<PackageFile> OLDEST_FIRST =
      Comparator.<PackageFile>comparingInt(file -> file.header().patch())
          .thenComparingLong(file -> file.header().contentBuild());

  private final List<PackageFile> files;
  private final SortedMap<Integer, List<PackageFile>> byId = new TreeMap<>();

  private PackageSet(List<PackageFile> files) {
    this.files = files;
    files.stream()
        .sorted(OLDEST_FIRST)
        .forEach(
            file ->
                byId.computeIfAbsent(file.header().packageId(), id -> new ArrayList<>()).add(file));
  }

  public static PackageSet scan(Path folder) {
    List<PackageFile> files =
        SafeFiles.list(folder).stream()
            .filter(
                path -> path.toString().toLowerCase(Locale.ROOT).endsWith(PackageFile.EXTENSION))
            .map(PackageFile::open)
            .toList();
    if (files.isEmpty()) {
      throw Refusal.in(
          folder.getParent(), "this is not a game folder: it has no packages/*.pkg files");
    }
    return new PackageSet(files);
  }

  /** These files, and after them some that lie elsewhere. */
  public PackageSet with(List<Path> more) {
    return new PackageSet(
        Stream.concat(files.stream(), more.stream().map(PackageFile::open)).toList());
  }

  public List<Integer> ids() {
    return List.copyOf(byId.keySet());
  }

  /** Every generation of every package, in name order. */
  public List<PackageFile> allFiles() {
    return files;
  }

  /** The file whose tables count for each package, by ascending id. */
  public List<PackageFile> currentFiles() {
    return byId.values().stream().map(List::getLast).toList();
  }

  /** Oldest first. */
  public List<PackageFile> generations(int packageId) {
    return Collections.unmodifiableList(byId.getOrDefault(packageId, List.of()));
  }

  public Optional<PackageFile> current(int packageId) {
    return Optional.ofNullable(byId.get(packageId)).map(List::getLast);
  }

  /** The file that holds the blocks which {@code current} attributes to that patch number. */
  public PackageFile generation(PackageFile current, int patch) {
    if (patch == current.header().patch()) {
      return current;
    }
    String name = current.fileNameOf(patch);
    Predicate<PackageFile> sameGroup =
        file -> file.header().groupId() == current.header().groupId();
    Predicate<PackageFile> sameName =
        file -> name.equalsIgnoreCase(file.name() + PackageFile.EXTENSION);
    return generations(current.header().packageId()).stream()
        .filter(file -> file.header().patch() == patch)
        .filter(sameGroup.or(sameName))
        .max(Comparator.comparing(sameGroup::test).thenComparing(sameName::test))
        .orElseThrow(
            () -> Refusal.in(current.path(), "it needs blocks of " + name + ", which is missing"));
  }

  /** The header that a new package copies. */
  public Header template() {
    return files.stream()
        .map(PackageFile::header)
        .filter(header -> header.layout() == 1 && !header.isStartup())
        .reduce((best, next) -> next.contentBuild() > best.contentBuild() ? next : best)
        .orElseGet(Header::blank);
  }

  /** Changes whenever a package file is added, removed or changed. */
  public String fingerprint() {
    return Sha256.of(files.stream().map(PackageFile::stamp).collect(Collectors.joining("\n")))
        .substring(0, 32);
  }
}
