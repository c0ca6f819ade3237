package org.dawnsmith.dropins.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;

/** A {@code dropins} folder. What it holds is loaded at the next start. */
public record PluginFolder(Path path) {
  private static final int LARGEST_JAR = 1 << 30;

  /** The user's own, which outlives updates of the product and needs no right to write to it. */
  public static PluginFolder ofUser() {
    return new PluginFolder(UserFolders.data().resolve("dropins"));
  }

  public List<Path> jars() {
    return SafeFiles.list(path).stream()
        .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
        .toList();
  }

  /** Copies a plugin in, in place of any other version of it. */
  public PluginJar install(Path jar) {
    PluginJar plugin = PluginJar.read(jar);
    Path target = path.resolve(plugin.id() + ".jar");
    SafeFiles.LOCAL.replace(target, SafeFiles.read(jar, LARGEST_JAR));
    jarsOf(plugin.id()).stream()
        .filter(other -> !other.equals(target))
        .forEach(SafeFiles.LOCAL::delete);
    return new PluginJar(target, plugin.id(), plugin.version());
  }

  public void remove(String id) {
    List<Path> jars = jarsOf(id);
    if (jars.isEmpty()) {
      throw Refusal.in(path, "it holds no plugin " + id);
    }
    jars.forEach(SafeFiles.LOCAL::delete);
  }

  private List<Path> jarsOf(String id) {
    return jars().stream().filter(jar -> holds(jar, id)).toList();
  }

  private static boolean holds(Path jar, String id) {
    try {
      return PluginJar.read(jar).id().equals(id);
    } catch (Refusal damaged) {
      return jar.endsWith(id + ".jar");
    }
  }
}
