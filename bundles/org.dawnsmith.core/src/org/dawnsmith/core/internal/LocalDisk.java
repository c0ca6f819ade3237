package org.dawnsmith.core.internal;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** The real file system. */
final class LocalDisk implements Disk {
  private static final int BUFFER_SIZE = 64 << 10;

  @Override
  public void createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }

  @Override
  public void write(Path file, Content content) throws IOException {
    try (var out =
        new BufferedOutputStream(
            new FileOutputStream(Files.createFile(file).toFile(), true), BUFFER_SIZE)) {
      content.writeTo(out);
    }
  }

  @Override
  public void sync(Path fileOrFolder) throws IOException {
    boolean folder = Files.isDirectory(fileOrFolder);
    if (folder && File.separatorChar == '\\') {
      return; // Windows cannot open a folder, and journals its renames.
    }
    try (var channel =
        FileChannel.open(
            fileOrFolder, folder ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
      channel.force(true);
    }
  }

  @Override
  public void link(Path name, Path existing) throws IOException {
    Files.createLink(name, existing);
  }

  @Override
  public void rename(Path from, Path to) throws IOException {
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void delete(Path path) throws IOException {
    try {
      Files.deleteIfExists(path);
    } catch (AccessDeniedException denied) {
      if (File.separatorChar != '\\') {
        throw denied;
      }
      // Windows deletes no read-only file, and Git marks all of its objects so.
      Files.setAttribute(path, "dos:readonly", false, LinkOption.NOFOLLOW_LINKS);
      Files.deleteIfExists(path);
    }
  }
}
