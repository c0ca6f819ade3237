package org.dawnsmith.mods.internal.combining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;

/** The {@code .merge} file beside a package of any editor's mod, as the loader finds it. */
public final class MergeFile {
  private static final int MAX_SIZE = 64 << 20;
  private static final int MAGIC = 0x47524D53; // SMRG
  private static final int PACKAGE_ID = 8;
  private static final int DIGEST = 12;

  private MergeFile() {}

  public static Path pathOf(Path packageFile) {
    String name = packageFile.getFileName().toString();
    return packageFile.resolveSibling(name.substring(0, name.lastIndexOf('.')) + ".merge");
  }

  /** The bytes of a package's merge data, if it has some of a size that the loader takes. */
  public static Optional<TagData> beside(Path packageFile) {
    Path file = pathOf(packageFile);
    return Files.isRegularFile(file) && file.toFile().length() <= MAX_SIZE
        ? Optional.of(TagData.wrap(Tag.NONE, SafeFiles.read(file, MAX_SIZE)))
        : Optional.empty();
  }

  /**
   * The data for a package whose header has changed. Data that did not fit the old one stays so.
   */
  public static byte[] renamed(TagData data, PackageHeader old, PackageHeader now) {
    return isOf(data, old)
        ? data.edit().put16(PACKAGE_ID, now.packageId()).put(DIGEST, now.metadataDigest()).toArray()
        : data.toArray();
  }

  /**
   * The listed entries; empty if the package has no merge data.
   *
   * @throws Refusal if the data is damaged, or of another package
   */
  static Optional<List<EntryRecipe>> read(PackageFile file) {
    Path path = pathOf(file.path());
    return beside(file.path())
        .map(
            data -> {
              if (!isOf(data, file.header())) {
                throw unusable(
                    path, "it is not merge data of version 2 or 3 for the package beside it");
              }
              return new MergeReader(path, data).read();
            });
  }

  static Refusal unusable(Path file, String cause) {
    return Refusal.in(file, cause + ". The mod must be built and installed again");
  }

  private static boolean isOf(TagData data, PackageHeader header) {
    return data.has(0, DIGEST + 20)
        && data.i32(0) == MAGIC
        && (data.u16(4) == 2 || data.u16(4) == 3)
        && data.u16(PACKAGE_ID) == header.packageId()
        && data.u16(10) == header.patch()
        && Arrays.equals(data.bytes(DIGEST, 20), header.metadataDigest());
  }
}
