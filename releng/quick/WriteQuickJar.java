import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Writes a product's {@code quick.jar}, the class path of the commands that start without OSGi.
 * Arguments: the folder of each product. A product's plugins must be on this program's class path.
 */
public final class WriteQuickJar {
  private static final String MAIN = "org.dawnsmith.cli.internal.start.QuickStart";
  private static final String CONTRIBUTIONS = "contributions";

  /** On the class path without what they require, which only other commands use. */
  private static final List<String> ALONE =
      List.of("org.dawnsmith.cli", "org.dawnsmith.sample", "org.eclipse.equinox.launcher");

  /** On the class path with all that they require. */
  private static final List<String> WITH_NEEDS =
      List.of(
          "org.dawnsmith.authoring",
          "org.dawnsmith.dropins",
          "org.dawnsmith.editing",
          "org.dawnsmith.layouts",
          "org.dawnsmith.props",
          "org.dawnsmith.rules");

  /**
   * Libraries that every start loads, but that Java's class cache leaves out because their jars are
   * signed or their classes older than Java 6. The jar holds copies that it takes.
   */
  private static final List<String> COPIED =
      List.of(
          "org.eclipse.osgi",
          "org.eclipse.equinox.common",
          "org.eclipse.equinox.registry",
          "org.joml",
          "picocli");

  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final Path product;
  private final SortedMap<String, Bundle> bundles = new TreeMap<>();

  private record Bundle(Path jar, Attributes headers) {
    /** The names in a header, without those of optional clauses. */
    List<String> names(String header) {
      String text = headers.getValue(header);
      return Stream.ofNullable(text)
          .flatMap(
              all ->
                  Stream.of(
                      all.replaceAll("\"optional\"", "optional")
                          .replaceAll("\"[^\"]*\"", "")
                          .split(",")))
          .filter(clause -> !clause.contains(":=optional"))
          .map(clause -> clause.split(";")[0].strip())
          .toList();
    }
  }

  private WriteQuickJar(Path product) throws IOException {
    this.product = product;
    try (Stream<Path> files = Files.list(product.resolve("plugins"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        try (var jar = new JarFile(file.toFile(), false)) {
          var bundle = new Bundle(file, jar.getManifest().getMainAttributes());
          bundles.put(bundle.names("Bundle-SymbolicName").getFirst(), bundle);
        }
      }
    }
  }

  public static void main(String[] args) throws IOException, URISyntaxException {
    for (String product : args) {
      new WriteQuickJar(Path.of(product)).write();
    }
  }

  private void write() throws IOException, URISyntaxException {
    var needed = new TreeSet<>(WITH_NEEDS);
    WITH_NEEDS.forEach(id -> addNeedsOf(id, needed));
    needed.addAll(ALONE);
    SortedMap<String, byte[]> files = copies();
    files.put(CONTRIBUTIONS, contributions(needed));
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, MAIN);
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classPath(needed));
    try (var zip = new ZipOutputStream(Files.newOutputStream(product.resolve("quick.jar")))) {
      zip.putNextEntry(entry(JarFile.MANIFEST_NAME));
      manifest.write(zip);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(entry(file.getKey()));
        zip.write(file.getValue());
      }
    }
  }

  private String classPath(Set<String> needed) throws URISyntaxException {
    var links = new ArrayList<String>();
    for (String id : needed) {
      if (!COPIED.contains(id)) {
        links.add(
            new URI(null, null, "plugins/" + bundles.get(id).jar().getFileName(), null)
                .toASCIIString());
      }
    }
    return String.join(" ", links);
  }

  /** The id and the plugin.xml of each of our bundles that has one, each followed by a NUL. */
  private byte[] contributions(Set<String> needed) throws IOException {
    var all = new ByteArrayOutputStream();
    for (String id : needed) {
      try (var zip = new ZipFile(bundles.get(id).jar().toFile())) {
        if (id.startsWith("org.dawnsmith.") && zip.getEntry("plugin.xml") instanceof ZipEntry xml) {
          all.write((id + "\0").getBytes(StandardCharsets.UTF_8));
          zip.getInputStream(xml).transferTo(all);
          all.write(0);
        }
      }
    }
    return all.toByteArray();
  }

  private void addNeedsOf(String id, Set<String> needed) {
    List<String> required = bundles.get(id).names("Require-Bundle");
    List<String> imported = bundles.get(id).names("Import-Package");
    bundles.forEach(
        (other, bundle) -> {
          if ((required.contains(other)
                  || !Collections.disjoint(imported, bundle.names("Export-Package")))
              && needed.add(other)) {
            addNeedsOf(other, needed);
          }
        });
  }

  private SortedMap<String, byte[]> copies() throws IOException {
    var files = new TreeMap<String, byte[]>();
    for (String id : COPIED) {
      try (var zip = new ZipFile(bundles.get(id).jar().toFile())) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          String name = entry.getName();
          if (name.matches("(org|picocli)/.*[^/]")) {
            try (InputStream in = zip.getInputStream(entry)) {
              files.put(
                  name,
                  name.endsWith(".class") ? withFrames(in.readAllBytes()) : in.readAllBytes());
            }
          }
        }
      }
    }
    return files;
  }

  /**
   * An old class as one of Java 7: the same code, with the frames that the quick verifier needs.
   */
  private static byte[] withFrames(byte[] bytes) {
    var reader = new ClassReader(bytes);
    if (reader.readUnsignedShort(6) >= Opcodes.V1_6) {
      return bytes;
    }
    var writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public void visit(
              int version,
              int access,
              String name,
              String signature,
              String parent,
              String[] interfaces) {
            super.visit(Opcodes.V1_7, access, name, signature, parent, interfaces);
          }
        },
        0);
    return writer.toByteArray();
  }

  private static ZipEntry entry(String name) {
    var entry = new ZipEntry(name);
    entry.setTimeLocal(FIXED_TIME);
    return entry;
  }
}
