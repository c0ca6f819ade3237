package org.dawnsmith.team.internal.git;

import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.mods.internal.HistoryCheck;
import org.dawnsmith.store.internal.git.GitRunner;
import org.eclipse.core.runtime.IProgressMonitor;

/** A check that asks Git. With no Git or no repository, no merge can have been made here. */
public abstract class GitHistoryCheck implements HistoryCheck {
  @Override
  public final List<Problem> problems(ProjectState project, IProgressMonitor monitor) {
    if (!(GitProject.find(project.folder(), monitor).orElse(null) instanceof GitProject git)
        || !GitRunner.isInstalled()) {
      return List.of();
    }
    try (git) {
      return appliesTo(git) ? problems(project, git) : List.of();
    } catch (Refusal e) {
      return List.of(unanswered(e.getMessage()).in(git.root(), 0));
    }
  }

  /** A project that has never been committed has no merges, however long the history is. */
  boolean appliesTo(GitProject git) {
    return git.manifestIdAt(GitProject.HEAD).isPresent();
  }

  /**
   * @throws Refusal if Git fails
   */
  protected abstract List<Problem> problems(ProjectState project, GitProject git);

  /** What to say when the check could not be made. */
  protected abstract Problem unanswered(String cause);
}
