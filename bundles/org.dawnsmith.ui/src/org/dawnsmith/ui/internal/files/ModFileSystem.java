package org.dawnsmith.ui.internal.files;

import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Shows a project's folder to the workspace as it is, except that Eclipse's own files, {@code
 * .project} and {@code .settings}, are kept in the workspace. So they never reach a team's
 * repository, and yet a file's path in the project is its path in the folder.
 *
 * <p>A URI is the local path, with the number of its segments that lead to the project as the
 * query.
 */
@NonNullByDefault({})
public final class ModFileSystem extends org.eclipse.core.filesystem.provider.FileSystem {
  private static final String SCHEME = "dawnsmith";

  /** The location to give a workspace project for this folder. */
  public static URI locationOf(Path folder) {
    return uri(folder, folder.getNameCount());
  }

  @Override
  public IFileStore getStore(URI uri) {
    return new ModFileStore(
        this, new File(uri.getPath()).toPath(), Integer.parseInt(uri.getQuery()));
  }

  @Override
  public boolean canDelete() {
    return true;
  }

  @Override
  public boolean canWrite() {
    return true;
  }

  @Override
  public int attributes() {
    return org.eclipse.core.filesystem.EFS.getLocalFileSystem().attributes();
  }

  @Override
  public boolean isCaseSensitive() {
    return org.eclipse.core.filesystem.EFS.getLocalFileSystem().isCaseSensitive();
  }

  static URI uri(Path path, int projectDepth) {
    String plain = path.toFile().toURI().getPath().replaceFirst("(?<=.)/$", "");
    try {
      return new URI(SCHEME, null, plain, Integer.toString(projectDepth), null);
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException("Not an absolute path: " + path, e);
    }
  }
}
