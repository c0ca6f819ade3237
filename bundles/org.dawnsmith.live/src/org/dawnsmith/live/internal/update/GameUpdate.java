package org.dawnsmith.live.internal.update;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.ModReloader;
import org.dawnsmith.live.PackageReloader;
import org.dawnsmith.live.ReloadReply;
import org.dawnsmith.live.RunningGame;
import org.dawnsmith.live.Transport;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.ScriptUpdate;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.mods.internal.update.ModUpdate;
import org.dawnsmith.mods.internal.update.ModUpdater;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Update running game, and the reload that it ends with. */
public record GameUpdate(Contribution transport) {
  /** What follows from {@link #returnToBubble}. */
  public static final String FORCED_BUBBLE =
      "Every launch now lands in the player's current bubble, until you clear that override in Sunrise";

  private static final String OLD_PACKAGES =
      "The mod was installed again while the game ran, so the game has its old packages until a restart.";

  /** What an update came to. */
  public sealed interface Result {}

  /**
   * Nothing was written or sent.
   *
   * @param differences as in {@link ModUpdate.FullInstall}
   */
  public record NeedsRestart(FoundGame game, List<String> differences) implements Result {
    private static final int NAMED = 3;

    public String message() {
      int others = differences.size() - NAMED;
      return "The running game cannot take this update: "
          + differences.stream().limit(NAMED).collect(Collectors.joining("; "))
          + (others > 0 ? " and " + others + " more" : "")
          + ". The mod needs a full install and the game a restart";
    }
  }

  /**
   * The game has answered.
   *
   * @param reply to the reload of scripts; empty if only packages had changed
   * @param problem why it still runs the old scripts, with the file and line where they are known
   * @param warnings those of the build
   */
  public record Answered(
      FoundGame game,
      ScriptUpdate.Applied scripts,
      PackageReport packages,
      Optional<ReloadReply> reply,
      Optional<Problem> problem,
      List<Problem> warnings)
      implements Result {
    public long reloaded() {
      return reply.map(ReloadReply::reloaded).orElse(0L);
    }

    /** Whether only a game that starts afresh will have all of the mod. */
    public boolean needsRestart() {
      return packages.needsRestart()
          || hasOldPackages()
          || reply.filter(said -> said.outcome() == ReloadReply.Outcome.NOT_LOADED).isPresent();
    }

    /** What the user must know or do next. */
    public List<String> advice() {
      return hasOldPackages()
          ? Stream.concat(packages.advice().stream(), Stream.of(OLD_PACKAGES)).toList()
          : packages.advice();
    }

    private boolean hasOldPackages() {
      return reply.filter(said -> said.message().equals(InstalledMod.OUTDATED)).isPresent();
    }

    public List<Problem> problems() {
      return Stream.concat(packages.problem().stream(), problem.stream()).distinct().toList();
    }

    public String message() {
      if (!problems().isEmpty()) {
        return problems().getFirst().message();
      } else if (!packages.changes().isEmpty()) {
        return "Sent "
            + Numbers.count(packages.changes().size(), "changed tag")
            + (reloaded() == 0
                ? " to "
                : " and reloaded " + Numbers.count(reloaded(), "mission") + " in ")
            + game;
      }
      return reloaded() == 0
          ? "Nothing to reload in " + game + ": no started mission uses the mod"
          : "Reloaded " + Numbers.count(reloaded(), "mission") + " in " + game;
    }
  }

  /**
   * The mod is installed afresh.
   *
   * @param process the new game; empty if the system does not tell how to start it
   * @param warnings those of the install
   */
  public record Restarted(Optional<ProcessHandle> process, List<Problem> warnings) {
    public String message() {
      return process.isPresent()
          ? "The mod is installed, and the game is starting"
          : "The mod is installed; start the game again";
    }
  }

  /**
   * Puts the project's changed entries and scripts into its installed mod, and tells the game.
   *
   * @throws Refusal if not exactly one game runs, the mod is not installed, or the game does not
   *     answer
   */
  public Result update(ProjectState project, LinkTarget target, IProgressMonitor monitor) {
    String modId = modId(project);
    RunningGame game = findGame(target);
    var updater = new ModUpdater(project, describe(game).run(), SafeFiles.LOCAL);
    return updater.inTurn(() -> writeAndSend(updater, game, modId, target, monitor), monitor);
  }

