package org.dawnsmith.team.internal.merge;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.ManifestReader;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.json.JsonFile;

/** Merges three manifest files, as Git asks of a merge driver. */
public final class MergeDriver {
  private MergeDriver() {}

  /**
   * Replaces OURS with the result, in its own line ends and with markers for what conflicts.
   *
   * @param base empty if both sides have made the file
   * @throws Refusal with OURS unchanged, if one of the three is not a manifest
   */
  public static List<Conflict> run(
      Path base, Path ours, Path theirs, SafeFiles files, Consumer<String> notes) {
    JsonFile our = read(ours);
    Merged merged = merge(read(base), our, read(theirs), notes);
    files.replace(ours, merged.bytes(our.lineEnd()));
    return merged.conflicts();
  }

  public static Merged merge(
      JsonFile base, JsonFile ours, JsonFile theirs, Consumer<String> notes) {
    return ThreeWay.merge(
        base.text().isBlank() ? null : Merged.read(base),
        ManifestReader.read(ours),
        ManifestReader.read(theirs),
        notes);
  }

  public static JsonFile read(Path file) {
    return JsonFile.decode(file, SafeFiles.read(file, ProjectFolder.LARGEST_MANIFEST));
  }
}
