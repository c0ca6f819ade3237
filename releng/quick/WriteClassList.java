import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Adds to each product's {@code quick.jar} the list of the classes for its class cache: those that
 * {@code Rehearsal} loads. Arguments: the checkout, then the folder of each product; the first one
 * runs.
 */
public final class WriteClassList {
  private static final String PLUGIN_MANIFEST =
      """
      Bundle-ManifestVersion: 2
      Bundle-SymbolicName: com.example.rehearsal;singleton:=true
      Import-Package: org.dawnsmith.core;version="[1,2)",org.dawnsmith.model
      Require-Capability: osgi.ee;filter:="(&(osgi.ee=JavaSE)(version=21))"
      """;
  private static final String PLUGIN_XML =
      """
      <plugin><extension point="org.dawnsmith.model.validators">
        <validator id="com.example.Rehearsal" class="Rehearsal"/>
      </extension></plugin>
      """;

  private final Path work = Files.createTempDirectory("rehearsal");

  private WriteClassList() throws IOException {}

  public static void main(String[] args) throws IOException, InterruptedException {
    var writer = new WriteClassList();
    List<String> classes = writer.rehearse(Path.of(args[0]), Path.of(args[1]).toAbsolutePath());
    for (String product : List.of(args).subList(1, args.length)) {
      try (FileSystem jar = FileSystems.newFileSystem(Path.of(product, "quick.jar"))) {
        Files.setLastModifiedTime(
            Files.write(jar.getPath("product/classes"), classes),
            Files.getLastModifiedTime(jar.getPath("product/build")));
      }
    }
  }

  private List<String> rehearse(Path checkout, Path product)
      throws IOException, InterruptedException {
    String jar = product.resolve("quick.jar").toString();
    String options = "@" + product.resolve("dawnsmith.options");
    try {
      Files.createDirectories(work.resolve("plugin/META-INF"));
      Files.writeString(work.resolve("plugin/META-INF/MANIFEST.MF"), PLUGIN_MANIFEST);
      Files.writeString(work.resolve("plugin/plugin.xml"), PLUGIN_XML);
      String source = checkout.resolve("releng/quick/Rehearsal.java").toAbsolutePath().toString();
      if (ToolProvider.findFirst("javac")
              .orElseThrow()
              .run(
                  System.out,
                  System.err,
                  "-proc:none",
                  "-nowarn",
                  "-cp",
                  jar,
                  "-d",
                  work.resolve("plugin").toString(),
                  source)
          != 0) {
        throw new IOException(source + " does not compile");
      }
      String state = "-Ddawnsmith.state=" + work.resolve("caches/first");
      // This also fills Equinox's caches, so that the rehearsal starts as most commands do.
      java(work, options, state, "-jar", jar, "sample", "sample");
      java(
          work.resolve("sample/project"),
          options,
          "-XX:DumpLoadedClassList=../../classes",
          state,
          "-cp",
          jar + File.pathSeparator + "../../plugin",
          "Rehearsal",
          jar);
      return Files.readAllLines(work.resolve("classes")).stream()
          .filter(line -> !line.contains("Rehearsal") && !line.contains(" source: "))
          .toList();
    } finally {
      try (Stream<Path> files = Files.walk(work)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  private void java(Path folder, String... arguments) throws IOException, InterruptedException {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:TieredStopAtLevel=1");
    command.addAll(List.of(arguments));
    var builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(work.resolve("log").toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("DAWNSMITH_"));
    for (String name :
        List.of("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "APPDATA", "LOCALAPPDATA")) {
      builder.environment().put(name, work.resolve(name).toString());
    }
    builder.environment().put("DAWNSMITH_PLUGINS", work.resolve("plugin").toString());
    if (builder.start().waitFor() != 0) {
      throw new IOException("The rehearsal failed:\n" + Files.readString(work.resolve("log")));
    }
  }
}
