package org.dawnsmith.team.internal.resolve;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.git.GitHistoryCheck;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.IncomingWork;
import org.dawnsmith.team.internal.git.IncomingWork.Work;

/**
 * Finds what holds the number that a loose tag had on its branch, before a merge gave it another.
 */
public final class StaleNumberCheck extends GitHistoryCheck {
  @Override
  protected List<Problem> problems(ProjectState project, GitProject git) {
    if (project.manifest().looseFiles().byTag().isEmpty()) {
      return List.of();
    }
    return ArrivedWork.problems(
        project, git, IncomingWork::arrivedAmongOtherNumbers, StaleNumberCheck::check);
  }

  @Override
  protected Problem unanswered(String cause) {
    return Problem.error(
        "only Git can tell whether a merge has given a loose tag another number. " + cause);
  }

  private static void check(
      Work work, IncomingWork incoming, Workspace workspace, Manifest now, Set<Problem> problems) {
    incoming
        .numbersAt(work.tip())
        .forEach(
            (name, old) -> {
              if (!(now.looseFiles().tagOf(name).orElse(null) instanceof Tag next)
                  || next.equals(old)) {
                return;
              }
              String cause =
                  ", which meant the loose tag %s in commit %s; that is now %s"
                      .formatted(Texts.quote(name), work.tip().substring(0, 7), next);
              var mentions = new Mentions(workspace, old);
              mentions
                  .left(mentions.madeBy(work, incoming), now)
                  .forEach(stale -> problems.add(stale.problem(cause, workspace.folder)));
              Set<String> placed = placing(incoming.manifestAt(work.tip()), old);
              placed.retainAll(placing(Optional.of(now), old));
              placed.forEach(
                  key -> problems.add(Problem.error("it places " + old + cause).about(key)));
            });
  }

  private static Set<String> placing(Optional<Manifest> manifest, Tag model) {
    return manifest.stream()
        .flatMap(found -> found.edits().values().stream())
        .filter(edit -> Objects.equals(model, edit.model()))
        .map(ObjectEdit::key)
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
