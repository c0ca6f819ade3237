package org.dawnsmith.dropins.internal;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.ProductFolder;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;

/**
 * The {@code dropins} folders. What they hold is loaded at the next start.
 *
 * @param folders the one that takes new plugins, then any others; of two jars with one id, the
 *     first counts
 * @param uninstalled build folders and jars that load from where they are, in place of any
 *     installed version
 */
public record PluginFolders(List<Path> folders, List<Path> uninstalled) {
  /** The variable that lists the uninstalled plugins, as PATH lists folders. */
  static final String VARIABLE = "DAWNSMITH_PLUGINS";

  static final int LARGEST_JAR = 1 << 30;
  private static final long COPIES_KEPT_MILLIS = TimeUnit.DAYS.toMillis(7);

  /**
   * A plugin in the first folder.
   *
   * @param mistakes what its {@code plugin.xml} declares in vain
   */
  public record Installed(PluginJar jar, List<String> mistakes) {}

  /**
   * The user's own, which outlives updates and needs no right to write to the product; then the
   * product's.
   */
  public static PluginFolders standard() {
    return new PluginFolders(
        Stream.concat(Stream.of(UserFolders.data()), ProductFolder.find().stream())
            .map(parent -> parent.resolve("dropins"))
            .toList(),
        listedIn(System.getenv().getOrDefault(VARIABLE, "")));
  }

  /** Every plugin, as new or with the reason why it cannot load. */
  List<Plugin> scan() {
    List<Plugin> plugins = read(uninstalled);
    List<String> replaced = plugins.stream().map(plugin -> plugin.jar().id()).toList();
    read(jars()).stream()
        .filter(plugin -> !replaced.contains(plugin.jar().id()))
        .forEach(plugins::add);
    return plugins;
  }

  private static List<Plugin> read(List<Path> files) {
    var plugins = new ArrayList<Plugin>();
    var first = new HashMap<String, Path>();
    for (Path file : files) {
      try {
        PluginJar jar = PluginJar.read(file);
        plugins.add(
            first.putIfAbsent(jar.id(), file) instanceof Path other
                ? Plugin.failed(jar, file + ": " + other + " has the same id, and is used instead")
                : new Plugin(jar, Plugin.State.NEW));
      } catch (Refusal e) {
        plugins.add(Plugin.failed(PluginJar.unreadable(file), e.problem().message()));
      }
    }
    return plugins;
  }

  /**
   * What the folders hold now, and what has gone from them but is still loaded; by id.
   *
   * @param atStart what became of the jars that they held at the start
   */
  public List<Plugin> plugins(List<Plugin> atStart) {
    var plugins = new ArrayList<Plugin>();
    for (Plugin found : scan()) {
      plugins.add(
          atStart.stream()
              .filter(known -> known.jar().equals(found.jar()))
              .findFirst()
              .orElse(found));
    }
    for (Plugin known : atStart) {
      if (known.state() == Plugin.State.LOADED
          && plugins.stream().noneMatch(now -> now.jar().id().equals(known.jar().id()))) {
        plugins.add(new Plugin(known.jar(), Plugin.State.REMOVED));
      }
    }
    plugins.sort(Comparator.comparing(plugin -> plugin.jar().id()));
    return plugins;
  }

  /**
   * Copies a plugin into the first folder, in place of any other version of it there.
   *
   * @throws Refusal if it would not load; the folder is then as it was
   */
  public Installed install(Path file) {
    if (Files.isDirectory(file)) {
      throw Refusal.in(
          file,
          "only a jar can be installed; to run a build folder, name it in the variable "
              + VARIABLE);
    }
    PluginJar jar = PluginJar.read(file);
    jar.contributions();
    List<String> mistakes = PluginTrial.run(jar);
    Path folder = folders.getFirst();
    Path target = folder.resolve(jar.id() + ".jar");
    SafeFiles.LOCAL.replace(target, SafeFiles.read(file, LARGEST_JAR));
    filesOf(jar.id())
        .filter(other -> folder.equals(other.getParent()) && !other.equals(target))
        .forEach(SafeFiles.LOCAL::delete);
    return new Installed(PluginJar.read(target), mistakes);
  }

  /**
   * A copy of a jar for the framework to read in place. It never changes, so that processes can
   * share it, and outlives the jar, which may be replaced while one of them runs.
   */
  static Path copyForLoading(PluginJar jar, Path cache) {
    String prefix = "plugin-" + jar.id() + "@";
    Path copy = cache.resolve(prefix + Sha256.of(jar.stamp()).substring(0, 16) + ".jar");
    if (!Files.exists(copy)) {
      for (Path old : SafeFiles.list(cache)) {
        if (old.getFileName().toString().startsWith(prefix)
            && System.currentTimeMillis() - old.toFile().lastModified() > COPIES_KEPT_MILLIS) {
          SafeFiles.LOCAL.discard(old);
        }
      }
      try {
        SafeFiles.LOCAL.replace(copy, out -> SafeFiles.copy(jar.file(), out));
      } catch (Refusal e) {
        // On Windows, a process that has made and opened it meanwhile keeps it from being replaced.
        if (!Files.exists(copy)) {
          throw e;
        }
      }
    }
    return copy;
  }

  /** Deletes the jar that counts for an id, and answers where it was. */
  public Path remove(String id) {
    Path file =
        filesOf(id)
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        "No plugin " + id + " is installed; \"dawnsmith plugins\" lists the ids"));
    SafeFiles.LOCAL.delete(file);
    return file;
  }

  private Stream<Path> filesOf(String id) {
    return read(jars()).stream()
        .map(Plugin::jar)
        .filter(jar -> jar.id().equals(id))
        .map(PluginJar::file);
  }

  private List<Path> jars() {
    return folders.stream().flatMap(PluginFolders::jarsIn).toList();
  }

  /** The folder of a Maven project stands for its classes. */
  private static List<Path> listedIn(String variable) {
    var paths = new ArrayList<Path>();
    // A jar's own name may hold the separator.
    for (String item :
        new File(variable).exists()
            ? new String[] {variable}
            : variable.split(File.pathSeparator)) {
      if (!item.isBlank()) {
        Path path = Path.of(item).toAbsolutePath().normalize();
        paths.add(Files.exists(path.resolve("pom.xml")) ? path.resolve("target/classes") : path);
      }
    }
    return paths;
  }

  private static Stream<Path> jarsIn(Path folder) {
    return SafeFiles.list(folder).stream()
        .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"));
  }
}
