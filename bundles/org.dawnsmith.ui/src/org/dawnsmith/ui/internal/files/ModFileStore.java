package org.dawnsmith.ui.internal.files;

import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.FileGuard;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileInfo;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.filesystem.IFileSystem;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.FrameworkUtil;

/** A file or folder of a {@link ModFileSystem}, which hands all work to the local one. */
@NonNullByDefault({})
final class ModFileStore extends org.eclipse.core.filesystem.provider.FileStore {
  private static final List<String> ECLIPSE_FILES = List.of(".project", ".settings");

  /** They change all the time, can be large, and hold nothing to edit. */
  private static final List<String> UNLISTED = List.of(".git", ".local");

  private final IFileSystem system;
  private final Path path;
  private final int projectDepth;

  ModFileStore(IFileSystem system, Path path, int projectDepth) {
    this.system = system;
    this.path = path;
    this.projectDepth = projectDepth;
  }

  @Override
  public String[] childNames(int options, IProgressMonitor monitor) throws CoreException {
    String[] names = local().childNames(options, monitor);
    if (path.getNameCount() != projectDepth) {
      return names;
    }
    return Stream.concat(
            Stream.of(names)
                .filter(name -> !ECLIPSE_FILES.contains(name) && !UNLISTED.contains(name)),
            ECLIPSE_FILES.stream().filter(name -> getChild(name).fetchInfo().exists()))
        .toArray(String[]::new);
  }

  @Override
  public IFileInfo fetchInfo(int options, IProgressMonitor monitor) throws CoreException {
    return local().fetchInfo(options, monitor);
  }

  @Override
  public void putInfo(IFileInfo info, int options, IProgressMonitor monitor) throws CoreException {
    local().putInfo(info, options, monitor);
  }

  @Override
  public IFileStore getChild(String name) {
    return new ModFileStore(system, path.resolve(name), projectDepth);
  }

  @Override
  public IFileStore getParent() {
    return path.getParent() == null
        ? null
        : new ModFileStore(system, path.getParent(), projectDepth);
  }

  @Override
  public IFileSystem getFileSystem() {
    return system;
  }

  @Override
  public String getName() {
    return Objects.toString(path.getFileName(), "");
  }

  @Override
  public InputStream openInputStream(int options, IProgressMonitor monitor) throws CoreException {
    requireNoLink();
    return local().openInputStream(options, monitor);
  }

  @Override
  public OutputStream openOutputStream(int options, IProgressMonitor monitor) throws CoreException {
    if (isEclipseFile()) {
      local().getParent().mkdir(EFS.NONE, null);
    }
    requireNoLink();
    UnreadCharacters.requireKept(this, path);
    return local().openOutputStream(options, monitor);
  }

  @Override
  public IFileStore mkdir(int options, IProgressMonitor monitor) throws CoreException {
    local().mkdir(isEclipseFile() ? EFS.NONE : options, monitor);
    return this;
  }

  @Override
  public void delete(int options, IProgressMonitor monitor) throws CoreException {
    local().delete(options, monitor);
  }

  @Override
  public void move(IFileStore destination, int options, IProgressMonitor monitor)
      throws CoreException {
    local()
        .move(
            destination instanceof ModFileStore ours ? ours.local() : destination,
            options,
            monitor);
  }

  @Override
  public File toLocalFile(int options, IProgressMonitor monitor) throws CoreException {
    return local().toLocalFile(options, monitor);
  }

  @Override
  public URI toURI() {
    return ModFileSystem.uri(path, projectDepth);
  }

  @Override
  public String toString() {
    return path.toString();
  }

  /** An editor would show and save a file of any place that a clone's link names. */
  private void requireNoLink() throws CoreException {
    try {
      if (!isEclipseFile()) {
        FileGuard.withoutProjectLinks(path);
      }
    } catch (Refusal e) {
      throw new CoreException(Status.error(e.getMessage(), e));
    }
  }

  private boolean isEclipseFile() {
    return path.getNameCount() > projectDepth
        && ECLIPSE_FILES.contains(path.getName(projectDepth).toString());
  }

  private IFileStore local() {
    Path actual = path;
    if (isEclipseFile()) {
      actual =
          Platform.getStateLocation(FrameworkUtil.getBundle(ModFileStore.class))
              .toPath()
              .resolve(
                  Sha256.of(path.getRoot().resolve(path.subpath(0, projectDepth)).toString())
                      .substring(0, 16))
              .resolve(path.subpath(projectDepth, path.getNameCount()));
    }
    return EFS.getLocalFileSystem().fromLocalFile(actual.toFile());
  }
}
