package org.dawnsmith.cli.internal;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.dawnsmith.cli.Subcommand;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.OperationCanceledException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses a command line, runs its command, and turns the outcome into an exit code. */
public record Cli(Terminal terminal, IExtensionRegistry extensions) {
  private static final String COMMANDS = "org.dawnsmith.cli.commands";
  private static final String DEFAULT_COMMAND = "ide";
  private static final int REFUSED = 1;
  private static final int WRONG_USAGE = 2;
  private static final int CANCELLED = 130;

  /** For running on a plain class path. */
  public static void main(String[] args) {
    System.exit(runOnConsole(args));
  }

  public static int runOnConsole(String[] args) {
    Terminal terminal = Terminal.console();
    var progress = new ConsoleProgress(terminal);
    var finished = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> cancelAndWait(progress, finished)));
    try {
      return new Cli(terminal, Extensions.registry()).run(progress, args);
    } finally {
      finished.countDown();
    }
  }

  public int run(ConsoleProgress progress, String... typed) {
    int code = execute(progress, typed);
    if (!terminal.out().checkError()) {
      return code;
    }
    StandardOutput.complaintOf(terminal.out()).ifPresent(text -> fail(progress, text, REFUSED));
    terminal.err().flush();
    return Math.max(code, REFUSED);
  }

  private int execute(ConsoleProgress progress, String... typed) {
    String[] args = typed.length == 0 ? new String[] {DEFAULT_COMMAND} : spelledOut(typed);
    try {
      var options = new CommonOptions();
      ParseResult parsed = parser(options, args).parseArgs(args);
      if (CommandLine.printHelpIfRequested(parsed)) {
        return 0;
      }
      if (!parsed.hasSubcommand()) {
        return execute(
            progress,
            Stream.concat(Stream.of(DEFAULT_COMMAND), Stream.of(args)).toArray(String[]::new));
      }
      CommandLine chosen = parsed.asCommandLineList().getLast();
      if (!(chosen.getCommand() instanceof Subcommand command)) {
        throw new ParameterException(
            chosen, "Name a command: " + String.join(", ", chosen.getSubcommands().keySet()));
      }
      var invocation = new Invocation(options, chosen, terminal, progress);
      boolean allWell = command.run(invocation) && !invocation.foundProblems();
      invocation.rememberGame();
      return allWell ? 0 : REFUSED;
    } catch (ParameterException e) {
      return wrongUsage(e);
    } catch (Refusal e) {
      return fail(progress, e.getMessage(), REFUSED);
    } catch (OperationCanceledException e) {
      return fail(progress, "cancelled", CANCELLED);
    } catch (OutOfMemoryError e) {
      return fail(
          progress, "out of memory; give Java more, as with DAWNSMITH_JAVA_OPTS=-Xmx8g", REFUSED);
    } catch (RuntimeException | LinkageError e) {
      int code =
          fail(
              progress,
              "this is a fault in Dawnsmith or a plugin; please report it with what follows",
              REFUSED);
      e.printStackTrace(terminal.err());
      return code;
    } finally {
      progress.clear();
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  /** Reads "help set" as "set --help". */
  private static String[] spelledOut(String[] args) {
    return args.length > 0 && args[0].equals("help")
        ? Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new)
        : args;
  }

  private CommandLine parser(CommonOptions options, String[] args) {
    var parser = new CommandLine(options);
    // Loading only the command that is asked for keeps every start quick.
    List<Contribution> named = Extensions.find(extensions, COMMANDS, args[0]).stream().toList();
    for (Contribution command : named.isEmpty() ? Extensions.of(extensions, COMMANDS) : named) {
      try {
        parser.addSubcommand(command.id(), new CommandLine(command.create(Subcommand.class)));
      } catch (Refusal brokenPlugin) {
        if (!named.isEmpty()) {
          throw brokenPlugin;
        }
        terminal.err().println("warning: " + brokenPlugin.getMessage());
      }
    }

    return Converters.register(parser)
        .setExpandAtFiles(false) // A name may start with @.
        .setOut(terminal.out())
        .setErr(terminal.err())
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(32)
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
  }

  private int wrongUsage(ParameterException e) {
    CommandSpec command = e.getCommandLine().getCommandSpec();
    terminal.err().println("dawnsmith: " + Texts.printable(e.getMessage()));
    CommandLine.UnmatchedArgumentException.printSuggestions(e, terminal.err());
    terminal.err().println("See \"" + command.qualifiedName() + " --help\".");
    return WRONG_USAGE;
  }

  private int fail(ConsoleProgress progress, String message, int code) {
    progress.clear();
    terminal.err().println("dawnsmith: " + Texts.printable(message));
    return code;
  }

  /** Gives the command a moment to remove its half-written files. */
  private static void cancelAndWait(ConsoleProgress progress, CountDownLatch finished) {
    progress.setCanceled(true);
    try {
      finished.await(5, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
