package org.dawnsmith.interchange.internal;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.csv.SheetExport;
import org.dawnsmith.interchange.internal.gltf.GlbExport;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.internal.world.SharedCauses;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A file that is ready to be written.
 *
 * @param warnings what could not be read, and so is left out
 */
public record Export(Disk.Content content, int objects, List<String> warnings) {
  /**
   * @throws Refusal if the subject does not exist, or the file would put game data into the
   *     project's history
   */
  public static Export prepare(
      ProjectState state, ExportSubject subject, Path file, IProgressMonitor monitor) {
    if (Format.of(file) == Format.CSV) {
      return SheetExport.of(state, subject, monitor);
    }
    Path target = SafeFiles.realPath(file);
    Path project = SafeFiles.realPath(state.folder());
    if (target.startsWith(project) && !target.startsWith(folderOf(project))) {
      throw Refusal.in(
          file,
          "it would hold game data, which must stay out of the project's history; write it outside the project or under exports/");
    }
    return GlbExport.of(state, subject, monitor);
  }

  /** The folder of a project that Git ignores exports in. */
  public static Path folderOf(Path project) {
    return project.resolve("exports");
  }

  /**
   * What did not decode, as warnings.
   *
   * @throws Refusal if a whole file cannot be read, as the export would then only seem complete
   */
  public static List<String> warningsOf(List<Problem> gaps, Catalog catalog) {
    for (Problem gap : gaps) {
      if (gap.file() != null) {
        throw new Refusal(gap.message());
      }
    }
    return SharedCauses.saidOnce(gaps, () -> catalog).stream().map(Problem::message).toList();
  }
}
