package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.debug.internal.wire.DebugPipe;
import org.dawnsmith.debug.ui.internal.ScriptCopies;
import org.dawnsmith.debug.ui.internal.ScriptDebugger;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.live.socket.internal.Embedding;
import org.dawnsmith.live.socket.internal.LinkSettings;
import org.dawnsmith.live.socket.internal.SentEdits;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.ILaunchConfigurationDelegate;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Builds and installs a project's mod, then starts the game of its launch configuration. */
@NonNullByDefault({})
public final class GameLaunch implements ILaunchConfigurationDelegate {
  public static final String TYPE = "org.dawnsmith.live.ui.game";
  public static final String PROJECT = TYPE + ".project";

  /** Empty for the simulated game. */
  public static final String PROGRAM = TYPE + ".program";

  public static final String ARGUMENTS = TYPE + ".arguments";

  /** The options that have the simulated game start at a chosen place. They are never saved. */
  static final String START = TYPE + ".start";

  /** The options of the IDE's own Java that the simulated game needs too. */
  private static final Pattern INHERITED =
      Pattern.compile(
          "--enable-native-access|--sun-misc-unsafe|-Djoml\\.|-Ddawnsmith\\.(user|copyFrames)="
              + "|-Djava\\.security\\.|-XX:-PrintWarnings");

  private final Sessions sessions;
  private final GameConsole console;
  private final ScriptDebugger debugger;

  @Inject
  public GameLaunch(Sessions sessions, GameConsole console, ScriptDebugger debugger) {
    this.sessions = sessions;
    this.console = console;
    this.debugger = debugger;
  }

  @Override
  public void launch(
      ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
      throws CoreException {
    String name = configuration.getAttribute(PROJECT, "");
    ProjectSession session =
        sessions.all().stream()
            .filter(open -> open.resource().getName().equals(name))
            .findFirst()
            .orElseThrow(() -> new Refusal("The project " + name + " is not open"));
    ProjectState project = session.opened().state();
    LinkSettings settings = LinkSettings.of(project.folder());
    SentEdits.note(project);
    Embedding.refresh(project, settings);
    Delivery delivery = Mods.LOCAL.install(project, IProgressMonitor.nullSafe(monitor));
    delivery.warnings().forEach(warning -> console.say("warning: " + warning.message()));
    console.say("Installed " + delivery.mod().id() + " " + delivery.mod().version());

    String program = configuration.getAttribute(PROGRAM, "");
    Path game = project.game().files().folder();
    var command =
        new ArrayList<>(
            program.isBlank() ? simulatedGame(game, settings.port()) : List.of(program));
    command.addAll(List.of(DebugPlugin.parseArguments(configuration.getAttribute(ARGUMENTS, ""))));
    if (program.isBlank()) {
      command.addAll(configuration.getAttribute(START, List.<String>of()));
    }
    try {
      var builder = new ProcessBuilder(command).directory(game.toFile());
      if (program.isBlank()) {
        startSimulated(builder, launch, new ScriptCopies(session, delivery.path()));
      } else {
        startProgram(builder, launch);
      }
    } catch (IOException e) {
      throw new Refusal(
          Problem.error(
              "The mod is installed, but the game does not start: "
                  + e.getMessage()
                  + ". Choose another program under Mod > Run Settings"),
          e);
    }
  }

  /** The game's own pipes carry the debugger's messages, so only this IDE can use them. */
  private void startSimulated(ProcessBuilder game, ILaunch launch, ScriptCopies scripts)
      throws IOException {
    game.environment().put(DebugPipe.REQUESTED, "1");
    Process process = game.start();
    follow(process.getErrorStream());
    debugger.attach(
        LaunchedGame.add(launch, process, console),
        process,
        scripts,
        line -> console.append(line + "\n"));
  }

  private void startProgram(ProcessBuilder game, ILaunch launch) throws IOException {
    Process process = game.redirectErrorStream(true).start();
    follow(process.getInputStream());
    LaunchedGame.add(launch, process, console);
  }

  private void follow(InputStream output) {
    Thread.ofPlatform().name("Game output").daemon().start(() -> console.copy(output));
  }

  /** The command line's {@code play}, from the installation that the IDE runs from. */
  private static List<String> simulatedGame(Path game, int port) {
    var command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> INHERITED.matcher(option).lookingAt())
        .forEach(command::add);
    command.addAll(
        List.of(
            "-jar",
            Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString(),
            "-nosplash",
            "-data",
            "@none",
            "-application",
            "org.dawnsmith.cli.application"));
    command.addAll(
        List.of(
            "-install",
            System.getProperty("osgi.install.area"),
            "-configuration",
            System.getProperty("osgi.configuration.area")));
    Optional.ofNullable(System.getProperty("osgi.dev"))
        .ifPresent(classes -> command.addAll(List.of("-dev", classes)));
    command.addAll(List.of("play", "--game", game.toString(), "--port", Integer.toString(port)));
    return command;
  }
}
