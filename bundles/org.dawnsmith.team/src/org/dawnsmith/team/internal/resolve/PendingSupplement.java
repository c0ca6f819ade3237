package org.dawnsmith.team.internal.resolve;

import java.nio.charset.StandardCharsets;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.ConflictMarkers;
import org.dawnsmith.store.internal.SavedSupplement;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.MergedSupplement;

/**
 * The two sides of {@code dawnsmith.json}, in whatever state Git or a person has left it.
 *
 * @param isMergedAgain whether they are not simply what the file says
 */
record PendingSupplement(SavedSupplement saved, MergedSupplement sides, boolean isMergedAgain) {
  private static final String BACKUP = "dawnsmith-before-resolve.json";

  static PendingSupplement read(Workspace workspace) {
    SavedSupplement saved = SavedSupplement.in(workspace.folder.root());
    JsonFile file = saved.text() instanceof JsonFile text ? text : new JsonFile(saved.file(), "");
    ConflictMarkers markers = ConflictMarkers.in(file);
    boolean isByLines = markers != null && markers.areByLines();
    if (workspace.git.flatMap(UnfinishedMerge::supplementInputs).orElse(null)
            instanceof Inputs inputs
        && (isByLines || isAsGitLeftIt(file, inputs))) {
      return new PendingSupplement(
          saved, MergedSupplement.merge(inputs.base(), inputs.ours(), inputs.theirs()), true);
    } else if (markers == null) {
      saved.content(); // Refuses a file that has been emptied.
    }
    return new PendingSupplement(saved, MergedSupplement.read(file), isByLines);
  }

  /** With no markers: when the driver does not start, or one side has deleted the file. */
  private static boolean isAsGitLeftIt(JsonFile file, Inputs inputs) {
    JsonFile left = inputs.ours().text().isEmpty() ? inputs.theirs() : inputs.ours();
    return file.text().lines().toList().equals(left.text().lines().toList());
  }

  boolean hasMarkers() {
    return saved.text() instanceof JsonFile text && ConflictMarkers.in(text) != null;
  }

  /** Writes the file as the project's two sides have it, unless it says that already. */
  void save(Merged project) {
    MergedSupplement result = sides.asIn(project);
    if (isMergedAgain && saved.text() instanceof JsonFile old) {
      SafeFiles.LOCAL.replace(
          FileGuard.local(saved.file().getParent(), BACKUP),
          old.text().getBytes(StandardCharsets.UTF_8));
    }
    if (isMergedAgain || !result.equals(sides) || hasMarkers() && result.conflicts().isEmpty()) {
      saved.replacedBy(result.isEmpty() ? null : result.bytes(saved.lineEnd()), SafeFiles.LOCAL);
    }
  }
}
