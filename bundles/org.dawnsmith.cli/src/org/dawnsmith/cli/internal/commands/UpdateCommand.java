package org.dawnsmith.cli.internal.commands;

import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.internal.update.GameUpdate;
import org.dawnsmith.mods.ScriptUpdate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description =
        "Put the project's scripts into the installed mod, and have the running game reload them.")
public final class UpdateCommand extends BuiltInCommand {
  @Mixin ProcessOption process = new ProcessOption();

  @Mixin TransportOption transport = new TransportOption();

  @Override
  protected void execute(CommandContext run) {
    switch (new GameUpdate(transport.forReloading())
        .update(run.state(), process.target(run), run.monitor())) {
      case GameUpdate.NeedsRestart more ->
          throw new Refusal(
              more.message() + ": close the game, run \"dawnsmith install\", and start it again");
      case GameUpdate.Answered answered -> report(run, answered);
    }
  }

  static void report(CommandContext run, GameUpdate.Answered answered) {
    ScriptUpdate.Applied scripts = answered.scripts();
    run.print(
        JsonOutput.object(
            "pid",
            answered.game().process().map(ProcessHandle::pid),
            "simulated",
            answered.game().isSimulation(),
            "written",
            scripts.written(),
            "deleted",
            scripts.deleted(),
            "reloaded",
            answered.reply().reloaded(),
            "problems",
            answered.problem().stream().map(JsonOutput::problem)),
        Stream.concat(
                scripts.written().stream().map(path -> "Wrote " + path),
                scripts.deleted().stream().map(path -> "Deleted " + path))
            .toList());
    if (answered.problem().isPresent()) {
      throw new Refusal(answered.problem().get());
    } else if (!run.wantsJson()) {
      run.print(answered.message());
    }
  }
}
