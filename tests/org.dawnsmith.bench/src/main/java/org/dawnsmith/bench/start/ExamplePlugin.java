package org.dawnsmith.bench.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.dawnsmith.bench.Worlds;

/** Builds the example plugin with the JDK's own tools, which is much quicker than Maven. */
final class ExamplePlugin {
  private static final String SOURCES = "releng/example-plugin/src/main";
  private static final Pattern IMPORT = Pattern.compile("import (?:static )?([a-z0-9.]+)\\.[A-Z]");

  private ExamplePlugin() {}

  static void write(Path folder, Worlds worlds) throws IOException {
    Path checkout = worlds.product();
    while (!Files.isDirectory(checkout.resolve(SOURCES))) {
      checkout = checkout.getParent();
    }
    Path classes = worlds.scratch();
    var javac =
        new ArrayList<Object>(
            List.of("-proc:none", "-d", classes, "-cp", System.getProperty("java.class.path")));
    var packages = new TreeSet<String>();
    try (Stream<Path> files = Files.walk(checkout.resolve(SOURCES).resolve("java"))) {
      for (Path source : files.filter(Files::isRegularFile).toList()) {
        javac.add(source);
        IMPORT
            .matcher(Files.readString(source))
            .results()
            .forEach(found -> packages.add(found.group(1)));
      }
    }
    run("javac", javac);
    Path manifest =
        Files.writeString(
            worlds.scratch().resolve("manifest"),
            """
            Bundle-ManifestVersion: 2
            Bundle-SymbolicName: com.example.waypoints;singleton:=true
            Bundle-Version: 1.0.0
            Import-Package: %s
            """
                .formatted(String.join(",\n ", packages)));
    Path jar = Files.createDirectories(folder).resolve("waypoints.jar");
    Path resources = checkout.resolve(SOURCES).resolve("resources");
    run("jar", List.of("cfm", jar, manifest, "-C", classes, ".", "-C", resources, "."));
  }

  /** A plugin whose only content is a component for declarative services. */
  static void writeWithComponent(Path folder, Worlds worlds) throws IOException {
    Path files = worlds.scratch();
    Files.writeString(
        files.resolve("component.xml"),
        "<component name='a' immediate='true'><implementation class='java.lang.Object'/></component>");
    Path manifest =
        Files.writeString(
            files.resolve("manifest"),
            """
            Bundle-ManifestVersion: 2
            Bundle-SymbolicName: com.example.component
            Service-Component: component.xml
            """);
    Path jar = Files.createDirectories(folder).resolve("component.jar");
    run("jar", List.of("cfm", jar, manifest, "-C", files, "component.xml"));
  }

  private static void run(String tool, List<Object> arguments) throws IOException {
    String[] words = arguments.stream().map(Object::toString).toArray(String[]::new);
    if (ToolProvider.findFirst(tool).orElseThrow().run(System.err, System.err, words) != 0) {
      throw new IOException(tool + " failed on the example plugin");
    }
  }
}
