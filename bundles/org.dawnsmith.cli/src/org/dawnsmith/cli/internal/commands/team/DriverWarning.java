package org.dawnsmith.cli.internal.commands.team;

import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.GitSetup;

/** Tells of a clone in which Git would not merge the project by object. */
public final class DriverWarning {
  private DriverWarning() {}

  /** A CI runner merges nothing, and a project that only lies inside a repository is left alone. */
  public static void print(CommandContext run) {
    if (run.environment().containsKey("CI")
        || !(GitProject.find(run.projectFolder(), run.monitor()).orElse(null)
            instanceof GitProject git)) {
      return;
    }
    try (git) {
      if (git.isCommitted()) {
        new GitSetup(git)
            .fault()
            .ifPresent(fault -> run.warn(fault + "; run \"dawnsmith git-setup\""));
      }
    } catch (Refusal noGit) {
      // The commands that need Git say what is wrong with it.
    }
  }
}
