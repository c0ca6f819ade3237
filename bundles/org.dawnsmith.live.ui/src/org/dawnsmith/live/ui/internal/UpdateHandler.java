package org.dawnsmith.live.ui.internal;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.live.internal.link.Transports;
import org.dawnsmith.live.internal.update.FoundGame;
import org.dawnsmith.live.internal.update.GameUpdate;
import org.dawnsmith.live.internal.update.PackageReport;
import org.dawnsmith.live.ui.internal.edit.GameRuns;
import org.dawnsmith.mods.internal.InstalledLua;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Injection;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.OneAtATime;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.ide.IDE;

/** Update Running Game. */
public final class UpdateHandler extends ProjectHandler {
  /**
   * The type of the marker on the line that the game stumbled over. It lasts until the next update.
   */
  public static final String SCRIPT_ERROR = "org.dawnsmith.live.ui.scriptError";

  private static final String TITLE = "Update Running Game";
  private static final String RESTART = "&Install and Restart";
  private static final String RETURN = "&Launch into This Bubble";
  private static final int MOST_LINES = 12;

  /** An update that has had to wait sends the project as it is by then, never an older state. */
  private static final OneAtATime UPDATES = new OneAtATime();

  private final Live live;

  @Inject
  public UpdateHandler(Live live) {
    this.live = live;
  }

  @Override
  @NonNullByDefault({})
  protected void execute(ProjectSession session, ExecutionEvent event) {
    update(session, live);
  }

  /** Through the attached transport if that can reload scripts, or else one that the user picks. */
  static void update(ProjectSession session, Live live) {
    if (!UnsavedScripts.allowReading(session, TITLE)) {
      return;
    }
    List<Contribution> able = Transports.reloaders();
    Optional<String> attached = live.transport().map(Contribution::id);
    able.stream()
        .filter(transport -> attached.equals(Optional.of(transport.id())))
        .findFirst()
        .or(() -> AttachHandler.chooseTransport(TITLE, able))
        .ifPresent(transport -> update(session, new GameUpdate(transport)));
  }

  /**
   * Does nothing after the save of a test, or of a script that Run or an update has taken since.
   */
  static void updateIfScriptsDiffer(ProjectSession session, Live live) {
    BackgroundTask<InstalledLua> task =
        session.read(TITLE, (project, monitor) -> InstalledLua.of(project, project.game().files()));
    task.job().setRule(UPDATES);
    task.onDone(
            installed -> {
              if (!installed.differences().isEmpty() && live.isFor(session)) {
                update(session, live);
              }
            })
        .start();
  }

  private static void update(ProjectSession session, GameUpdate update) {
    // Beside edits, not in turn with them: a silent game is waited for for half a minute.
    BackgroundTask<GameUpdate.Result> task =
        session.read(
            TITLE,
            (project, monitor) -> {
              clearMarkers(session);
              return update.update(project, Live.targetOf(project), monitor);
            });
    task.job().setRule(UPDATES);
    task.onDone(
            result -> {
              switch (result) {
                case GameUpdate.NeedsRestart more -> offerRestart(session, more);
                case GameUpdate.Answered answered -> report(session, update, answered);
              }
            })
        .onRefused(refusal -> show(session, refusal.problem(), false))
        .start();
  }

  private static void report(
      ProjectSession session, GameUpdate update, GameUpdate.Answered answered) {
    answered
        .problem()
        .ifPresentOrElse(
            problem -> show(session, problem, true), () -> Messages.status(answered.message()));
    PackageReport packages = answered.packages();
    // A saved script does not bring up again what an earlier update has said.
    boolean needsRestart =
        packages.needsRestart() || answered.needsRestart() && answered.problem().isEmpty();
    boolean isReminder = needsRestart && answered.scripts().written().isEmpty();
    if (packages.changes().isEmpty() && !isReminder) {
      return;
    }
    var paragraphs = new ArrayList<String>();
    packages.problem().ifPresent(problem -> paragraphs.add(problem.message() + "."));
    if (!packages.lines().isEmpty()) {
      paragraphs.add(listed(packages.lines(), "more tag"));
    }
    paragraphs.addAll(answered.advice());
    if (needsRestart && answered.game().process().isPresent()) {
      offerRestart(session, answered.game(), String.join("\n\n", paragraphs), "&Later");
    } else if (packages.needsLoad()) {
      paragraphs.add(
          "To see it where the player is now, Dawnsmith can have launches land in this bubble. That holds for every launch, until you clear the override in Sunrise.");
      if (ask(String.join("\n\n", paragraphs), IDialogConstants.OK_LABEL, RETURN) == 1) {
        session
            .read(
                TITLE,
                (project, monitor) ->
                    update.returnToBubble(project, Live.targetOf(project), monitor))
            .onDone(game -> Messages.status(GameUpdate.FORCED_BUBBLE))
            .start();
      }
    } else if (needsRestart) {
      ask(String.join("\n\n", paragraphs), IDialogConstants.OK_LABEL);
    } else if (answered.problem().isEmpty()) {
      Messages.status(
          answered.message() + "; all shows at once. " + String.join(" ", packages.advice()));
    }
  }

