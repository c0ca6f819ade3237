package org.dawnsmith.dropins.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A jar that says it is a bundle.
 *
 * @param stamp changes whenever the file does
 */
public record PluginJar(Path file, String id, String name, String version, String stamp) {
  /** What a plugin's id looks like. */
  private static final Pattern ID = Pattern.compile("[\\w-]+(\\.[\\w-]+)+");

  private static final Pattern SINGLETON = Pattern.compile(";\\s*singleton\\s*:=\\s*\"?true");
  private static final String PLUGIN_XML = "plugin.xml";

  /**
   * @throws Refusal if the file's manifest is not a plugin's
   */
  public static PluginJar read(Path file) {
    try (var jar = new JarFile(file.toFile())) {
      Attributes headers =
          Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new).getMainAttributes();
      String symbolicName = header(headers, "Bundle-SymbolicName", "");
      String id = symbolicName.split(";", -1)[0].strip();
      if (!isOwnId(id)) {
        throw Refusal.in(
            file,
            "a plugin's manifest needs a Bundle-SymbolicName of your own, such as com.example.waypoints");
      } else if (jar.getEntry(PLUGIN_XML) != null && !SINGLETON.matcher(symbolicName).find()) {
        throw Refusal.in(
            file,
            "its plugin.xml would be ignored; add ;singleton:=true to its Bundle-SymbolicName");
      }
      return new PluginJar(
          file,
          id,
          header(headers, "Bundle-Name", id),
          header(headers, "Bundle-Version", "0.0.0"),
          stampOf(file));
    } catch (IOException e) {
      throw Refusal.io(file, "read it as a jar", e);
    }
  }

  /** Stands for a file that {@link #read} refuses, under the id that its name suggests. */
  static PluginJar unreadable(Path file) {
    String name = file.getFileName().toString();
    return new PluginJar(file, name.substring(0, name.lastIndexOf('.')), name, "", stampOf(file));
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
    try (var jar = new JarFile(file.toFile())) {
      ZipEntry xml = jar.getEntry(PLUGIN_XML);
      return xml == null ? List.of() : declaredIn(jar.getInputStream(xml));
    } catch (IOException e) {
      throw Refusal.io(file, "read it as a jar", e);
    } catch (SAXException | ParserConfigurationException e) {
      String line = e instanceof SAXParseException at ? " at line " + at.getLineNumber() : "";
      throw Refusal.in(file, "its plugin.xml is malformed" + line + ": " + e.getMessage());
    }
  }

  private static List<String> declaredIn(InputStream xml)
      throws IOException, SAXException, ParserConfigurationException {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    DocumentBuilder parser = factory.newDocumentBuilder();
    parser.setErrorHandler(new DefaultHandler()); // Throws, and prints nothing.
    return children(parser.parse(xml).getDocumentElement())
        .filter(element -> element.getTagName().equals("extension"))
        .flatMap(PluginJar::children)
        .map(element -> (element.getTagName() + " " + element.getAttribute("id")).strip())
        .toList();
  }

  private static Stream<Element> children(Element parent) {
    NodeList nodes = parent.getChildNodes();
    return IntStream.range(0, nodes.getLength())
        .mapToObj(nodes::item)
        .filter(Element.class::isInstance)
        .map(Element.class::cast);
  }

  private static String header(Attributes headers, String name, String absent) {
    return Objects.requireNonNullElse(headers.getValue(name), absent).strip();
  }

  private static String stampOf(Path file) {
    return file + "@" + file.toFile().lastModified() + "+" + file.toFile().length();
  }
}
