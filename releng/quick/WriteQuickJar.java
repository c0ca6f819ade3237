import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.eclipse.osgi.util.ManifestElement;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.osgi.framework.BundleException;

/**
 * Writes a product's {@code quick.jar}: the class path of its commands, and what they must know of
 * the product without Equinox. Arguments: the folder of each product. A product's plugins must be
 * on this program's class path.
 */
public final class WriteQuickJar {
  private static final String MAIN = "org.dawnsmith.cli.internal.start.QuickStart";
  private static final String OURS = "org.dawnsmith.";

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
  private final Map<String, String> exporters = new TreeMap<>();
  private final SortedMap<String, byte[]> files = new TreeMap<>();

  private record Bundle(Path jar, Attributes headers) {
    List<ManifestElement> clauses(String header) {
      try {
        return Stream.ofNullable(ManifestElement.parseHeader(header, headers.getValue(header)))
            .flatMap(Stream::of)
            .toList();
      } catch (BundleException e) {
        throw new IllegalStateException(jar.toString(), e);
      }
    }

    /** The names in a header, without those of optional clauses. */
    List<String> names(String header) {
      return clauses(header).stream()
          .filter(clause -> !"optional".equals(clause.getDirective("resolution")))
          .flatMap(clause -> Stream.of(clause.getValueComponents()))
          .toList();
    }

    /** The files whose whole names match. */
    SortedMap<String, byte[]> read(String pattern) throws IOException {
      var found = new TreeMap<String, byte[]>();
      Predicate<String> isWanted = Pattern.compile(pattern).asMatchPredicate();
      try (var zip = new ZipFile(jar.toFile())) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          if (isWanted.test(entry.getName())) {
            found.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
          }
        }
      }
      return found;
    }
  }

  private WriteQuickJar(Path product) throws IOException {
    this.product = product;
    try (Stream<Path> all = Files.list(product.resolve("plugins"))) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        try (var jar = new JarFile(file.toFile(), false)) {
          var bundle = new Bundle(file, jar.getManifest().getMainAttributes());
          bundles.put(bundle.names("Bundle-SymbolicName").getFirst(), bundle);
        }
      }
    }
    bundles.forEach(
        (id, bundle) -> bundle.names("Export-Package").forEach(name -> exporters.put(name, id)));
  }

  public static void main(String[] args) throws Exception {
    for (String product : args) {
      new WriteQuickJar(Path.of(product)).write();
    }
  }

  private void write() throws Exception {
    // Ours come first, since Java opens the jars in order until it finds a class that is not
    // cached.
    var needed =
        new TreeSet<>(
            Comparator.comparing((String id) -> !id.startsWith(OURS)).thenComparing(id -> id));
    for (String id : bundles.keySet()) {
      if (id.startsWith(OURS) && !id.matches(".*\\.(ui|testkit)(\\..*)?")) {
        addWithNeeds(id, needed);
      }
    }
    needed.remove("org.eclipse.equinox.app"); // No command runs as an application.
    for (String id : COPIED) {
      bundles
          .get(id)
          .read("(org|picocli)/.*[^/]")
          .forEach(
              (name, bytes) ->
                  files.put(name, name.endsWith(".class") ? withFrames(bytes) : bytes));
    }
    describe(needed);
    unpackNatives();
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
        links.add(new URI(null, null, fileOf(id), null).toASCIIString());
      }
    }
    return String.join(" ", links);
  }

  private void addWithNeeds(String id, Set<String> needed) {
    if (needed.add(id)) {
      var needs = new ArrayList<>(bundles.get(id).names("Require-Bundle"));
      needs.addAll(fragmentsOf(id));
      needs.addAll(bundles.get(id).names("Fragment-Host"));
      bundles.get(id).names("Import-Package").stream()
          .map(exporters::get)
          .filter(Objects::nonNull)
          .forEach(needs::add);
      needs.forEach(other -> addWithNeeds(other, needed));
    }
  }

  private List<String> fragmentsOf(String host) {
    return bundles.keySet().stream()
        .filter(id -> bundles.get(id).names("Fragment-Host").contains(host))
        .toList();
  }

  private void describe(Set<String> needed) throws IOException {
    var config = new Properties();
    config.load(new StringReader(Files.readString(product.resolve("configuration/config.ini"))));
    describe("build", config.getProperty("eclipse.buildId"));
    describe("launcher", fileOf("org.eclipse.equinox.launcher"));
    describe("framework", fileOf("org.eclipse.osgi"));
    describe("classPath", String.join("\n", needed));
    // Each of our bundles' id and plugin.xml, each followed by a NUL.
    var contributions = new StringBuilder();
    for (String id : needed.stream().filter(name -> name.startsWith(OURS)).toList()) {
      for (byte[] xml : bundles.get(id).read("plugin\\.xml").values()) {
        contributions.append(id + '\0' + new String(xml, StandardCharsets.UTF_8) + '\0');
      }
    }
    describe("contributions", contributions.toString());
  }

  private void describe(String name, String text) {
    files.put("product/" + name, text.getBytes(StandardCharsets.UTF_8));
  }

  private String fileOf(String id) {
    return "plugins/" + bundles.get(id).jar().getFileName();
  }

  /** Outside Equinox, SWT would unpack them into the user's home folder. */
  private void unpackNatives() throws IOException {
    Path natives = Files.createDirectories(product.resolve("natives"));
    for (String fragment : fragmentsOf("org.eclipse.swt")) {
      for (var library : bundles.get(fragment).read("[^/]*\\.(so|dll)").entrySet()) {
        Files.write(natives.resolve(library.getKey()), library.getValue());
      }
    }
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
