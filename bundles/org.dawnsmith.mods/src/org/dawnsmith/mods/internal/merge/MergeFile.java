package org.dawnsmith.mods.internal.merge;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;

/** The {@code .merge} file beside a package of any editor's mod, as the loader reads it. */
public final class MergeFile {
  private static final int MAGIC = 0x47524D53; // SMRG
  private static final int PACKAGE_ID = 8;
  private static final int DIGEST = 12;
  private static final int FIELD_SIZE = 8;
  private static final int OP_SIZE = 40;

  private MergeFile() {}

  public static Path pathOf(Path packageFile) {
    String name = packageFile.getFileName().toString();
    return packageFile.resolveSibling(
        name.substring(0, name.lastIndexOf('.')) + MergeData.EXTENSION);
  }

  /** The bytes of a package's merge data, if it has some of a size that the loader takes. */
  public static Optional<TagData> beside(Path packageFile) {
    Path file = pathOf(packageFile);
    return Files.isRegularFile(file) && file.toFile().length() <= MergeData.MAX_SIZE
        ? Optional.of(TagData.wrap(Tag.NONE, SafeFiles.read(file, MergeData.MAX_SIZE)))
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
   * How each listed entry merges; empty if the package has no merge data.
   *
   * @throws Refusal if the data is damaged, or of another package
   */
  public static Optional<Map<Tag, MergeEntry.Kind>> kinds(PackageFile file) {
    return beside(file.path())
        .map(
            data -> {
              if (!isOf(data, file.header())) {
                throw Refusal.in(
                    pathOf(file.path()),
                    "it is not merge data of version 2 or 3 for the package beside it");
              }
              try {
                return kinds(data, file.header().packageId());
              } catch (Refusal | ArithmeticException e) {
                throw Refusal.in(pathOf(file.path()), "it is cut off or damaged");
              }
            });
  }

  private static boolean isOf(TagData data, PackageHeader header) {
    return data.has(0, MergeData.HEADER_SIZE)
        && data.i32(0) == MAGIC
        && (data.u16(4) == 2 || data.u16(4) == 3)
        && data.u16(PACKAGE_ID) == header.packageId()
        && data.u16(10) == header.patch()
        && Arrays.equals(data.bytes(DIGEST, 20), header.metadataDigest());
  }

  private static Map<Tag, MergeEntry.Kind> kinds(TagData data, int packageId) {
    int at = skip(MergeData.HEADER_SIZE, data.i32(32), MergeData.TARGET_SIZE);
    for (int shapes = data.i32(36); shapes != 0; shapes--) {
      at = skip(at + 8, data.i32(at + 4), FIELD_SIZE);
    }
    var kinds = new HashMap<Tag, MergeEntry.Kind>();
    for (int entries = data.i32(40); entries != 0; entries--) {
      int entry = at;
      if (data.u8(entry + 4) >= MergeEntry.Kind.values().length) {
        throw data.malformed(entry + 4, "the kind is unknown");
      }
      kinds.put(Tag.of(packageId, data.i32(entry)), MergeEntry.Kind.values()[data.u8(entry + 4)]);
      at += MergeEntry.SIZE;
      for (int diffs = data.i32(entry + 48); diffs != 0; diffs--) {
        at = skip(at + 8, data.i32(at + 4), 1);
      }
      at =
          skip(skip(at, data.i32(entry + 52), OP_SIZE), data.i32(entry + 56), MergeEntry.SITE_SIZE);
    }
    if (at != data.length()) {
      throw data.malformed(0, "the records do not fill the file");
    }
    return kinds;
  }

  private static int skip(int at, int count, int size) {
    return Math.toIntExact(at + Integer.toUnsignedLong(count) * size);
  }
}
