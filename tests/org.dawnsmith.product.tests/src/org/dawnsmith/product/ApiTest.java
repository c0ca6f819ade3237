package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * Holds what a plugin's author is given, the versioned exports and the schemas, to being documented
 * and whole.
 */
class ApiTest {
  private static final Path ROOT = Path.of(System.getProperty("dawnsmith.root"));
  private static final List<Path> BUNDLES =
      SafeFiles.list(ROOT.resolve("bundles")).stream()
          .filter(folder -> Files.exists(folder.resolve(JarFile.MANIFEST_NAME)))
          .toList();
  private static final Pattern EXPORT = Pattern.compile("(org\\.dawnsmith[\\w.]*);version=");

  @Test
  void allOfTheApiHasJavadocAndUsesOnlyApi() throws IOException {
    Set<String> packages =
        BUNDLES.stream()
            .flatMap(
                bundle ->
                    EXPORT.matcher(Folders.text(bundle.resolve(JarFile.MANIFEST_NAME))).results())
            .map(export -> export.group(1))
            .collect(Collectors.toSet());

    Api api =
        Api.read(
            packages,
            BUNDLES.stream()
                .flatMap(
                    bundle -> Stream.of(bundle.resolve("src"), bundle.resolve("target/src-gen")))
                .filter(Files::isDirectory)
                .toList());

    assertTrue(api.offered.contains("org.dawnsmith.compiler.RuleContext#note(java.lang.String)"));
    assertAll(
        () -> assertEquals("", String.join("\n", api.undocumented), "no Javadoc"),
        () -> assertEquals("", String.join("\n", api.leaks), "not API"));
  }

  @Test
  void theCheckFindsBothFaults(@TempDir Path sources) throws IOException {
    Folders.write(
        sources.resolve("org/dawnsmith/b/Hidden.java"),
        "package org.dawnsmith.b; public class Hidden {}");
    Folders.write(
        sources.resolve("org/dawnsmith/a/A.java"),
        """
        package org.dawnsmith.a;
        /** Documented. */
        public interface A {
          java.util.List<? extends org.dawnsmith.b.Hidden[]> all();
        }
        """);

    Api api = Api.read(Set.of("org.dawnsmith.a"), List.of(sources));

    assertEquals(List.of("org.dawnsmith.a", "org.dawnsmith.a.A#all()"), api.undocumented);
    assertEquals(List.of("org.dawnsmith.a.A#all() uses org.dawnsmith.b.Hidden"), api.leaks);
  }

  static Stream<Path> schemas() {
    return BUNDLES.stream().flatMap(bundle -> SafeFiles.list(bundle.resolve("schema")).stream());
  }

  @ParameterizedTest
  @MethodSource("schemas")
  void aSchemaExplainsEveryAttributeAndGivesAnExample(Path file) throws Exception {
    Document schema =
        DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(file.toFile());

    for (Element attribute : elements(schema, "attribute")) {
      String owner = ((Element) attribute.getParentNode().getParentNode()).getAttribute("name");
      assertTrue(
          owner.equals("extension") || !attribute.getTextContent().isBlank(),
          owner + "." + attribute.getAttribute("name"));
    }
    assertTrue(
        elements(schema, "meta.section").stream()
            .anyMatch(
                section ->
                    section.getAttribute("type").equals("examples")
                        && section
                            .getParentNode()
                            .getParentNode()
                            .getTextContent()
                            .contains("extension point=")));
  }

  private static List<Element> elements(Document document, String name) {
    NodeList nodes = document.getElementsByTagName(name);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(index -> (Element) nodes.item(index))
        .toList();
  }
}
