package org.dawnsmith.cli.internal.commands;

import java.util.List;
import java.util.Objects;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.eclipse.jdt.annotation.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Print a script that completes commands and options in a shell.")
public final class CompletionCommand extends BuiltInCommand {
  @Parameters(paramLabel = "bash|zsh", description = "The shell.")
  String shell = "";

  @Spec @Nullable CommandSpec spec;

  @Override
  protected void execute(CommandContext run) {
    if (!List.of("bash", "zsh").contains(shell)) {
      throw run.usage("Name a shell: bash or zsh");
    }
    // One script serves both: under zsh it loads that shell's emulation of bash's completion.
    CommandSpec root = Objects.requireNonNull(spec).root();
    run.out().print(AutoComplete.bash(root.name(), root.commandLine()));
  }
}
