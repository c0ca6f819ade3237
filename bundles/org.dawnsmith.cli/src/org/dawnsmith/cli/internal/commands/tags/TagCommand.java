package org.dawnsmith.cli.internal.commands.tags;

import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import picocli.CommandLine.Command;

@Command(
    description = "Read or change the fields of any tag, or make a loose tag.",
    synopsisSubcommandLabel = "ACTION",
    commandListHeading = "Actions:%n",
    subcommands = {
      TagGetAction.class,
      TagSetAction.class,
      TagRowActions.Add.class,
      TagRowActions.Duplicate.class,
      TagRowActions.Move.class,
      TagRowActions.Delete.class,
      LooseTagActions.CloneTag.class,
      LooseTagActions.ExportTag.class,
      LooseTagActions.ImportTag.class,
      TagRegistryAction.class
    })
public final class TagCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    throw run.usage("Name an action, such as get or set");
  }
}
