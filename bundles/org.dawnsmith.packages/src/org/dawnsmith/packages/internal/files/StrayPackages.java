package org.dawnsmith.packages.internal.files;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;

/** Tells a game's own package files from the backups that people keep beside them. */
final class StrayPackages {
  private static final Pattern NAME =
      Pattern.compile(
          "w64_\\w+_(\\p{XDigit}{4}(_[a-z]{2,3})?|unp1)_\\d{1,3}\\.pkg", Pattern.CASE_INSENSITIVE);

  private record Generation(int packageId, int patch, long contentBuild, long groupId) {
    Generation(Header header) {
      this(header.packageId(), header.patch(), header.contentBuild(), header.groupId());
    }
  }

  private StrayPackages() {}

  static boolean hasPackageName(Path file) {
    return NAME.matcher(String.valueOf(file.getFileName())).matches();
  }

  /**
   * Of files that claim to be the same generation, keeps the one whose name agrees with its header,
   * then the one with the shortest name, since a copy gets its name by adding to the original's.
   */
  static List<PackageFile> withoutCopies(List<PackageFile> files) {
    Comparator<PackageFile> originalFirst =
        Comparator.comparing(StrayPackages::isMisnamed).thenComparing(file -> file.name().length());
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

  private static boolean isMisnamed(PackageFile file) {
    return !file.name().endsWith("_" + file.header().patch());
  }
}
