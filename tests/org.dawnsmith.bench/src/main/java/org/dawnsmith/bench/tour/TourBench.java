package org.dawnsmith.bench.tour;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * The large map in the real workbench: how long the UI thread is held, and what a copy or a
 * deletion costs the Outline. The product's IDE runs under Xvfb, with {@link Tour} as a plugin.
 */
public final class TourBench implements Benchmark {
  private static final String PLUGIN_XML =
      "<plugin><extension point='org.eclipse.ui.startup'><startup class='%s'/></extension></plugin>";

  @Override
  public String name() {
    return "tour";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    Properties found = tour(worlds);
    Function<String, Amount> time =
        key -> Amount.nanoseconds(Double.parseDouble(found.getProperty(key)));
    Function<String, Amount> rows = key -> Amount.count(Double.parseDouble(found.getProperty(key)));
    var ratios = new ArrayList<Ratio>();
    for (String tour : Tour.TOURS) {
      for (String stage : Tour.STAGES) {
        ratios.add(
            new Ratio(
                "%s: the longest event of %s / opening the map".formatted(tour, stage),
                time.apply(tour + stage),
                time.apply(tour + Tour.OPENING_TIME),
                Goal.faster(10)));
      }
    }
    String last = Tour.TOURS.getLast();
    for (String edit : Tour.EDITS) {
      ratios.add(
          new Ratio(
              "updating the Outline after %s / listing the map".formatted(edit),
              time.apply(last + edit + Tour.LISTING_TIME),
              time.apply(last + Tour.LISTING_TIME),
              Goal.none()));
      ratios.add(
          new Ratio(
              "rows of the Outline that %s makes or drops / objects that come or go"
                  .formatted(edit),
              rows.apply(last + edit + Tour.ROWS),
              rows.apply(last + edit + Tour.OBJECTS),
              Goal.within(1)));
    }
    return ratios;
  }

  private static Properties tour(Worlds worlds) throws Exception {
    Path home = worlds.scratch();
    Path results = home.resolve("results");
    writePlugin(
        Files.createDirectories(home.resolve("data/dawnsmith/dropins")).resolve("tour.jar"));
    var ide =
        new ProcessBuilder(
                "xvfb-run",
                "-a",
                "-s",
                "-screen 0 1600x1000x24",
                worlds.product().resolve("dawnsmith").toString(),
                "ide",
                worlds.project(Worlds.Size.LARGE).toString(),
                "--game",
                worlds.game(Worlds.Size.LARGE).toString())
            .redirectErrorStream(true)
            .redirectOutput(home.resolve("log").toFile());
    Map<String, String> environment = ide.environment();
    environment.keySet().removeIf(name -> name.startsWith("DAWNSMITH_"));
    for (String folder : List.of("config", "cache", "data")) {
      environment.put(
          "XDG_" + folder.toUpperCase(Locale.ROOT) + "_HOME", home.resolve(folder).toString());
    }
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put(Tour.RESULTS_VARIABLE, results.toString());
    if (ide.start().waitFor() != 0 || !Files.exists(results)) {
      throw new IOException("The tour failed: " + Files.readString(home.resolve("log")));
    }
    var found = new Properties();
    try (InputStream in = Files.newInputStream(results)) {
      found.load(in);
    }
    return found;
  }

  private static void writePlugin(Path jar) throws Exception {
    var manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.putValue("Manifest-Version", "1.0");
    headers.putValue("Bundle-ManifestVersion", "2");
    headers.putValue("Bundle-SymbolicName", "com.example.tour;singleton:=true");
    headers.putValue("Bundle-Version", "1.0.0");
    headers.putValue(
        "Require-Bundle",
        "org.eclipse.ui,org.eclipse.core.runtime,org.eclipse.core.resources,org.eclipse.e4.ui.model.workbench");
    headers.putValue("DynamicImport-Package", "org.dawnsmith.*");
    try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
      out.putNextEntry(new ZipEntry("plugin.xml"));
      out.write(PLUGIN_XML.formatted(Tour.class.getName()).getBytes(StandardCharsets.UTF_8));
      for (Path file :
          SafeFiles.list(Path.of(Tour.class.getResource("Tour.class").toURI()).getParent())) {
        out.putNextEntry(
            new ZipEntry(Tour.class.getPackageName().replace('.', '/') + "/" + file.getFileName()));
        Files.copy(file, out);
      }
    }
  }
}
