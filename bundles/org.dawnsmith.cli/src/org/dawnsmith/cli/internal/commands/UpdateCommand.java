package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.internal.update.FoundGame;
import org.dawnsmith.live.internal.update.GameUpdate;
import org.dawnsmith.live.internal.update.PackageReport;
import org.dawnsmith.mods.ScriptUpdate;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Put the project's changes into the installed mod, and have the running game take them.")
public final class UpdateCommand extends BuiltInCommand {
  @Mixin ProcessOption process = new ProcessOption();

  @Mixin TransportOption transport = new TransportOption();

  @Option(
      names = "--restart",
      description =
          "If a change needs it, close the game, install the mod and start the game again.")
  boolean mayRestart;

  @Override
  protected void execute(CommandContext run) {
    SubMonitor progress = SubMonitor.convert(run.monitor(), 2);
    switch (new GameUpdate(transport.forReloading())
        .update(run.state(), process.target(run), progress.split(1))) {
      case GameUpdate.NeedsRestart more when !mayRestart ->
          throw new Refusal(
              more.message()
                  + ": close the game, run \"dawnsmith install\", and start it again"
                  + (more.game().process().isPresent() ? ", or add --restart" : ""));
      case GameUpdate.NeedsRestart more -> restart(run, more.game(), progress.split(1));
      case GameUpdate.Answered answered when mayRestart && answered.needsRestart() -> {
        answered.problem().ifPresent(error -> run.warn("Before the restart: " + error.message()));
        restart(run, answered.game(), progress.split(1));
      }
      case GameUpdate.Answered answered -> report(run, answered);
    }
  }

  static void report(CommandContext run, GameUpdate.Answered answered) {
    answered.warnings().forEach(warning -> run.warn(warning.message()));
    ScriptUpdate.Applied scripts = answered.scripts();
    PackageReport packages = answered.packages();
    var lines = new ArrayList<String>();
    packages.generations().forEach(path -> lines.add("Wrote " + path));
    scripts.written().forEach(path -> lines.add("Wrote " + path));
    scripts.deleted().forEach(path -> lines.add("Deleted " + path));
    lines.addAll(packages.lines());
    lines.addAll(answered.advice());
    if (answered.needsRestart() && answered.game().process().isPresent()) {
      lines.add("\"dawnsmith update --restart\" installs the mod and restarts the game.");
    }
    run.print(json(answered, answered.game().process(), false), lines);
    if (!answered.problems().isEmpty()) {
      throw new Refusal(answered.problems().getLast());
    } else if (!run.wantsJson()) {
      run.print(answered.message());
    }
  }

  private static void restart(CommandContext run, FoundGame game, IProgressMonitor monitor) {
    GameUpdate.Restarted restarted = GameUpdate.installAndRestart(run.state(), game, monitor);
    restarted.warnings().forEach(warning -> run.warn(warning.message()));
    var nothingSent =
        new GameUpdate.Answered(
            game,
            new ScriptUpdate.Applied(List.of(), List.of()),
            PackageReport.NONE,
            Optional.empty(),
            Optional.empty(),
            List.of());
    run.print(json(nothingSent, restarted.process(), true), List.of(restarted.message()));
  }

  private static JsonObject json(
      GameUpdate.Answered answered, Optional<ProcessHandle> game, boolean isInstalled) {
    PackageReport packages = answered.packages();
    return JsonOutput.object(
        "pid", game.map(ProcessHandle::pid),
        "simulated", answered.game().isSimulation(),
        "written",
            Stream.concat(packages.generations().stream(), answered.scripts().written().stream()),
        "deleted", answered.scripts().deleted(),
        "reloaded", answered.reloaded(),
        "changes", packages.changes().stream().map(UpdateCommand::json),
        "needsRestart", answered.needsRestart(),
        "advice", answered.advice(),
        "installed", isInstalled,
        "problems", answered.problems().stream().map(JsonOutput::problem));
  }

  private static JsonObject json(PackageReport.Line line) {
    return JsonOutput.object(
        "tag", line.change().tag(),
        "shows", line.fate().shows().name().toLowerCase(Locale.ROOT),
        "refusal", Optional.of(line.fate().refusal()).filter(cause -> !cause.isEmpty()));
  }
}
