package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;

/** A folder in the user's cache, for mods that are laid out only to be compared. */
public final class LoaderScratch implements AutoCloseable {
  private static final Pattern NAME = Pattern.compile("clashes-([0-9a-f]{16})");

  private final Path folder = UserFolders.cache().resolve("clashes-" + Leftovers.stamp(16));

  public LoaderScratch() {
    Leftovers.in(UserFolders.cache(), NAME).forEach(SafeFiles.LOCAL::discard);
  }

  /** A path at which nothing is yet. */
  public Path newPath(String ending) {
    return folder.resolve(SafeFiles.randomHex(8) + ending);
  }

  @Override
  public void close() {
    SafeFiles.LOCAL.discard(folder);
  }
}
