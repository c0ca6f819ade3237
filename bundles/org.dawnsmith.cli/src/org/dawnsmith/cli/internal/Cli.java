package org.dawnsmith.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.dawnsmith.cli.Subcommand;
import org.dawnsmith.compiler.internal.Compiler;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses a command line, runs its command, and turns the outcome into an exit code. */
public record Cli(Terminal terminal, IExtensionRegistry extensions) {
  private static final String COMMANDS = "org.dawnsmith.cli.commands";
  private static final String DEFAULT_COMMAND = "ide";
  private static final String NEEDS_ALL_COMMANDS = "completion";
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
    Compiler.useCacheForTheEditor(true);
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
    Invocation invocation = null;
    try {
      var options = new CommonOptions();
      var keys = new KeyArguments();
      CommandLine parser = parser(options, keys, args);
      ParseResult parsed = parser.parseArgs(args);
      if (parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested)) {
        CommandHelp.addTo(parser, Extensions.of(extensions, COMMANDS));
      }
      if (CommandLine.printHelpIfRequested(parsed)) {
        return 0;
      }
      if (!parsed.hasSubcommand()) {
        return execute(
            progress,
            Stream.concat(Stream.of(DEFAULT_COMMAND), Stream.of(args)).toArray(String[]::new));
      }
      CommandLine chosen = parsed.asCommandLineList().getLast();
      invocation = new Invocation(options, chosen, terminal, progress);
      for (String[] line = args; keys.needsLookUp(); ) {
        line = keys.lookUp(invocation, line);
        chosen =
            parser(new CommonOptions(), keys, line).parseArgs(line).asCommandLineList().getLast();
      }
      boolean allWell = command(chosen).run(invocation) && !invocation.foundProblems();
      invocation.rememberGame();
      return allWell ? 0 : REFUSED;
    } catch (ParameterException e) {
      printError(args, invocation, Problem.error(e.getMessage()));
      return wrongUsage(e);
    } catch (Refusal e) {
      Problem problem = invocation == null ? e.problem() : invocation.explained(e.problem());
      printError(args, invocation, problem);
      return fail(progress, problem.message(), REFUSED);
    } catch (OperationCanceledException e) {
      printError(args, invocation, Problem.error("cancelled"));
      return fail(progress, "cancelled", CANCELLED);
    } catch (OutOfMemoryError e) {
      String message = "out of memory; give Java more, as with DAWNSMITH_JAVA_OPTS=-Xmx8g";
      printError(args, invocation, Problem.error(message));
      return fail(progress, message, REFUSED);
    } catch (RuntimeException | LinkageError e) {
      printError(args, invocation, Problem.error("this is a fault in Dawnsmith or a plugin: " + e));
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

  private static Subcommand command(CommandLine chosen) {
    if (!(chosen.getCommand() instanceof Subcommand command)) {
      throw new ParameterException(
          chosen, "Name a command: " + String.join(", ", chosen.getSubcommands().keySet()));
    }
    if (command instanceof BuiltInCommand && !(command instanceof Pipes.Piped)) {
      for (ArgSpec argument : chosen.getCommandSpec().args()) {
        if (List.of(argument.auxiliaryTypes()).contains(Path.class)
            && argument.stringValues().contains("-")) {
          throw new ParameterException(
              chosen, "This command cannot use standard input or output for \"-\"; name a file");
        }
      }
    }
    return command;
  }

  /** It looks at the arguments themselves, since they may not have parsed. */
  private void printError(String[] args, @Nullable Invocation invocation, Problem problem) {
    if ((invocation == null || !invocation.hasPrintedResult())
        && Stream.of(args).takeWhile(arg -> !arg.equals("--")).anyMatch("--json"::equals)) {
      terminal.out().println(JsonOutput.error(problem));
    }
  }

  /** Reads "help set" as "set --help". */
  private static String[] spelledOut(String[] args) {
    return args.length > 0 && args[0].equals("help")
        ? Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new)
        : args;
  }

  private CommandLine parser(CommonOptions options, KeyArguments keys, String[] args) {
    var parser = new CommandLine(options);
    // Loading only the command that is asked for keeps every start quick.
    String first = firstWordAfterCommonOptions(parser.getCommandSpec(), args);
    List<Contribution> named =
        first.equals(NEEDS_ALL_COMMANDS)
            ? List.of()
            : Extensions.find(extensions, COMMANDS, first).stream().toList();
    boolean needsAll = named.isEmpty() && !List.of(args).equals(List.of("--version"));
    for (Contribution command : needsAll ? Extensions.of(extensions, COMMANDS) : named) {
      try {
        parser.addSubcommand(command.id(), new CommandLine(command.create(Subcommand.class)));
      } catch (Refusal brokenPlugin) {
        if (!named.isEmpty()) {
          throw brokenPlugin;
        }
        terminal.err().println("warning: " + brokenPlugin.getMessage());
      }
    }

    return Converters.register(parser, keys)
        .setExpandAtFiles(false) // A name may start with @.
        .setOut(terminal.out())
        .setErr(terminal.err())
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(32)
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
  }

  /** Empty if there is none. Help counts as a word, since it lists every command. */
  private static String firstWordAfterCommonOptions(CommandSpec common, String[] args) {
    for (int index = 0; index < args.length; index++) {
      String[] nameAndValue = args[index].split("=", 2);
      if (!(common.optionsMap().get(nameAndValue[0]) instanceof OptionSpec option)
          || option.usageHelp()) {
        return args[index];
      } else if (nameAndValue.length == 1) {
        index += option.arity().min();
      }
    }
    return "";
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
