package org.dawnsmith.team.internal.git;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.team.internal.merge.Side;

/**
 * A file that Git could not merge and that is none of the manifest's, such as a script.
 *
 * @param path in the repository
 * @param hasBase whether it existed before the two sides parted
 */
public record FileConflict(String path, boolean hasBase, boolean hasOurs, boolean hasTheirs) {
  public static List<FileConflict> in(GitProject project) {
    return new UnfinishedMerge(project)
        .otherFiles().stream()
            .map(
                path ->
                    new FileConflict(
                        path,
                        idOf(project, 1, path).isPresent(),
                        idOf(project, 2, path).isPresent(),
                        idOf(project, 3, path).isPresent()))
            .toList();
  }

  /** The content id of a stage in Git's index: 1 for the base, 2 for ours and 3 for theirs. */
  static Optional<String> idOf(GitProject project, int stage, String path) {
    return project.ids(List.of(":" + stage + ":" + path)).stream().findFirst();
  }

  public boolean isOnBothSides() {
    return hasOurs && hasTheirs;
  }

  public boolean has(Side side) {
    return side.of(hasOurs, hasTheirs);
  }

  /** What one side did. */
  public String describe(Side side) {
    if (has(side)) {
      return hasBase ? "changed" : "added";
    }
    return hasBase ? "deleted" : "has no such file";
  }
}
