package org.dawnsmith.live.internal.update;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.internal.game.GameProcess;
import org.dawnsmith.live.internal.link.Transports;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.internal.ScriptUpdate;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Update running game, and the reload that it ends with. */
public record GameUpdate(ModReloader reloader, Mods mods) {
  /** What an update came to. */
  public sealed interface Result {}

  /**
   * Nothing was written or sent.
   *
   * @param differences as in {@link ScriptUpdate.NeedsInstall}
   */
  public record NeedsRestart(GameProcess game, List<String> differences) implements Result {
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
      GameProcess game,
      ScriptUpdate.Applied scripts,
      ModReloader.Reply reply,
      Optional<Problem> problem)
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

  /** Through Sunrise's own link. */
  public static GameUpdate installed() {
    return new GameUpdate(
        Transports.named(Transports.SHARED_MEMORY).create(ModReloader.class), Mods.LOCAL);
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
    GameProcess game = reloader.findGame(target);
    return switch (mods.updateScripts(project, progress.split(1))) {
      case ScriptUpdate.NeedsInstall more -> new NeedsRestart(game, more.differences());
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
        reloader.findGame(target),
        modId,
        new ScriptUpdate.Applied(List.of(), List.of()),
        new ScriptErrors(project.folder(), target.gameFolder(), List.of()),
        monitor);
  }

  /**
   * Closes the game, installs the mod, and starts the game as it was started before.
   *
   * @return the new process; empty if the system does not tell how to start it
   */
  public Optional<ProcessHandle> installAndRestart(
      ProjectState project, GameProcess game, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Installing and restarting", 5);
    Relaunch relaunch = Relaunch.of(game);
    relaunch.close(progress.split(1));
    mods.install(project, progress.split(4));
    return relaunch.start();
  }

  private Answered answer(
      GameProcess game,
      String modId,
      ScriptUpdate.Applied scripts,
      ScriptErrors errors,
      IProgressMonitor monitor) {
    ModReloader.Reply reply = reloader.reload(game, modId, monitor);
    String words = reply.message().isBlank() ? "" : " (" + reply.message() + ")";
    Function<String, Optional<Problem>> failure = text -> Optional.of(Problem.error(text + words));
    Optional<Problem> problem =
        switch (reply.outcome()) {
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
              errors
                  .locate(reply.message())
                  .or(
                      () ->
                          failure.apply(
                              "A controller does not compile, so the game keeps its old scripts"));
          case FAILED ->
              errors
                  .locate(reply.message())
                  .or(() -> failure.apply("The reload failed, so the game keeps its old scripts"));
        };
    return new Answered(game, scripts, reply, problem);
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
