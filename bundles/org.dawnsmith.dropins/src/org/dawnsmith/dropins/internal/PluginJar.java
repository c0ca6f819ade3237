package org.dawnsmith.dropins.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.SafeFiles;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/**
 * A jar that says it is a bundle, or the build folder of one.
 *
 * @param stamp changes whenever the file does
 */
public record PluginJar(Path file, String id, String name, String version, String stamp) {
  /** What a plugin's id looks like. */
  private static final Pattern ID = Pattern.compile("[\\w-]+(\\.[\\w-]+)+");

  private static final Pattern SINGLETON = Pattern.compile(";\\s*singleton\\s*:=\\s*\"?true");
  private static final int LARGEST_ENTRY = 16 << 20;
  private static final String PLUGIN_XML = "plugin.xml";

  /** The files of a folder that Equinox keeps in its caches. It reads all others in place. */
  private static final List<String> DECLARING =
      List.of(
          JarFile.MANIFEST_NAME,
          PLUGIN_XML,
          "fragment.xml",
          "plugin.properties",
          "OSGI-INF/l10n/bundle.properties");

  /**
   * @throws Refusal if the file's manifest is not a plugin's
   */
  public static PluginJar read(Path file) {
    String stamp = stampOf(file);
    Attributes headers = headersOf(file);
    String symbolicName = header(headers, "Bundle-SymbolicName", "");
    String id = symbolicName.split(";", -1)[0].strip();
    if (!isOwnId(id)) {
      throw Refusal.in(
          file,
          "a plugin's manifest needs a Bundle-SymbolicName of your own, such as com.example.waypoints");
    } else if (entry(file, PLUGIN_XML).isPresent() && !SINGLETON.matcher(symbolicName).find()) {
      throw Refusal.in(
          file, "its plugin.xml would be ignored; add ;singleton:=true to its Bundle-SymbolicName");
    }
    return new PluginJar(
        file,
        id,
        header(headers, "Bundle-Name", id),
        header(headers, "Bundle-Version", "0.0.0"),
        stamp);
  }

  /** Stands for a file that {@link #read} refuses, under the id that its name suggests. */
  static PluginJar unreadable(Path file) {
    String name = String.valueOf(file.getFileName());
    return new PluginJar(file, name.replaceFirst("(?i)\\.jar$", ""), name, "", stampOf(file));
  }

  /** Whether a third party may give a bundle this id. */
  static boolean isOwnId(String id) {
    return ID.matcher(id).matches()
        && Stream.of(Contribution.BUILT_IN, "org.eclipse.").noneMatch((id + ".")::startsWith);
  }

  /**
   * What its {@code plugin.xml} declares, such as "rule com.example.Tidy".
   *
   * @throws Refusal if that is malformed
   */
  public List<String> contributions() {
    var declared = new ArrayList<String>();
    for (Element extension : declarations()) {
      if (extension.getTagName().equals("extension")) {
        for (Element element : Xml.children(extension)) {
          declared.add((element.getTagName() + " " + element.getAttribute("id")).strip());
        }
      }
    }
    return declared;
  }

  /** The elements in the root of its {@code plugin.xml}. */
  List<Element> declarations() {
    Optional<byte[]> xml = entry(file, PLUGIN_XML);
    if (xml.isEmpty()) {
      return List.of();
    }
    try {
      Element root = Xml.parse(new ByteArrayInputStream(xml.get()));
      if (!List.of("plugin", "fragment").contains(root.getTagName())) {
        // The registry would pass over all of it.
        throw Refusal.in(
            file, "its plugin.xml must start with <plugin>, not <" + root.getTagName() + ">");
      }
      return Xml.children(root);
    } catch (IOException | SAXException e) {
      String line = e instanceof SAXParseException at ? " at line " + at.getLineNumber() : "";
      throw Refusal.in(file, "its plugin.xml is malformed" + line + ": " + e.getMessage());
    }
  }

  private static Attributes headersOf(Path file) {
    Optional<byte[]> manifest = entry(file, JarFile.MANIFEST_NAME);
    if (manifest.isEmpty() && Files.isDirectory(file)) {
      throw Refusal.in(
          file,
          "it has no "
              + JarFile.MANIFEST_NAME
              + "; \"mvn process-classes\" writes one in target/classes");
    }
    try {
      return new Manifest(new ByteArrayInputStream(manifest.orElse(new byte[0])))
          .getMainAttributes();
    } catch (IOException e) {
      throw Refusal.io(file, "read its manifest", e);
    }
  }

  private static Optional<byte[]> entry(Path file, String name) {
    if (Files.isDirectory(file)) {
      return Optional.of(file.resolve(name))
          .filter(Files::exists)
          .map(found -> SafeFiles.read(found, LARGEST_ENTRY));
    }
    try (var jar = new JarFile(file.toFile(), false)) {
      ZipEntry entry = jar.getEntry(name);
      return entry == null
          ? Optional.empty()
          : Optional.of(jar.getInputStream(entry).readNBytes(LARGEST_ENTRY));
    } catch (IOException e) {
      throw Refusal.io(file, "read it as a jar", e);
    }
  }

  private static String header(Attributes headers, String name, String absent) {
    return Objects.requireNonNullElse(headers.getValue(name), absent).strip();
  }

  /** Time and size would not do, as tools can keep both. */
  private static String stampOf(Path file) {
    var sum = new CRC32C();
    try {
      if (Files.isDirectory(file)) {
        DECLARING.forEach(name -> entry(file, name).ifPresent(sum::update));
        return file + "@" + sum.getValue();
      }
      try (var in = new CheckedInputStream(Files.newInputStream(file), sum)) {
        in.transferTo(OutputStream.nullOutputStream());
      }
    } catch (IOException | Refusal e) {
      // Reading its manifest says why.
    }
    return file + "@" + file.toFile().lastModified() + "+" + sum.getValue();
  }
}
