package org.dawnsmith.team.internal.resolve;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.IncomingWork;
import org.dawnsmith.team.internal.git.IncomingWork.Work;

/** Holds each piece of work that Git has brought in against the project as it is now. */
final class ArrivedWork {
  private ArrivedWork() {}

  @FunctionalInterface
  interface Inspection {
    void check(
        Work work, IncomingWork incoming, Workspace workspace, Manifest now, Set<Problem> problems);
  }

  static List<Problem> problems(
      ProjectState project,
      GitProject git,
      Function<IncomingWork, List<Work>> arrived,
      Inspection inspection) {
    var problems = new LinkedHashSet<Problem>();
    var folder = new ProjectFolder(project.folder(), SafeFiles.LOCAL);
    var workspace = new Workspace(folder, Optional.of(git), project.chosenGame());
    var incoming = new IncomingWork(git);
    for (Work work : arrived.apply(incoming)) {
      try {
        inspection.check(work, incoming, workspace, project.manifest(), problems);
      } catch (Refusal unreadable) {
        // An old file that does not open must not hide the other commits.
        GitRunner.requireAnswer(unreadable);
      }
    }
    return List.copyOf(problems);
  }
}
