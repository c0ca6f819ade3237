package org.dawnsmith.bench.start;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * The least that runs an Equinox application: the framework and four bundles. It has every
 * advantage that Dawnsmith gives itself, and no optimising compiler: the same options, unsigned
 * classes and a class cache of its own.
 */
final class EmptyProduct {
  private static final String EQUINOX = "org.eclipse.equinox.";
  private static final String PLUGIN_XML =
      """
      <plugin>
        <extension id="application" point="org.eclipse.core.runtime.applications">
          <application><run class="%s"/></application>
        </extension>
      </plugin>
      """;

  private final Path dawnsmith;
  private final Path folder;
  private final User user;
  private final String classPath;

  EmptyProduct(Path dawnsmith, Path folder, User user) throws Exception {
    this.dawnsmith = dawnsmith;
    this.folder = folder;
    this.user = user;
    Files.createDirectories(folder.resolve("plugins"));
    classPath = unsigned(EQUINOX + "launcher") + File.pathSeparator + unsigned("org.eclipse.osgi");
    var bundles = new ArrayList<String>();
    for (String id : List.of("common", "registry", "app")) {
      bundles.add("reference:file:" + unsigned(EQUINOX + id).getFileName() + "@2:start");
    }
    bundles.add("reference:file:" + writeBundle(folder.resolve("plugins")).getFileName());
    Files.writeString(
        Files.createDirectories(folder.resolve("configuration")).resolve("config.ini"),
        "osgi.bundles=" + String.join(",", bundles));
    train();
  }

  private static Path writeBundle(Path parent) throws IOException {
    var manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.putValue("Manifest-Version", "1.0");
    headers.putValue("Bundle-ManifestVersion", "2");
    headers.putValue("Bundle-SymbolicName", "com.example.empty;singleton:=true");
    headers.putValue("Bundle-Version", "1.0.0");
    headers.putValue("Require-Bundle", EQUINOX + "app");
    String name = EmptyApplication.class.getName();
    String file = name.replace('.', '/') + ".class";
    Path jar = Files.createDirectories(parent).resolve("empty.jar");
    try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest);
        InputStream code = ClassLoader.getSystemResourceAsStream(file)) {
      out.putNextEntry(new ZipEntry("plugin.xml"));
      out.write(PLUGIN_XML.formatted(name).getBytes(StandardCharsets.UTF_8));
      out.putNextEntry(new ZipEntry(file));
      code.transferTo(out);
    }
    return jar;
  }

  void run() throws Exception {
    start("-XX:SharedArchiveFile=" + folder.resolve("classes.jsa"));
  }

  private void train() throws Exception {
    Path list = folder.resolve("classes");
    start("-Xshare:auto"); // The first start fills Equinox's own caches, with other classes.
    start("-XX:DumpLoadedClassList=" + list);
    // Java cannot read its own list if the path of a bundle has a space, as the checkout's may.
    String plugins = user.home().relativize(folder.resolve("plugins")) + File.separator;
    Files.writeString(
        list,
        Files.readString(list)
            .replaceAll(" source: .*[/\\\\]", Matcher.quoteReplacement(" source: " + plugins)));
    java(
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:+AOTClassLinking",
        "-Xshare:dump",
        "-XX:SharedClassListFile=" + list,
        "-XX:SharedArchiveFile=" + folder.resolve("classes.jsa"));
    // This start fails unless Java accepts the archive.
    start("-Xshare:on", "-XX:SharedArchiveFile=" + folder.resolve("classes.jsa"));
  }

  private void start(String... options) throws Exception {
    String application =
        "-Dosgi.frameworkParentClassloader=app org.eclipse.equinox.launcher.Main -nosplash -application com.example.empty.application -data @none";
    java(Stream.of(options, application.split(" ")).flatMap(Stream::of).toArray(String[]::new));
  }

  private void java(String... arguments) throws Exception {
    var command = new ArrayList<Object>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java"));
    command.add("@" + dawnsmith.resolve("dawnsmith.options"));
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+VerifySharedSpaces"));
    command.addAll(List.of("-cp", classPath));
    command.addAll(List.of(arguments));
    user.run(command.toArray());
  }

  private Path unsigned(String id) throws IOException {
    Path signed =
        SafeFiles.list(dawnsmith.resolve("plugins")).stream()
            .filter(jar -> jar.getFileName().toString().startsWith(id + "_"))
            .findFirst()
            .orElseThrow();
    Path copy = folder.resolve("plugins").resolve(signed.getFileName());
    try (var in = new JarFile(signed.toFile(), false)) {
      Manifest manifest = in.getManifest();
      manifest.getEntries().clear();
      try (var out = new JarOutputStream(Files.newOutputStream(copy), manifest)) {
        for (ZipEntry entry : Collections.list(in.entries())) {
          if (!entry.getName().matches("META-INF/[^/]*\\.(MF|SF|RSA)")) {
            out.putNextEntry(new ZipEntry(entry.getName()));
            in.getInputStream(entry).transferTo(out);
          }
        }
      }
    }
    return copy;
  }
}
