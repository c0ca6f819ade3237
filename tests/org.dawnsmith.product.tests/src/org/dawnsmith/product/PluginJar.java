package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.dawnsmith.fixtures.Folders;

/** Builds a plugin with the JDK and the API's jar alone, which is much quicker than Maven. */
final class PluginJar {
  private PluginJar() {}

  /**
   * @param headers the manifest's lines that say what the plugin needs
   */
  static void build(Path jar, String id, String headers, String pluginXml, List<Path> sources) {
    Path classes = jar.resolveSibling(id + "-classes");
    var javac =
        new ArrayList<Object>(
            List.of("-cp", Product.FOLDER.resolve("sdk/dawnsmith-api.jar"), "-d", classes));
    javac.addAll(sources);
    run("javac", javac);
    Folders.write(classes.resolve("plugin.xml"), pluginXml);
    String identity =
        "Bundle-ManifestVersion: 2\nBundle-SymbolicName: %s;singleton:=true\nBundle-Version: 1.0.0\n";
    Path manifest = Folders.write(jar.resolveSibling(id + ".mf"), identity.formatted(id) + headers);
    run("jar", List.of("cfm", jar, manifest, "-C", classes, "."));
  }

  private static void run(String tool, List<Object> arguments) {
    String[] words = arguments.stream().map(Object::toString).toArray(String[]::new);
    assertEquals(0, ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words));
  }
}
