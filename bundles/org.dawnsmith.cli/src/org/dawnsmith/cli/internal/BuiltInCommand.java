package org.dawnsmith.cli.internal;

import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.Subcommand;
import picocli.CommandLine.Command;

/** A command of this bundle, with the help layout that they share. */
@Command(sortOptions = false, abbreviateSynopsis = true)
public abstract class BuiltInCommand implements Subcommand {
  @Override
  public final boolean run(CommandContext context) {
    execute(context);
    return true;
  }

  protected abstract void execute(CommandContext run);
}
