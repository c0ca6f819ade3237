package org.dawnsmith.live.internal.update;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.ModReloader;
import org.dawnsmith.live.ReloadReply;
import org.dawnsmith.live.RunningGame;
import org.dawnsmith.live.Transport;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.ScriptUpdate;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Update running game, and the reload that it ends with. */
public record GameUpdate(Contribution transport) {
  /** What an update came to. */
  public sealed interface Result {}

  /**
   * Nothing was written or sent.
   *
   * @param differences as in {@link ScriptUpdate.NeedsInstall}
   */
  public record NeedsRestart(FoundGame game, List<String> differences) implements Result {
    private static final int NAMED = 3;

    public String message() {
      int others = differences.size() - NAMED;
      return "More than scripts changed since the install: "
          + differences.stream().limit(NAMED).collect(Collectors.joining(", "))
          + (others > 0 ? " and " + others + " more" : "")
          + ". The game reads those only when it starts, so the mod needs a full install and the game a restart";
    }
  }

  /**
   * The game has answered.
   *
   * @param problem why it still runs the old scripts, with the file and line where they are known
   */
  public record Answered(
      FoundGame game, ScriptUpdate.Applied scripts, ReloadReply reply, Optional<Problem> problem)
      implements Result {
    public String message() {
      return problem
          .map(Problem::message)
          .orElse(
              reply.reloaded() == 0
                  ? "Nothing to reload in " + game + ": no started mission uses the mod"
                  : "Reloaded " + Numbers.count(reply.reloaded(), "mission") + " in " + game);
    }
  }

  /**
   * Puts the project's scripts into its installed mod, and has the game reload them.
   *
   * @throws Refusal if not exactly one game runs, the mod is not installed, or the game does not
   *     answer
   */
  public Result update(ProjectState project, LinkTarget target, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Updating the running game", 2);
    String modId = modId(project);
    RunningGame game = findGame(target);
    return switch (Mods.LOCAL.updateScripts(project, progress.split(1))) {
      case ScriptUpdate.NeedsInstall more -> new NeedsRestart(describe(game), more.differences());
      case ScriptUpdate.Applied scripts ->
          answer(
              game,
              modId,
              scripts,
              new ScriptErrors(project.folder(), target.gameFolder(), scripts.written()),
              progress.split(1));
    };
  }

  /** Has the game reload the mod as it is installed. */
  public Answered reload(ProjectState project, LinkTarget target, IProgressMonitor monitor) {
    String modId = modId(project);
    return answer(
        findGame(target),
        modId,
        new ScriptUpdate.Applied(List.of(), List.of()),
        new ScriptErrors(project.folder(), target.gameFolder(), List.of()),
        monitor);
  }

  /**
   * Closes the game, installs the mod, and starts the game as it was started before.
   *
   * @return the new process; empty if the system does not tell how to start it
   * @throws Refusal with nothing installed, if the game has no process on this machine
   */
  public static Optional<ProcessHandle> installAndRestart(
      ProjectState project, FoundGame game, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Installing and restarting", 5);
    Relaunch relaunch = Relaunch.of(game);
    relaunch.close(progress.split(1));
    Mods.LOCAL.install(project, progress.split(4));
    return relaunch.start();
  }

  private RunningGame findGame(LinkTarget target) {
    if (transport.create(Transport.class) instanceof ModReloader reloader) {
      return transport.call(() -> reloader.findGame(target));
    }
    throw new Refusal("The " + transport + " cannot reload scripts");
  }

  private FoundGame describe(RunningGame game) {
    return transport.call(() -> FoundGame.of(game));
  }

  private Answered answer(
      RunningGame game,
      String modId,
      ScriptUpdate.Applied scripts,
      ScriptErrors errors,
      IProgressMonitor monitor) {
    FoundGame found = describe(game);
    ReloadReply reply = transport.call(() -> game.reload(modId, monitor));
    return new Answered(found, scripts, reply, problemOf(reply, modId, errors));
  }

  private static Optional<Problem> problemOf(ReloadReply reply, String modId, ScriptErrors errors) {
    String words = reply.message().isBlank() ? "" : " (" + reply.message() + ")";
    Function<String, Optional<Problem>> failure = text -> Optional.of(Problem.error(text + words));
    Function<String, Optional<Problem>> scriptError =
        text -> errors.locate(reply.message()).or(() -> failure.apply(text));
    return switch (reply.outcome()) {
      case RELOADED -> Optional.empty();
      case NOT_COMPLETED -> failure.apply("The game did not complete the reload");
      case INVALID -> failure.apply("The game took the command for invalid; update Sunrise");
      case SCRIPTING_OFF ->
          failure.apply(
              "Mission scripting is off in the game; set server.activation.mission_scripting to true in Sunrise's settings.json, and restart it");
      case NOT_LOADED ->
          failure.apply(
              "The game did not load "
                  + modId
                  + " when it started; install the mod, and restart the game");
      case COMPILE_ERROR ->
          scriptError.apply("A controller does not compile, so the game keeps its old scripts");
      case FAILED -> scriptError.apply("The reload failed, so the game keeps its old scripts");
    };
  }

  private static String modId(ProjectState project) {
    return project
        .manifest()
        .mod()
        .orElseThrow(
            () -> new Refusal("The project has no mod details, so no game can have loaded it"))
        .id();
  }
}
