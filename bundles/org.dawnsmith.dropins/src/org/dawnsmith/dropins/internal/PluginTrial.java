package org.dawnsmith.dropins.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.ProductFolder;
import org.dawnsmith.core.internal.UserFolders;

/**
 * Loads a jar in another Dawnsmith, in place of any installed version. Only that shows whether it
 * resolves and starts, and this process may be running the version that it is to replace.
 */
public final class PluginTrial {
  /** The action of the {@code plugin} command that prints the {@link #report}. */
  public static final String ACTION = "trial";

  /** These start the lines of a report, among whatever the plugin itself prints. */
  private static final String FAILS = "plugin-fails ";

  private static final String MISTAKE = "plugin-mistake ";
  private static final String END = "plugin-tried";

  private static final int LONGEST_MINUTES = 2;
  private static final Pattern INHERITED =
      Pattern.compile(
          "--enable-native-access|-Djava\\.security\\.|-D"
              + UserFolders.ROOT_PROPERTY
              + "=|-Duser\\.home=");

  private PluginTrial() {}

  /**
   * @return the mistakes in its {@code plugin.xml}
   * @throws Refusal if it does not load
   */
  public static List<String> run(PluginJar jar) {
    if (ProductFolder.find().isEmpty()) {
      return List.of(); // A plain class path loads no plugins.
    }
    List<String> lines = outputOfTrial(jar);
    List<String> failures = after(FAILS, lines);
    if (!lines.contains(END)) {
      throw Refusal.in(
          jar.file(),
          "it is not installed, as Dawnsmith does not start with it: "
              + String.join(" ", lines).strip());
    } else if (!failures.isEmpty()) {
      throw Refusal.in(
          jar.file(), "it is not installed, as it cannot load: " + String.join("; ", failures));
    }
    return after(MISTAKE, lines);
  }

  /** In the other Dawnsmith: what became of the plugin of that id. */
  public static List<String> report(String id) {
    var lines = new ArrayList<>(List.of("")); // The plugin may have left a line unfinished.
    for (Plugin plugin : Dropins.plugins()) {
      if (plugin.jar().id().equals(id)) {
        for (Problem problem :
            plugin.state() == Plugin.State.FAILED
                ? List.of(Problem.error(plugin.cause()))
                : Dropins.audit(plugin)) {
          lines.add(
              (problem.isError() ? FAILS : MISTAKE) + problem.message().replaceAll("\\s+", " "));
        }
      }
    }
    lines.add(END);
    return lines;
  }

  private static List<String> outputOfTrial(PluginJar jar) {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    var builder = new ProcessBuilder(command(java, jar)).redirectErrorStream(true);
    builder.environment().put(PluginFolders.VARIABLE, jar.file().toAbsolutePath().toString());
    FrameworkCache.ofIde().ifPresent(FrameworkCache::beforeStart);
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      CompletableFuture.delayedExecutor(LONGEST_MINUTES, TimeUnit.MINUTES)
          .execute(process::destroyForcibly);
      try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
        List<String> lines = output.lines().toList();
        int code = process.onExit().join().exitValue();
        FrameworkCache.ofIde().ifPresent(cache -> cache.afterEnd(code));
        return lines;
      }
    } catch (IOException e) {
      throw Refusal.io(java, "start it", e);
    }
  }

  private static List<String> command(Path java, PluginJar jar) {
    var command =
        new ArrayList<>(List.of(java.toString(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> INHERITED.matcher(option).lookingAt())
        .forEach(command::add);
    command.addAll(List.of("-jar", System.getProperty("java.class.path"), "-nosplash"));
    command.addAll(List.of("-data", "@none", "-application", "org.dawnsmith.cli.application"));
    command.addAll(List.of("-install", System.getProperty("osgi.install.area")));
    command.addAll(List.of("-configuration", System.getProperty("osgi.configuration.area")));
    if (System.getProperty("osgi.dev") instanceof String classes) {
      command.addAll(List.of("-dev", classes));
    }
    command.addAll(List.of("plugin", ACTION, jar.id()));
    return command;
  }

  private static List<String> after(String prefix, List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()))
        .toList();
  }
}
