package org.dawnsmith.cli.internal;

import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.Subcommand;
import picocli.CommandLine.Command;

/** A command of this bundle, which may use more of its run than the API offers. */
@Command(sortOptions = false, abbreviateSynopsis = true, separator = " ")
public abstract class BuiltInCommand implements Subcommand {
  @Override
  public final boolean run(CommandContext context) {
    var invocation = (Invocation) context;
    execute(invocation);
    return !invocation.foundProblems();
  }

  protected abstract void execute(Invocation run);
}
