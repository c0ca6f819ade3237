package org.dawnsmith.packages.internal.files;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;

/** Tells a game's own package files from the backups that people keep beside them. */
final class StrayPackages {
  private static final Pattern NAME =
      Pattern.compile(
          "w64_\\w+_(\\p{XDigit}{4}(_[a-z]{2,3})?|unp1)_\\d{1,3}\\.pkg", Pattern.CASE_INSENSITIVE);

  private record Generation(int packageId, int patch, long contentBuild, long groupId) {
    Generation(PackageHeader header) {
      this(header.packageId(), header.patch(), header.contentBuild(), header.groupId());
    }
  }

  private StrayPackages() {}

  static boolean hasPackageName(Path file) {
    return NAME.matcher(String.valueOf(file.getFileName())).matches();
  }

  /** Of files that claim to be the same generation, keeps the one most like an original. */
  static List<PackageFile> withoutCopies(List<PackageFile> files) {
    Comparator<PackageFile> originalFirst =
        likelierFirst(files).thenComparing(file -> file.name().length());
    Map<Generation, PackageFile> originals = new HashMap<>();
    for (PackageFile file : files) {
      originals.merge(new Generation(file.header()), file, BinaryOperator.minBy(originalFirst));
    }
    return originals.size() == files.size()
        ? files
        : files.stream()
            .filter(file -> originals.get(new Generation(file.header())) == file)
            .toList();
  }

  /**
   * A copy that may as well be the original, since its name does not just add to the kept one's.
   */
  static Optional<PackageFile> rivalOf(PackageFile kept, List<PackageFile> all) {
    return all.stream()
        .filter(
            file ->
                file != kept && new Generation(file.header()).equals(new Generation(kept.header())))
        .filter(file -> likelierFirst(all).compare(file, kept) == 0)
        .filter(
            file -> !List.of(file.name().split("_")).containsAll(List.of(kept.name().split("_"))))
        .findFirst();
  }

  /** An original's name agrees with its header, and with the names of its other generations. */
  private static Comparator<PackageFile> likelierFirst(List<PackageFile> all) {
    return Comparator.comparing(StrayPackages::isMisnamed)
        .thenComparingLong(
            file ->
                -all.stream()
                    .filter(other -> other.fileNameOf(0).equals(file.fileNameOf(0)))
                    .count());
  }

  private static boolean isMisnamed(PackageFile file) {
    return !file.name().endsWith("_" + file.header().patch());
  }
}
