package org.dawnsmith.cli.internal.commands.team;

import java.util.Optional;
import org.dawnsmith.team.internal.git.Workflow;
import picocli.CommandLine.Option;

/** The options that ask for a CI workflow. */
public final class WorkflowOption {
  @Option(
      names = "--workflow",
      description =
          "Also write a GitHub Actions workflow that checks the project and lists its changes.")
  boolean wanted;

  @Option(
      names = "--dawnsmith-from",
      paramLabel = "URL",
      description =
          "Where that workflow gets Dawnsmith: a .tar.gz of the Linux product, or a Git repository of its sources. Default: the repository variable DAWNSMITH_FROM.")
  String source = "";

  public Optional<Workflow> chosen() {
    return wanted || !source.isEmpty() ? Optional.of(new Workflow(source)) : Optional.empty();
  }
}
