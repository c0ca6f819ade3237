package org.dawnsmith.team.internal.resolve;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.team.internal.git.GitHistoryCheck;
import org.dawnsmith.team.internal.git.GitProject;

/** Stops a mod that holds what Git got wrong in a merge by lines. */
public final class LineMergeCheck extends GitHistoryCheck {
  @Override
  protected List<Problem> problems(ProjectState project, GitProject git) {
    var folder = new ProjectFolder(project.folder(), SafeFiles.LOCAL);
    return new Workspace(folder, Optional.of(git), ChosenGame.NONE)
        .allLineMerges()
        .check(project.manifest().withSupplement(Supplement.EMPTY).withLooseFiles(LooseFiles.NONE))
        .map(problem -> List.of(problem.in(folder.manifestFile(), 0)))
        .orElse(List.of());
  }

  @Override
  protected Problem unanswered(String cause) {
    return Problem.error(
        "only Git can tell whether a merge by lines has given a change to the wrong object. "
            + cause);
  }
}
