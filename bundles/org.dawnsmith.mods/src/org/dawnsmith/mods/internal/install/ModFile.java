package org.dawnsmith.mods.internal.install;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.Objects;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;

/** One file of a mod, with the hash that every copy of it must have. */
public record ModFile(String sha256, Disk.Content content) {
  public static ModFile of(byte[] bytes) {
    return new ModFile(Sha256.of(bytes), out -> out.write(bytes));
  }

  /** A file of a build, which must still be what its receipt says. */
  public static ModFile copyOf(Path file, String sha256) {
    return new ModFile(
        sha256,
        out -> {
          MessageDigest digest = Sha256.newDigest();
          Files.copy(file, new DigestOutputStream(out, digest));
          if (!Sha256.finish(digest).equals(sha256)) {
            throw Refusal.in(file, "it has changed since it was built");
          }
        });
  }

  /** The SHA-256 of a file of any size. */
  public static String hashOf(Path file) {
    try {
      return hashOf(out -> SafeFiles.copy(file, out));
    } catch (UncheckedIOException e) {
      throw Refusal.io(file, "read it", Objects.requireNonNull(e.getCause()));
    }
  }

  /** The SHA-256 of content of any size. */
  public static String hashOf(Disk.Content content) {
    MessageDigest digest = Sha256.newDigest();
    try {
      content.writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Sha256.finish(digest);
  }

  /** Refuses a file, just written, that does not have that hash. */
  public static void verify(Path copy, String sha256) {
    if (!hashOf(copy).equals(sha256)) {
      throw misread(copy);
    }
  }

  public static Refusal misread(Path file) {
    return Refusal.in(file, "it does not read back as it was written; check the disk");
  }
}
