package org.dawnsmith.dropins.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.ProductFolder;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;

/**
 * The {@code dropins} folders. What they hold is loaded at the next start.
 *
 * @param folders the one that takes new plugins, then any others; of two jars with one id, the
 *     first counts
 */
public record PluginFolders(List<Path> folders) {
  private static final int LARGEST_JAR = 1 << 30;

  /**
   * The user's own, which outlives updates and needs no right to write to the product; then the
   * product's.
   */
  public static PluginFolders standard() {
    return of(ProductFolder.find());
  }

  /** As {@link #standard}, before the framework has started and can tell where the product is. */
  public static PluginFolders of(Optional<Path> product) {
    return new PluginFolders(
        Stream.concat(Stream.of(UserFolders.data()), product.stream())
            .map(parent -> parent.resolve("dropins"))
            .toList());
  }

  /** Whether it is certain that they hold no jar. */
  public boolean areEmpty() {
    try {
      return folders.stream().flatMap(PluginFolders::jarsIn).findAny().isEmpty();
    } catch (Refusal unreadable) {
      return false;
    }
  }

  /** Every jar, as new or with the reason why it cannot load. */
  List<Plugin> scan() {
    var plugins = new ArrayList<Plugin>();
    var first = new HashMap<String, Path>();
    for (Path file : folders.stream().flatMap(PluginFolders::jarsIn).toList()) {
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

  /** Copies a plugin into the first folder, in place of any other version of it there. */
  public PluginJar install(Path file) {
    PluginJar jar = PluginJar.read(file);
    jar.contributions();
    Path folder = folders.getFirst();
    Path target = folder.resolve(jar.id() + ".jar");
    SafeFiles.LOCAL.replace(target, SafeFiles.read(file, LARGEST_JAR));
    filesOf(jar.id())
        .filter(other -> folder.equals(other.getParent()) && !other.equals(target))
        .forEach(SafeFiles.LOCAL::delete);
    return PluginJar.read(target);
  }

  /** Deletes the jar that counts for an id, and answers where it was. */
  public Path remove(String id) {
    Path file =
        filesOf(id)
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        "No plugin " + id + " is installed; the plugins command lists the ids"));
    SafeFiles.LOCAL.delete(file);
    return file;
  }

  private Stream<Path> filesOf(String id) {
    return scan().stream().map(Plugin::jar).filter(jar -> jar.id().equals(id)).map(PluginJar::file);
  }

  private static Stream<Path> jarsIn(Path folder) {
    return SafeFiles.list(folder).stream()
        .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"));
  }
}
