package org.dawnsmith.team.ui.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.GitSetup;
import org.dawnsmith.team.internal.git.Remotes;
import org.dawnsmith.team.internal.git.Underway;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A project's repository at one moment, for the UI thread to show.
 *
 * @param setupFault why Git would not merge the project by object
 * @param standing empty if it has no remote
 */
record Repo(
    String branch,
    List<String> otherBranches,
    List<Branches.Commit> commits,
    Optional<String> setupFault,
    Optional<Underway> underway,
    Optional<Remotes.Standing> standing) {
  private static final int COMMITS_SHOWN = 300;

  /** Whether a merge of any kind, such as a rebase, has stopped. */
  boolean isMerging() {
    return underway.isPresent();
  }

  /** Empty if the folder is in no repository. */
  static Optional<Repo> read(Path folder, IProgressMonitor monitor) {
    return GitProject.find(folder, monitor)
        .map(
            git -> {
              try (git) {
                var branches = new Branches(git);
                return new Repo(
                    branches.current(),
                    branches.others(),
                    branches.log(COMMITS_SHOWN),
                    new GitSetup(git).fault(),
                    Underway.in(git),
                    new Remotes(git).standing());
              }
            });
  }
}
