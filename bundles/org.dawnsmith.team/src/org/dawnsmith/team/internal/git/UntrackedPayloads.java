package org.dawnsmith.team.internal.git;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.store.internal.ManifestReader;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.GitRunner;

/** Warns of a manifest that is committed or staged without its other files, as by "commit -a". */
public final class UntrackedPayloads extends GitHistoryCheck {
  @Override
  protected List<Problem> problems(ProjectState project, GitProject git) {
    var problems = new ArrayList<Problem>();
    lacking(git).forEach(path -> problems.add(warning(project, path)));
    if (lacksSupplement(git)) {
      problems.add(
          Problem.warning(
                  "this file belongs with the manifest, and Git does not track it; run \"git add --all\" and commit, and see that no .gitignore hides it")
              .in(project.folder().resolve(ProjectFolder.SUPPLEMENT), 0));
    }
    return problems;
  }

  /** A first commit can leave files out too. */
  @Override
  boolean appliesTo(GitProject git) {
    return true;
  }

  @Override
  protected Problem unanswered(String cause) {
    return Problem.warning(
        "it is not known whether Git tracks all of the project's files. " + cause);
  }

  /** Only once the manifest is staged as it is; until then both are just not added yet. */
  private static boolean lacksSupplement(GitProject git) {
    return Files.exists(git.folder().resolve(ProjectFolder.SUPPLEMENT))
        && git.idAt(":0", ProjectFolder.SUPPLEMENT).isEmpty()
        && git.idAt(":0", ProjectFolder.MANIFEST).isPresent()
        && git.git()
            .ask(
                "diff",
                "--quiet",
                "--no-textconv",
                "--no-ext-diff",
                "--",
                GitRunner.literal(git.prefix() + ProjectFolder.MANIFEST))
            .isSuccess();
  }

  private static Set<String> lacking(GitProject git) {
    var lacking = new TreeSet<String>();
    Optional<String> committed = git.idAt(GitProject.HEAD, ProjectFolder.MANIFEST);
    Optional<String> staged = git.idAt(":0", ProjectFolder.MANIFEST);
    for (Optional<String> id : new HashSet<>(List.of(committed, staged))) {
      if (id.isPresent()) {
        try {
          lacking.addAll(ManifestReader.read(git.manifestFile(id.get(), "git")).payloadPaths());
        } catch (Refusal unreadable) {
          // The project opens, so that manifest has been repaired since.
          GitRunner.requireAnswer(unreadable);
        }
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
