package org.dawnsmith.cli.internal.commands.team;

import java.util.List;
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
    // Without the time of the build, which differs between two builds of one release.
    String version =
        System.getProperty("eclipse.buildId", "").replaceFirst("^((\\d+\\.){2}\\d+).*", "$1");
    return wanted || !source.isEmpty()
        ? Optional.of(new Workflow(source, version))
        : Optional.empty();
  }

  /** What the chosen workflow still needs from the user; nothing if none is wanted. */
  public List<String> needs() {
    return chosen().map(Workflow::needs).orElse(List.of());
  }
}