  /**
   * @param isFromGame whether the problem needs a marker of its own; the project's check marks the
   *     others
   */
  private static void show(ProjectSession session, Problem problem, boolean isFromGame) {
    Optional<IFile> file =
        problem.file() instanceof Path path && problem.line() > 0
            ? session.file(path).filter(IFile::exists)
            : Optional.empty();
    if (file.isEmpty()) {
      Messages.refused(TITLE, new Refusal(problem));
      return;
    }
    String cause = problem.message().replace(problem.file() + ":" + problem.line() + ": ", "");
    try {
      IMarker marker =
          file.get()
              .createMarker(
                  SCRIPT_ERROR,
                  Map.of(
                      IMarker.MESSAGE,
                      cause,
                      IMarker.SEVERITY,
                      IMarker.SEVERITY_ERROR,
                      IMarker.LINE_NUMBER,
                      problem.line()));
      IDE.openEditor(UserFocus.page().orElseThrow(), marker);
      if (!isFromGame) {
        marker.delete();
      }
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
    Messages.status("The game keeps its old scripts: " + cause);
  }

  private static void clearMarkers(ProjectSession session) {
    try {
      session.resource().deleteMarkers(SCRIPT_ERROR, false, IResource.DEPTH_INFINITE);
    } catch (CoreException e) {
      throw new Refusal(
          Problem.error("The project " + session.resource().getName() + " is not open"), e);
    }
  }

  private static void offerRestart(ProjectSession session, GameUpdate.NeedsRestart more) {
    if (more.game().process().isEmpty()) {
      Messages.refused(TITLE, new Refusal(more.message()));
      return;
    }
    offerRestart(session, more.game(), more.message() + ".", IDialogConstants.CANCEL_LABEL);
  }

  private static void offerRestart(
      ProjectSession session, FoundGame game, String cause, String refusalLabel) {
    String question =
        cause
            + "\n\nClose "
            + game
            + ", install the mod, and start the game again? What the game has not saved is lost.";
    if (ask(question, RESTART, refusalLabel) != 0) {
      return;
    }
    if (GameRuns.hasLaunched(game.process().orElseThrow())) {
      Injection.make(GameRuns.class)
          .restart(session); // Only a run keeps the console and the debugger.
    } else {
      session
          .read(
              "Install and Restart",
              (project, monitor) -> GameUpdate.installAndRestart(project, game, monitor))
          .onDone(UpdateHandler::report)
          .start();
    }
  }

  private static void report(GameUpdate.Restarted restarted) {
    Messages.status(restarted.message());
    List<String> warnings = restarted.warnings().stream().map(Problem::message).toList();
    if (!warnings.isEmpty()) {
      ask(
          restarted.message() + ". The install warns:\n\n" + listed(warnings, "more warning"),
          IDialogConstants.OK_LABEL);
    }
  }

  private static String listed(List<String> lines, String rest) {
    return lines.stream().limit(MOST_LINES).collect(Collectors.joining(".\n", "", "."))
        + (lines.size() > MOST_LINES
            ? "\nAnd " + Numbers.count(lines.size() - MOST_LINES, rest) + "."
            : "");
  }

  /** The number of the button that was pressed. */
  private static int ask(String text, String... buttons) {
    return MessageDialog.open(
        buttons[0].equals(RESTART) ? MessageDialog.QUESTION : MessageDialog.INFORMATION,
        UserFocus.page().orElseThrow().getWorkbenchWindow().getShell(),
        TITLE,
        LegacyActionTools.escapeMnemonics(text),
        SWT.NONE,
        buttons);
  }
}
