package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.WorkbenchProcess;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.IdeLaunch;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.store.internal.ProjectFolder;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Open the IDE; on its first start, with the sample. --game chooses PROJECT's game, or with no project the default one.")
public final class IdeCommand extends BuiltInCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "PROJECT",
      description = "A project to open. Default: the current folder, if it is one.")
  @Nullable
  Path project;

  @Option(
      names = "--workspace",
      paramLabel = "DIR",
      description =
          "Where the IDE keeps its list of projects and its layout. Default: the one last switched to.")
  @Nullable
  Path workspace;

  @Option(
      names = "--debug-port",
      paramLabel = "PORT",
      description = "Let a Java debugger on this machine attach to the IDE, to debug a plugin.")
  @Nullable
  Integer debugPort;

  @Override
  protected void execute(CommandContext run) {
    OptionalInt port =
        debugPort instanceof Integer given ? OptionalInt.of(given) : OptionalInt.empty();
    if (port.orElse(0) < 0 || port.orElse(0) > 0xFFFF) {
      throw run.usage("--debug-port takes a port up to 65535, or 0 for any free one");
    }
    Optional<Path> opened =
        (project instanceof Path given
                ? Optional.of(given)
                : Optional.of(run.projectFolder()).filter(folder -> run.hasProject()))
            .map(SafeFiles::realPath);
    if (opened.isPresent() && !ProjectFolder.isProject(opened.get())) {
      throw Refusal.in(opened.get(), "this is not a project: it has no " + ProjectFolder.MANIFEST);
    }
    Optional<Path> game =
        run.gameOption().map(folder -> Installation.open(folder).files().folder());
    // The option goes before the variable, which the workbench would else prefer to what is
    // remembered.
    var environment = new HashMap<>(run.environment());
    game.ifPresent(given -> environment.remove(KnownGames.VARIABLE));
    var workbench = new WorkbenchProcess(environment, port);
    game.or(() -> run.knownGames().gameOf(opened.orElse(run.projectFolder()), environment))
        .ifPresent(
            folder -> run.knownGames().rememberFiles(run.gameAt(folder).files().orElseThrow()));
    game.ifPresent(
        folder ->
            opened.ifPresentOrElse(
                owner -> run.knownGames().remember(owner, folder),
                () -> run.knownGames().rememberDefault(folder)));
    workbench.run(
        workspace instanceof Path given ? given.toAbsolutePath() : IdeLaunch.workspace(),
        opened,
        run.monitor());
  }
}
