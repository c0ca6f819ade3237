package org.dawnsmith.team.internal.resolve;

import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.mods.internal.HistoryCheck;
import org.eclipse.core.runtime.IProgressMonitor;

/** Stops a mod that holds what Git got wrong in a merge by lines. */
public final class LineMergeCheck implements HistoryCheck {
  @Override
  public List<Problem> problems(ProjectState project, IProgressMonitor monitor) {
    try {
      return new Resolver(project.folder(), ChosenGame.NONE)
          .wrongMerge(project.manifest(), monitor).stream().toList();
    } catch (Refusal noGit) {
      // The commands that need Git say what is wrong with it.
      return List.of();
    }
  }
}
