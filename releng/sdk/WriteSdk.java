import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes a product's {@code sdk} folder, which gives a plugin's build names that do not change with
 * each version. Arguments: the checkout, then the folder of each product.
 */
public final class WriteSdk {
  private static final String OURS = "org.dawnsmith.";

  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final Path checkout;
  private final Path sdk;
  private final List<String> exports = new ArrayList<>();
  private final SortedMap<String, byte[]> classes = new TreeMap<>();
  private final SortedMap<String, byte[]> sources = new TreeMap<>();

  private WriteSdk(Path checkout, Path sdk) {
    this.checkout = checkout;
    this.sdk = sdk;
  }

  public static void main(String[] args) throws IOException, URISyntaxException {
    for (String product : List.of(args).subList(1, args.length)) {
      new WriteSdk(Path.of(args[0]), Path.of(product, "sdk"))
          .write(list(Path.of(product, "plugins")));
    }
  }

  private void write(List<Path> bundles) throws IOException, URISyntaxException {
    Files.createDirectories(sdk.resolve("schema"));
    var all = new ArrayList<String>();
    var libraries = new ArrayList<String>();
    for (Path bundle : bundles) {
      String name = bundle.getFileName().toString();
      String link =
          new URI(null, null, "../plugins/" + name + (Files.isDirectory(bundle) ? "/" : ""), null)
              .toASCIIString();
      all.add(link);
      if (name.startsWith(OURS) && name.endsWith(".jar")) {
        takeApi(bundle, checkout.resolve("bundles").resolve(name.substring(0, name.indexOf('_'))));
      } else {
        libraries.add(link);
      }
    }
    // From the exports, bnd gives a plugin's imports their version ranges.
    jar(
        "dawnsmith-api.jar",
        Map.of(
            "Export-Package", String.join(",", exports), "Class-Path", String.join(" ", libraries)),
        classes);
    jar("dawnsmith-api-sources.jar", Map.of(), sources);
    jar("dawnsmith-runtime.jar", Map.of("Class-Path", String.join(" ", all)), new TreeMap<>());
  }

  private void takeApi(Path bundle, Path project) throws IOException {
    for (Path schema : list(project.resolve("schema"))) {
      Files.write(sdk.resolve("schema").resolve(schema.getFileName()), Files.readAllBytes(schema));
    }
    try (var jar = new JarFile(bundle.toFile())) {
      Object header =
          jar.getManifest()
              .getMainAttributes()
              .getOrDefault(new Attributes.Name("Export-Package"), "");
      // At each comma outside quotes.
      for (String export : header.toString().split(",(?=([^\"]*\"[^\"]*\")*[^\"]*$)")) {
        if (export.contains(";version=") && !export.contains(";x-friends:=")) {
          exports.add(export.strip());
          takePackage(export.split(";")[0].strip().replace('.', '/') + "/", jar, project);
        }
      }
    }
  }

  private void takePackage(String folder, JarFile jar, Path project) throws IOException {
    for (JarEntry entry : Collections.list(jar.entries())) {
      // package-info holds only null annotations, whose classes the product does not have.
      if (entry.getName().matches(folder + "[^/-]+\\.class")) {
        try (InputStream in = jar.getInputStream(entry)) {
          classes.put(entry.getName(), in.readAllBytes());
        }
      }
    }
    for (String root : List.of("src", "target/src-gen")) {
      for (Path source : list(project.resolve(root).resolve(folder))) {
        if (source.toString().endsWith(".java")) {
          sources.put(folder + source.getFileName(), Files.readAllBytes(source));
        }
      }
    }
  }

  private void jar(String name, Map<String, String> headers, SortedMap<String, byte[]> files)
      throws IOException {
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    new TreeMap<>(headers).forEach(manifest.getMainAttributes()::putValue);
    try (var zip = new ZipOutputStream(Files.newOutputStream(sdk.resolve(name)))) {
      zip.putNextEntry(entry(JarFile.MANIFEST_NAME));
      manifest.write(zip);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(entry(file.getKey()));
        zip.write(file.getValue());
      }
    }
  }

  private static ZipEntry entry(String name) {
    var entry = new ZipEntry(name);
    entry.setTimeLocal(FIXED_TIME);
    return entry;
  }

  private static List<Path> list(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }
}