  private Result writeAndSend(
      ModUpdater updater,
      RunningGame game,
      String modId,
      LinkTarget target,
      IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Updating the running game", 6);
    FoundGame found = describe(game);
    var messenger = new EntryMessenger(transport, game, modId);
    SubMonitor writing = progress.split(4);
    ModUpdate update =
        updater.update(changes -> messenger.obstacleTo(changes, writing.newChild(0)), writing);
    if (!(update instanceof ModUpdate.Written written)) {
      return new NeedsRestart(found, ((ModUpdate.FullInstall) update).reasons());
    }
    ScriptUpdate.Applied scripts = written.scripts();
    PackageReport packages = messenger.send(written, updater, progress.split(1));
    if (!written.changes().isEmpty()
        && scripts.written().isEmpty()
        && scripts.deleted().isEmpty()) {
      return new Answered(
          found, scripts, packages, Optional.empty(), Optional.empty(), written.warnings());
    }
    return answer(
        game,
        modId,
        scripts,
        packages,
        new ScriptErrors(updater.project().folder(), target.gameFolder(), scripts.written()),
        written.warnings(),
        progress.split(1));
  }

  /** Has the game reload the mod's scripts as they are installed. */
  public Answered reload(ProjectState project, LinkTarget target, IProgressMonitor monitor) {
    String modId = modId(project);
    return answer(
        findGame(target),
        modId,
        new ScriptUpdate.Applied(List.of(), List.of()),
        PackageReport.NONE,
        new ScriptErrors(project.folder(), target.gameFolder(), List.of()),
        List.of(),
        monitor);
  }

  /**
   * Has the game's launches land where the player is, to see there what shows at the next load.
   *
   * @throws Refusal if the game does not do so
   */
  public FoundGame returnToBubble(
      ProjectState project, LinkTarget target, IProgressMonitor monitor) {
    String modId = modId(project);
    if (!(findGame(target) instanceof PackageReloader game)) {
      throw new Refusal("The " + transport + " cannot choose where a launch lands");
    }
    ReloadReply reply = transport.call(() -> game.returnToBubble(modId, monitor));
    if (reply.outcome() != ReloadReply.Outcome.RELOADED) {
      throw new Refusal(
          "The game did not note the player's bubble; try again while the player is in a world"
              + wordsOf(reply));
    }
    return describe(game);
  }

  /**
   * Closes the game, installs the mod, and starts the game as it was started before.
   *
   * @throws Refusal with the game still running, if it has no process on this machine, or the mod's
   *     folder holds something that an install would lose
   */
  public static Restarted installAndRestart(
      ProjectState project, FoundGame game, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Installing and restarting", 5);
    Relaunch relaunch = Relaunch.of(game);
    new ModUpdater(project, game.run(), SafeFiles.LOCAL).requireRoomForInstall();
    relaunch.close(progress.split(1));
    List<Problem> warnings = Mods.LOCAL.install(project, progress.split(4)).warnings();
    return new Restarted(relaunch.start(), warnings);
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

  static String notLoaded(String modId) {
    return "The game did not load "
        + modId
        + " when it started; install the mod, and restart the game";
  }

  static String wordsOf(ReloadReply reply) {
    return reply.message().isBlank() ? "" : " (" + reply.message() + ")";
  }

  private Answered answer(
      RunningGame game,
      String modId,
      ScriptUpdate.Applied scripts,
      PackageReport packages,
      ScriptErrors errors,
      List<Problem> warnings,
      IProgressMonitor monitor) {
    FoundGame found = describe(game);
    ReloadReply reply = transport.call(() -> game.reload(modId, monitor));
    return new Answered(
        found, scripts, packages, Optional.of(reply), problemOf(reply, modId, errors), warnings);
  }

  private static Optional<Problem> problemOf(ReloadReply reply, String modId, ScriptErrors errors) {
    String words = wordsOf(reply);
    Function<String, Optional<Problem>> failure = text -> Optional.of(Problem.error(text + words));
    Function<String, Optional<Problem>> scriptError =
        text -> errors.locate(reply.message()).or(() -> failure.apply(text));
    return switch (reply.outcome()) {
      case RELOADED -> Optional.empty();
      case NOT_COMPLETED ->
          failure.apply("The game did not complete the reload; try again, or restart the game");
      case INVALID -> failure.apply("The game did not understand the command; update Sunrise");
      case SCRIPTING_OFF ->
          failure.apply(
              "Mission scripting is off in the game; set server.activation.mission_scripting to true in Sunrise's settings.json, and restart it");
      case NOT_LOADED -> failure.apply(notLoaded(modId));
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
