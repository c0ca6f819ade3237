package org.dawnsmith.packages.internal.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.cache.FileStamp;

/** One package file, known by its header. It is opened for each read and never held open. */
public final class PackageFile {
  public static final String EXTENSION = ".pkg";

  /** The most bytes that the mod loader takes in a misc or metadata region. */
  public static final int MAX_REGION = 16 << 20;

  /** A package does not know whether it is the game's or a mod's. */
  static final String RESTORE =
      ". Restore this file from a copy of the game, or if it belongs to a mod, install that mod again";

  private final Path path;
  private final long length;
  private final PackageHeader header;
  private final Content content;

  /** Where the bytes come from. */
  public interface Content {
    /** Fills what remains of a buffer that wraps an array, and leaves its position alone. */
    void read(long offset, ByteBuffer into) throws IOException;
  }

  /** A file that is not on disk. Its path is only its name. */
  public PackageFile(String fileName, PackageHeader header, Content content) {
    path = Path.of(fileName);
    length = header.u32(PackageHeader.FILE_SIZE);
    this.header = header;
    this.content = content;
  }

  /** A file whose header has been read and checked before. */
  PackageFile(FileStamp stamp, byte[] header) {
    path = stamp.path();
    length = stamp.size();
    content = this::readFromDisk;
    this.header = new PackageHeader(TagData.wrap(Tag.NONE, header));
  }

  private PackageFile(FileStamp stamp) {
    path = stamp.path();
    length = stamp.size();
    content = this::readFromDisk;
    header = new PackageHeader(TagData.wrap(Tag.NONE, read(0, PackageHeader.SIZE, "the header")));
  }

  /** Reads and checks the header. */
  public static PackageFile open(Path path) {
    return open(FileStamp.of(path));
  }

  static PackageFile open(FileStamp stamp) {
    Path path = stamp.path();
    var file = new PackageFile(stamp);
    PackageHeader header = file.header;
    if (header.version() != PackageHeader.VERSION) {
      throw Refusal.in(
          path,
          "the file is damaged, or is not from the game build that Sunrise runs: it has package version "
              + header.version()
              + ", not "
              + PackageHeader.VERSION
              + RESTORE);
    }
    if (header.layout() > 1) {
      throw file.corrupt("it has table layout " + header.layout() + ", and only 0 and 1 are known");
    }
    if (header.u32(PackageHeader.FILE_SIZE) > file.length) {
      throw file.corrupt(
          "it is cut off after "
              + file.length
              + " of "
              + header.u32(PackageHeader.FILE_SIZE)
              + " bytes");
    }
    return file;
  }

  public Path path() {
    return path;
  }

  public PackageHeader header() {
    return header;
  }

  /** The file name without its extension. */
  public String name() {
    String fileName = path.getFileName().toString();
    return fileName.substring(0, fileName.length() - EXTENSION.length());
  }

  /** The name that another generation of this package has, with its extension. */
  public String fileNameOf(int patch) {
    return name().substring(0, name().lastIndexOf('_') + 1) + patch + EXTENSION;
  }

  /** Whether the game loads this package before any mod, so that no mod can change it. */
  public boolean isStartup() {
    return name().contains("_unp1_");
  }

  public PackageTables tables() {
    return PackageTables.read(this);
  }

  public MiscRegion misc() {
    long offset = header.u32(PackageHeader.MISC_REGION);
    if (offset == 0) {
      return new MiscRegion(this, TagData.wrap(Tag.NONE, new byte[0]));
    }
    if (header.layout() == 1) {
      return new MiscRegion(this, region(PackageHeader.MISC_REGION, "the misc region"));
    }
    long size = Math.clamp(header.u32(PackageHeader.ENTRY_COUNT + 4) - offset, 0, MAX_REGION);
    return new MiscRegion(this, TagData.wrap(Tag.NONE, read(offset, size, "the misc region")));
  }

  /** Reads a range, which is checked against the file's length before any memory is taken. */
  public byte[] read(long offset, long size, String what) {
    require(offset, size, what);
    var bytes = new byte[(int) size];
    read(offset, ByteBuffer.wrap(bytes), what);
    return bytes;
  }

  /** Refuses a range that does not lie in the file. */
  public void require(long offset, long size, String what) {
    if (offset + size > length) {
      throw corrupt(
          what
              + " ends at byte "
              + (offset + size)
              + ", but the file is cut off after "
              + length
              + " bytes");
    }
  }

  /** Fills what remains of a buffer that wraps an array, and leaves its position alone. */
  public void read(long offset, ByteBuffer into, String what) {
    try {
      content.read(offset, into);
    } catch (EOFException e) {
      throw corrupt("it ends too early for " + what + ", and was longer when the game was opened");
    } catch (IOException e) {
      throw Refusal.io(path, "read " + what, e);
    }
  }

  private void readFromDisk(long offset, ByteBuffer into) throws IOException {
    // Not a FileChannel, which fails when a cancelled job's thread is interrupted.
    try (var in = new RandomAccessFile(path.toFile(), "r")) {
      in.seek(offset);
      in.readFully(into.array(), into.position(), into.remaining());
    }
  }

  public long length() {
    return length;
  }

  public Refusal corrupt(String cause) {
    return Refusal.in(path, "the package is damaged: " + cause + RESTORE);
  }

  TagData region(int field, String what) {
    long size = header.u32(field + 4);
    if (size > MAX_REGION) {
      throw corrupt(what + " claims " + size + " bytes, over the limit of " + MAX_REGION);
    }
    return TagData.wrap(Tag.NONE, read(header.u32(field), size, what));
  }

  /** The rows in use, if the field leads to an array of that class. Its header holds a capacity. */
  Optional<Rows> array(TagData region, int field, int rowClass, int rowSize) {
    long count = region.i64(field);
    long at = field + 8L + region.i64(field + 8);
    if (count == 0
        || !region.has(at - 4, 20)
        || region.i32((int) at - 4) != TagData.ARRAY_MARKER
        || region.i32((int) at + 8) != rowClass) {
      return Optional.empty();
    }
    if (count < 0
        || count > Math.min(region.length(), region.i64((int) at))
        || !region.has(at + 16, count * rowSize)) {
      throw corrupt(
          "a table counts " + Long.toUnsignedString(count) + " rows, more than it has room for");
    }
    return Optional.of(new Rows((int) at + 16, (int) count, rowSize));
  }
}
