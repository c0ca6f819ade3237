package org.dawnsmith.cli.internal;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.IdeLaunch;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.dropins.internal.FrameworkCache;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/**
 * Runs the workbench in a Java of its own, which is what lets it restart and change its workspace.
 */
public final class WorkbenchProcess {
  private static final int POLL_MILLIS = 200;
  private static final int FIRST_JAVA_TO_WARN_OF_UNSAFE = 24;

  /**
   * Options of this process that suit only a short command, and a debugger's port, which it holds.
   */
  private static final Pattern NOT_INHERITED =
      Pattern.compile(
          "-Ddawnsmith\\.terminal=|-XX:(\\+UseSerialGC|\\+VerifySharedSpaces|SharedArchiveFile|Tier4)|-agentlib:jdwp");

  private final Map<String, String> environment;
  private final OptionalInt debugPort;

  /**
   * @param environment the whole of the workbench's
   * @param debugPort where the workbench takes a debugger of this machine
   * @throws Refusal if no window could open
   */
  public WorkbenchProcess(Map<String, String> environment, OptionalInt debugPort) {
    this.environment = environment;
    this.debugPort = debugPort;
    if (File.separatorChar == '/' && environment.getOrDefault("DISPLAY", "").isBlank()) {
      throw new Refusal(
          "The IDE needs an X11 or XWayland display, and DISPLAY is not set. \"dawnsmith --help\" lists the commands that need none, such as \"dawnsmith demo\"");
    } else if (System.getProperty("osgi.install.area") == null) {
      throw new Refusal(
          "The IDE starts only from the packaged product; run the dawnsmith launcher");
    }
  }

  /** Returns when the user has left the IDE. */
  public void run(Path firstWorkspace, Optional<Path> project, IProgressMonitor monitor) {
    Path workspace = firstWorkspace;
    int code = runOnce(workspace, project, monitor);
    while (code == IdeLaunch.RESTART || code == IdeLaunch.SWITCH_WORKSPACE) {
      workspace = code == IdeLaunch.RESTART ? workspace : IdeLaunch.workspace();
      code = runOnce(workspace, Optional.empty(), monitor);
    }
    if (code == IdeLaunch.WORKSPACE_IN_USE) {
      throw Refusal.in(
          workspace,
          "the IDE is already open on this workspace; use that window, or pass --workspace DIR for a second one");
    } else if (code != 0) {
      throw new Refusal(
          "The IDE ended with exit code "
              + code
              + "; its log is "
              + workspace.resolve(".metadata").resolve(".log"));
    }
  }

  private int runOnce(Path workspace, Optional<Path> project, IProgressMonitor monitor) {
    if (Files.exists(workspace) && !(Files.isDirectory(workspace) && Files.isWritable(workspace))) {
      throw Refusal.in(
          workspace,
          "a workspace must be a folder that you can write to; pass another with --workspace DIR");
    }
    SafeFiles.LOCAL.createFolder(workspace);
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    var builder = new ProcessBuilder(command(java, workspace, project)).inheritIO();
    builder.environment().keySet().retainAll(environment.keySet());
    FrameworkCache.ofIde().ifPresent(FrameworkCache::beforeStart);
    try {
      int code = await(builder.start(), monitor);
      FrameworkCache.ofIde().ifPresent(cache -> cache.afterEnd(code));
      return code;
    } catch (IOException e) {
      throw Refusal.io(java, "start it", e);
    }
  }

  private List<String> command(Path java, Path workspace, Optional<Path> project) {
    var command = new ArrayList<>(List.of(java.toString(), "-XX:MaxRAMPercentage=50"));
    if (Runtime.version().feature() >= FIRST_JAVA_TO_WARN_OF_UNSAFE) {
      command.add("--sun-misc-unsafe-memory-access=allow"); // LWJGL uses it.
    }
    // These hold the launcher's options for native access and JOML, and DAWNSMITH_JAVA_OPTS.
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> !NOT_INHERITED.matcher(option).lookingAt())
        .forEach(command::add);
    debugPort.ifPresent(
        port ->
            command.add(
                "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=localhost:" + port));
    command.add("-Dosgi.configuration.area=" + System.getProperty("osgi.configuration.area"));
    command.add("-Declipse.vm=" + java); // Restart logs an error without it.
    project.ifPresent(folder -> command.add("-D" + IdeLaunch.PROJECT_PROPERTY + "=" + folder));
    command.addAll(List.of("-jar", System.getProperty("java.class.path"), "-nosplash"));
    command.addAll(List.of("-product", "org.dawnsmith.ui.product"));
    command.addAll(List.of("-application", "org.dawnsmith.ui.application"));
    command.addAll(List.of("-data", workspace.toString()));
    return command;
  }

  private static int await(Process process, IProgressMonitor monitor) {
    try {
      while (!monitor.isCanceled()) {
        if (process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
          return process.exitValue();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    process.destroy();
    throw new OperationCanceledException();
  }
}
