package org.dawnsmith.cli.internal.commands;

import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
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
      LiveServeCommand.class,
      LiveEmbedCommand.class,
      LiveTransportsCommand.class
    })
public final class LiveCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    throw run.usage("Name an action: watch, reload, serve, embed or transports");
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
}
