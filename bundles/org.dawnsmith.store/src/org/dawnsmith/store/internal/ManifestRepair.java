package org.dawnsmith.store.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.json.JsonFile;

/** A project's manifest as text, for what must change one that does not open. */
public record ManifestRepair(ProjectFolder folder, JsonFile file) {
  private static final String BACKUP = "before-resolve.json";

  public ManifestRepair(ProjectFolder folder) {
    this(folder, read(FileGuard.inside(folder.root(), ProjectFolder.MANIFEST)));
  }

  /** Two manifests that were merged by lines can be over the limit of one. */
  public static JsonFile read(Path file) {
    return JsonFile.decode(file, SafeFiles.read(file, 2 * ProjectFolder.LARGEST_MANIFEST));
  }

  public boolean hasMarkers() {
    return ConflictMarkers.in(file) != null;
  }

  public ManifestPieces pieces() {
    return new ManifestPieces(file);
  }

  /** Git and editors know nothing of the project's lock. */
  public void requireUnchanged() {
    if (!file.equals(read(file.path()))) {
      throw Refusal.in(
          file.path(), "another program changed it meanwhile, so nothing was saved; try again");
    }
  }

  public void backUp() {
    SafeFiles.LOCAL.replace(
        FileGuard.local(folder.root(), BACKUP), file.text().getBytes(StandardCharsets.UTF_8));
  }

  public void replace(byte[] manifest) {
    SafeFiles.LOCAL.replace(file.path(), manifest);
  }
}
