package org.dawnsmith.team.internal.resolve;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Problem;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.git.GitHistoryCheck;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.IncomingWork;
import org.dawnsmith.team.internal.git.IncomingWork.Work;

/**
 * Finds scripts and bytes that were written for one asset, and have been merged into a project
 * where its tag is another's. Git merges them without the driver.
 */
public final class StaleTagCheck extends GitHistoryCheck {
  @Override
  protected List<Problem> problems(ProjectState project, GitProject git) {
    if (project.manifest().assets().isEmpty()) {
      return List.of();
    }
    return ArrivedWork.problems(project, git, IncomingWork::arrived, StaleTagCheck::check);
  }

  @Override
  protected Problem unanswered(String cause) {
    return Problem.error(
        "only Git can tell whether a merge has brought in scripts or bytes that mean another asset. "
            + cause);
  }

  private static void check(
      Work work, IncomingWork incoming, Workspace workspace, Manifest now, Set<Problem> problems) {
    for (Asset meant : incoming.manifestAt(work.tip()).map(Manifest::assets).orElse(List.of())) {
      if (!(meant.tag().orElse(null) instanceof Tag tag) || has(now, meant, tag)) {
        continue;
      }
      Optional<Tag> moved =
          now.assets().stream()
              .filter(asset -> asset.id().equals(meant.id()))
              .findFirst()
              .flatMap(Asset::tag);
      // An asset that someone has replaced since the merge is no fault of the merge.
      if (moved.isEmpty() && now.asset(tag).isEmpty()
          || has(work.result().flatMap(incoming::manifestAt).orElse(now), meant, tag)) {
        continue;
      }
      String cause =
          ", which meant the asset "
              + Texts.quote(meant.name())
              + " in commit "
              + work.tip().substring(0, 7)
              + moved.map(next -> "; that is now " + next).orElse("; that is not in the project")
              + now.asset(tag)
                  .map(it -> ", and " + tag + " is " + Texts.quote(it.name()))
                  .orElse("");
      var mentions = new Mentions(workspace, tag);
      for (Mentions.Mention stale : mentions.left(mentions.madeBy(work, incoming), now)) {
        // Bytes that are right for the asset that took its place cannot be written another way.
        Problem problem = stale.problem(cause, workspace.folder);
        problems.add(moved.isPresent() || stale.isInScript() ? problem : problem.asWarning());
      }
    }
  }

  private static boolean has(Manifest manifest, Asset asset, Tag tag) {
    return manifest.asset(tag).filter(owner -> owner.id().equals(asset.id())).isPresent();
  }
}
