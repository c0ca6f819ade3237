package org.dawnsmith.cli.internal.commands.team;

import java.util.Optional;
import org.dawnsmith.cli.internal.Invocation;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.resolve.LineMerges;

/** The part of {@code check} that asks whether Git's latest merges by lines went wrong. */
public final class LineMergeCheck {
  private LineMergeCheck() {}

  public static Optional<Problem> run(Invocation run, Manifest manifest) {
    if (!(GitProject.find(run.projectFolder(), run.monitor()).orElse(null)
        instanceof GitProject git)) {
      return Optional.empty();
    }
    try (git) {
      return LineMerges.check(git, manifest);
    } catch (Refusal noGit) {
      // The commands that need Git say what is wrong with it.
      return Optional.empty();
    }
  }
}
