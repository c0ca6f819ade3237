package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonArray;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.games.internal.GameSearch;
import org.dawnsmith.games.internal.GameStatus;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Show the game that commands use in this folder and what it lacks, or choose the default game.")
public final class GameCommand extends BuiltInCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description =
          "The game for projects that have none remembered. --keys and --oodle are remembered with it.")
  @Nullable
  Path folder;

  @Option(
      names = "--find",
      description = "List the installations in the usual places of this computer.")
  boolean find;

  @Override
  protected void execute(CommandContext run) {
    if (!find) {
      show(run);
    } else if (folder == null) {
      search(run);
    } else {
      throw run.usage("Give either DIR or --find.");
    }
  }

  private void show(CommandContext run) {
    Installation game =
        folder instanceof Path chosen ? run.gameAt(chosen).installation() : run.game();
    GameFiles files = game.files();
    if (folder != null) {
      run.knownGames().rememberFiles(files);
      run.knownGames().rememberDefault(files.folder());
    }
    var lines =
        new ArrayList<>(
            new AlignedColumns()
                .add(
                    "Game",
                    files.folder()
                        + " ("
                        + Numbers.count(game.packageIds().size(), "package")
                        + ")")
                .add("Key file", files.keyFile())
                .add("Oodle", files.oodleLibrary())
                .lines());
    lines.addAll(GameStatus.of(files).details());
    List<String> ignored =
        game.packages().ignoredIn(files.packages()).stream()
            .map(file -> String.valueOf(file.getFileName()))
            .toList();
    ignored.forEach(name -> lines.add(name + " looks like a backup, so it is ignored."));
    run.print(
        JsonOutput.object(
            "game", files.folder(),
            "packages", game.packageIds().size(),
            "ignoredFiles", ignored,
            "hasKeyFile", Files.exists(files.keyFile()),
            "hasOodle", Files.exists(files.oodleLibrary()),
            "hasSunrise", Files.exists(files.sunrise())),
        lines);
  }

  private static void search(CommandContext run) {
    var json = new JsonArray();
    var table = new AlignedColumns();
    for (Path game : GameSearch.in(run.environment()).run(run.monitor())) {
      GameStatus status = GameStatus.of(run.gameAt(game).files().orElseThrow());
      json.add(
          JsonOutput.object(
              "game",
              game,
              "missing",
              status.missing().stream().map(GameStatus.Missing::name).toList()));
      table.add(game, "lacks " + status.summary());
    }
    if (json.isEmpty()) {
      throw new Refusal(
          "No installation is in the usual places. Choose the folder that holds \"packages\" with \"dawnsmith game DIR\"");
    }
    run.print(json, table.lines());
  }
}
