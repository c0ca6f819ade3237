package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.dawnsmith.fixtures.Folders;

/** Builds a plugin against the product's SDK, with the JDK's own tools. */
record PluginSources(Path folder, String id) {
  PluginSources(Path folder) {
    this(folder, "com.example.p");
  }

  Path classes() {
    return folder.resolve("classes");
  }

  /** Compiles source texts, by the names of their classes. */
  PluginSources compile(Map<String, String> sources) {
    var arguments =
        new ArrayList<Object>(
            List.of(
                "-proc:none",
                "--release",
                21,
                "-d",
                classes(),
                "-cp",
                Product.FOLDER.resolve("sdk/dawnsmith-api.jar")));
    sources.forEach(
        (name, text) -> arguments.add(Folders.write(folder.resolve(name + ".java"), text)));
    run("javac", arguments);
    return this;
  }

  /** Writes the manifest, with more lines, and the content of its plugin.xml. */
  PluginSources declare(String headers, String extensions) {
    Folders.write(
        manifest(),
        "Manifest-Version: 1.0\nBundle-ManifestVersion: 2\nBundle-SymbolicName: "
            + id
            + ";singleton:=true\n"
            + headers);
    Folders.write(classes().resolve("plugin.xml"), "<plugin>" + extensions + "</plugin>");
    return this;
  }

  Path jar() {
    Path jar = folder.resolve("plugin.jar");
    run("jar", List.of("cfm", jar, manifest(), "-C", classes(), "."));
    return jar;
  }

  private Path manifest() {
    return classes().resolve("META-INF/MANIFEST.MF");
  }

  private static void run(String tool, List<Object> arguments) {
    var output = new StringWriter();
    var writer = new PrintWriter(output, true);
    int code =
        ToolProvider.findFirst(tool)
            .orElseThrow()
            .run(writer, writer, arguments.stream().map(Object::toString).toArray(String[]::new));
    assertEquals(0, code, output.toString());
  }
}
