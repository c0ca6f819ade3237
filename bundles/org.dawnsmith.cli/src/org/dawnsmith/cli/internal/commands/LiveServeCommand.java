package org.dawnsmith.cli.internal.commands;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Project;
import org.dawnsmith.live.socket.internal.EditLink;
import org.dawnsmith.live.socket.internal.Embedding;
import org.dawnsmith.live.socket.internal.LinkListener;
import org.dawnsmith.live.socket.internal.LinkSettings;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.Texts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description =
        "Listen on 127.0.0.1 for a game that embeds the runtime: push what is saved to it, and save what it edits.")
final class LiveServeCommand extends BuiltInCommand {
  private static final long WATCH_MILLIS = 100;

  @Mixin PortOption port = new PortOption();

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "Stop after listening this long. Default: at Ctrl+C.")
  double seconds = Double.POSITIVE_INFINITY;

  @Option(names = "--edit", description = "Put the game in edit mode.")
  boolean edit;

  @Option(
      names = "--diagnostics",
      description = "At the end, fetch the game's diagnostics log into a new file.")
  boolean diagnostics;

  @Override
  protected void execute(CommandContext run) {
    if (!(seconds >= 0)) {
      throw run.usage("--seconds takes a number that is not negative");
    }
    LinkSettings settings = port.settings(run);
    Project project = run.project();
    Embedding.refresh(project.state(), LinkSettings.of(project.state().folder()));
    var printer = new Printer(run);
    try (EditLink link = EditLink.open(project, settings, printer)) {
      link.setEditing(edit);
      printer.note("Listening on 127.0.0.1:" + link.port());
      watch(run, printer);
      if (diagnostics) {
        printer.note(
            link.fetchDiagnostics()
                .handle(
                    (file, failure) ->
                        failure == null
                            ? "The diagnostics log is " + file
                            : failure.getCause().getMessage())
                .join());
      }
    }
  }

  /** Takes in what other programs save, which the link then pushes. */
  private void watch(CommandContext run, Printer printer) {
    long start = System.nanoTime();
    Optional<Problem> last = Optional.empty();
    while (!run.monitor().isCanceled() && (System.nanoTime() - start) / 1e9 < seconds) {
      try {
        run.project().refresh();
        last = Optional.empty();
      } catch (Refusal e) {
        if (!last.equals(Optional.of(e.problem()))) {
          printer.problem(e.problem());
        }
        last = Optional.of(e.problem());
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
    }
  }

  private record Printer(CommandContext run) implements LinkListener {
    @Override
    public void note(String text) {
      print("note", "", text);
    }

    @Override
    public void problem(Problem problem) {
      String severity = problem.isError() ? "error" : "warning";
      print(severity, severity + ": ", problem.message());
    }

    @Override
    public void selected(List<RowKey> objects) {
      note("Selected in the game: " + objects);
    }

    private synchronized void print(String kind, String prefix, String text) {
      run.out()
          .println(
              run.wantsJson()
                  ? JsonOutput.object("kind", kind, "message", text)
                  : prefix + Texts.printable(text));
      run.out().flush();
    }
  }
}
