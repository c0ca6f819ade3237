package org.dawnsmith.lua.ui.internal;

import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.live.internal.update.ScriptErrors;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleFactory;
import org.eclipse.ui.console.IConsoleManager;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;

/** Follows the game's {@code sunrise.log}, and links the places of script errors to their lines. */
@NonNullByDefault({})
public final class LogConsole extends MessageConsole {
  private static final String TITLE = "Show Game Log";
  private static final long INTERVAL_MILLIS = 400;
  private static final int KEPT_CHARACTERS = 500_000;

  private final ProjectSession session;
  private final Path log;
  private final MessageConsoleStream out = newMessageStream();
  private final Job follower;
  private final Runnable stopListening;

  private LogConsole(ProjectSession session, GameFiles game, Path log) {
    super(
        "sunrise.log of " + session.resource().getName(), Icons.descriptor(LuaUi.BUNDLE, "script"));
    this.session = session;
    this.log = log;
    setWaterMarks(KEPT_CHARACTERS, 2 * KEPT_CHARACTERS);
    addPatternMatchListener(
        new Places(new ScriptErrors(session.folder(), Optional.of(game.folder()), List.of())));
    var tail = new LogTail(log);
    follower =
        Job.createSystem(
            "Follow sunrise.log",
            monitor -> {
              String lines = tail.read();
              if (!lines.isEmpty() && !out.isClosed()) {
                out.print(lines);
              }
              if (!out.isClosed()) {
                Job.getJobManager().currentJob().schedule(INTERVAL_MILLIS);
              }
            });
    stopListening =
        session.closed().listen(closed -> manager().removeConsoles(new IConsole[] {this}));
  }

  /**
   * Opens the console of the project that has the focus, from the Mod menu or the Console view's.
   */
  public static final class Opener extends AbstractHandler implements IConsoleFactory {
    @Inject private UserFocus focus;

    @Override
    public Object execute(ExecutionEvent event) {
      openConsole();
      return null;
    }

    @Override
    public void openConsole() {
      Optional<ProjectSession> session = focus.session();
      session
          .flatMap(ProjectSession::state)
          .flatMap(ProjectState::gameFiles)
          .ifPresentOrElse(
              game -> show(session.orElseThrow(), game),
              () ->
                  Messages.refused(
                      TITLE,
                      new Refusal(
                          "The log is the game's, so open a project and choose its game first")));
    }
  }

  private static void show(ProjectSession session, GameFiles game) {
    Path log = game.sunrise().resolve("logs/sunrise.log");
    IConsole console =
        Stream.of(manager().getConsoles())
            .filter(
                open ->
                    open instanceof LogConsole ours
                        && ours.session == session
                        && ours.log.equals(log))
            .findFirst()
            .orElse(null);
    if (console == null) {
      console = new LogConsole(session, game, log);
      manager().addConsoles(new IConsole[] {console});
    }
    manager().showConsoleView(console);
  }

  private static IConsoleManager manager() {
    return ConsolePlugin.getDefault().getConsoleManager();
  }

  @Override
  protected void init() {
    super.init();
    if (!Files.exists(log)) {
      out.println(
          "Waiting for "
              + log
              + ". Sunrise writes it when core.logging.file_sink is true in its settings.json, and adds script lines when core.logging.levels.server is \"debug\".");
    }
    follower.schedule();
  }

  @Override
  protected void dispose() {
    stopListening.run();
    super.dispose();
  }

  private final class Places implements IPatternMatchListener {
    private final ScriptErrors errors;

    Places(ScriptErrors errors) {
      this.errors = errors;
    }

    @Override
    public String getPattern() {
      return ScriptErrors.PLACE.pattern();
    }

    @Override
    public int getCompilerFlags() {
      return 0;
    }

    @Override
    public String getLineQualifier() {
      return ":\\d+:";
    }

    @Override
    public void connect(TextConsole console) {}

    @Override
    public void disconnect() {}

    @Override
    public void matchFound(PatternMatchEvent event) {
      try {
        String place = getDocument().get(event.getOffset(), event.getLength()).strip();
        Problem problem = errors.locate(place).orElse(null);
        if (problem != null && problem.file() instanceof Path file) {
          addHyperlink(new LineLink(file, problem.line()), event.getOffset(), place.length() - 1);
        }
      } catch (BadLocationException | Refusal gone) {
        // The console has dropped the line, or the project its scripts; either way there is nothing
        // to link.
      }
    }
  }

  private record LineLink(Path file, int line) implements org.eclipse.ui.console.IHyperlink {
    @Override
    public void linkEntered() {}

    @Override
    public void linkExited() {}

    @Override
    public void linkActivated() {
      ScriptFile.show(file, line);
    }
  }
}
