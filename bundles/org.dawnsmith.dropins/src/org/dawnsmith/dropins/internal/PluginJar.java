package org.dawnsmith.dropins.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;

/** A jar that says it is a bundle. */
public record PluginJar(Path file, String id, String version) {
  private static final Pattern ID = Pattern.compile("[\\w-]+(\\.[\\w-]+)+");
  private static final Pattern SINGLETON = Pattern.compile(";\\s*singleton\\s*:=\\s*\"?true");

  /**
   * @throws Refusal if the file could not work as a plugin
   */
  public static PluginJar read(Path file) {
    try (var jar = new JarFile(file.toFile())) {
      Attributes headers =
          Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new).getMainAttributes();
      String name = Objects.requireNonNullElse(headers.getValue("Bundle-SymbolicName"), "");
      String id = name.split(";", -1)[0].strip();
      if (!ID.matcher(id).matches()
          || id.startsWith("org.dawnsmith.")
          || id.startsWith("org.eclipse.")) {
        throw Refusal.in(
            file,
            "a plugin's manifest needs a Bundle-SymbolicName of your own, such as com.example.waypoints");
      } else if (jar.getEntry("plugin.xml") != null && !SINGLETON.matcher(name).find()) {
        throw Refusal.in(
            file,
            "its plugin.xml would be ignored; add ;singleton:=true to its Bundle-SymbolicName");
      }
      return new PluginJar(
          file,
          id,
          Objects.requireNonNullElse(headers.getValue("Bundle-Version"), "0.0.0").strip());
    } catch (IOException e) {
      throw Refusal.io(file, "read it as a jar", e);
    }
  }
}
