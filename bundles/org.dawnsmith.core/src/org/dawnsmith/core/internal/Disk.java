package org.dawnsmith.core.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** The steps by which Dawnsmith changes files. Tests wrap {@link #LOCAL} to make any one fail. */
public interface Disk {
  Disk LOCAL = new LocalDisk();

  /** The content of a file, produced as it is written. */
  @FunctionalInterface
  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Creates the folder and its missing parents. */
  void createFolder(Path folder) throws IOException;

  /** Creates a file that must not exist yet. */
  void write(Path file, Content content) throws IOException;

  /** Gives a file a second name, which must not exist yet. Some file systems cannot. */
  void link(Path name, Path existing) throws IOException;

  /** Returns once the file's bytes, or the folder's names, would survive a power cut. */
  void sync(Path fileOrFolder) throws IOException;

  /** Renames in one step, replacing a file of the new name. */
  void rename(Path from, Path to) throws IOException;

  /** Deletes a file, a link or an empty folder, if it exists. */
  void delete(Path path) throws IOException;
}
