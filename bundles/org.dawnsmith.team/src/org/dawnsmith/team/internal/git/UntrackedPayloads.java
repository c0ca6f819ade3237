package org.dawnsmith.team.internal.git;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.mods.internal.HistoryCheck;
import org.dawnsmith.store.internal.ManifestReader;
import org.dawnsmith.store.internal.ProjectFolder;
import org.eclipse.core.runtime.IProgressMonitor;

/** Warns of a manifest that is committed or staged without its payloads, as by "commit -a". */
public final class UntrackedPayloads implements HistoryCheck {
  @Override
  public List<Problem> problems(ProjectState project, IProgressMonitor monitor) {
    if (!(GitProject.find(project.folder(), monitor).orElse(null) instanceof GitProject git)) {
      return List.of();
    }
    try (git) {
      Set<String> lacking = lacking(git);
      return lacking.stream().map(path -> warning(project, path)).toList();
    } catch (Refusal noGit) {
      // The commands that need Git say what is wrong with it.
      return List.of();
    }
  }

  private static Set<String> lacking(GitProject git) {
    var lacking = new TreeSet<String>();
    Optional<String> committed = git.idAt(GitProject.HEAD, ProjectFolder.MANIFEST);
    Optional<String> staged = git.idAt(":0", ProjectFolder.MANIFEST);
    for (Optional<String> id : new HashSet<>(List.of(committed, staged))) {
      if (id.isPresent()) {
        lacking.addAll(ManifestReader.read(git.manifestFile(id.get(), "git")).payloadPaths());
      }
    }
    if (!lacking.isEmpty()) {
      // With the last commit's files, since the next may be about to drop one with its change.
      String tree = committed.isPresent() ? "--with-tree=HEAD" : "--cached";
      for (String path : git.git().run("ls-files", "-z", tree, "--", git.pathspec()).fields()) {
        lacking.remove(path.substring(git.prefix().length()));
      }
    }
    return lacking;
  }

  private static Problem warning(ProjectState project, String path) {
    return Problem.warning(
            "the manifest in Git needs this file, which Git does not track, so other clones cannot open the project; run \"git add --all\" and commit, and see that no .gitignore hides it")
        .in(project.folder().resolve(path), 0);
  }
}
