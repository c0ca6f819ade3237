package org.dawnsmith.cli.internal.commands;

import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.live.internal.update.FoundGame;
import org.dawnsmith.live.internal.update.GameUpdate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description =
        "Watch a running game, have it reload the mod's scripts, or edit it over the socket link.",
    synopsisSubcommandLabel = "ACTION",
    commandListHeading = "Actions:%n",
    subcommands = {
      LiveWatchCommand.class,
      LiveCommand.Reload.class,
      LiveCommand.ReturnHere.class,
      LiveServeCommand.class,
      LiveEmbedCommand.class,
      LiveTransportsCommand.class
    })
public final class LiveCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    throw run.usage("Name an action: watch, reload, return, serve, embed or transports");
  }

  @Command(
      name = "reload",
      description = "Have the running game reload the mod's scripts as they are installed.")
  static final class Reload extends BuiltInCommand {
    @Mixin ProcessOption process = new ProcessOption();

    @Mixin TransportOption transport = new TransportOption();

    @Override
    protected void execute(CommandContext run) {
      UpdateCommand.report(
          run,
          new GameUpdate(transport.forReloading())
              .reload(run.state(), process.target(run), run.monitor()));
    }
  }

  @Command(
      name = "return",
      description =
          "Have the running game's launches land in the bubble that the player is in now.")
  static final class ReturnHere extends BuiltInCommand {
    @Mixin ProcessOption process = new ProcessOption();
    @Mixin TransportOption transport = new TransportOption();

    @Override
    protected void execute(CommandContext run) {
      FoundGame game =
          new GameUpdate(transport.forReloading())
              .returnToBubble(run.state(), process.target(run), run.monitor());
      run.print(
          JsonOutput.object(
              "pid", game.process().map(ProcessHandle::pid), "simulated", game.isSimulation()),
          List.of(GameUpdate.FORCED_BUBBLE));
    }
  }
}
