package org.dawnsmith.cli.internal.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.Invocation;
import org.dawnsmith.cli.internal.Json;
import org.dawnsmith.cli.internal.Table;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Show which game commands use here, or choose the default one.")
public final class GameCommand extends BuiltInCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The game for projects that have none remembered.")
  @Nullable
  Path folder;

  @Override
  protected void execute(Invocation run) {
    Installation game = folder instanceof Path chosen ? Installation.open(chosen) : run.game();
    GameFiles files = game.files();
    if (folder != null) {
      run.knownGames().rememberDefault(files.folder());
    }
    boolean hasKeys = Files.exists(files.keyFile());
    boolean hasOodle = Files.exists(files.oodleLibrary());
    run.print(
        Json.object(
            "game",
            files.folder(),
            "packages",
            game.packageIds().size(),
            "hasKeyFile",
            hasKeys,
            "hasOodle",
            hasOodle),
        new Table()
            .add(
                "Game",
                files.folder() + " (" + Numbers.count(game.packageIds().size(), "package") + ")")
            .add(
                "Key file",
                files.keyFile() + (hasKeys ? "" : " (missing; only encrypted blocks need it)"))
            .add(
                "Oodle",
                files.oodleLibrary()
                    + (hasOodle ? "" : " (missing; only compressed blocks need it)"))
            .lines());
  }
}
