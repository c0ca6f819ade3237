package org.dawnsmith.cli.internal.commands;

import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.live.LinkTarget;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The option that chooses among running games. */
final class ProcessOption {
  @Option(
      names = "--pid",
      paramLabel = "N",
      description =
          "The game's process. Default: the one game, real or simulated, that runs from the installation.")
  @Nullable
  Long id;

  LinkTarget target(CommandContext run) {
    LinkTarget target =
        run.chosenGame()
            .files()
            .map(files -> LinkTarget.NONE.withGameFolder(files.folder()))
            .orElse(LinkTarget.NONE);
    return id instanceof Long chosen ? target.withProcessId(chosen) : target;
  }
}
