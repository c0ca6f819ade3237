package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the bundles to what the table in {@code docs/architecture.md} says of them. */
class LayeringTest {
  private static final Pattern OURS = Pattern.compile("org\\.dawnsmith\\.([a-z.]+)");

  private final List<List<String>> rows =
      Folders.text(Checkout.ROOT.resolve("docs/architecture.md"))
          .split("## Decisions")[0]
          .lines()
          .filter(line -> line.startsWith("| `"))
          .map(line -> List.of(line.split("\\|", -1)).subList(1, 4))
          .toList();

  static Stream<Path> bundles() {
    return SafeFiles.list(Checkout.ROOT.resolve("bundles")).stream()
        .filter(folder -> Files.exists(folder.resolve(JarFile.MANIFEST_NAME)));
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void aBundleDependsOnlyOnRowsAboveItsOwn(Path bundle) throws IOException {
    int own = rowOf(shortName(bundle));

    for (MatchResult required : OURS.matcher(header(bundle, "Require-Bundle")).results().toList()) {
      assertTrue(
          rowOf(required.group(1)) < own,
          () -> bundle.getFileName() + " requires " + required.group());
    }
    assertFalse(header(bundle, "Import-Package").contains("org.dawnsmith"));
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void anExportIsEitherVersionedApiOrOnlyForFriends(Path bundle) throws IOException {
    for (String export : header(bundle, "Export-Package").replaceAll("\"[^\"]*\"", "").split(",")) {
      boolean isApi = export.contains(";version=") && !export.contains(".internal");
      assertTrue(export.isBlank() || isApi != export.contains(";x-friends:="), export);
      // The built-in layouts and rules get no access that a third party lacks.
      assertFalse(
          header(bundle, "Export-Package")
              .matches(".*x-friends:=\"[^\"]*org\\.dawnsmith\\.(layouts|props|rules)[,\"].*"));
    }
  }

  @ParameterizedTest
  @MethodSource("bundles")
  void everyExtensionPointIsListedAndHasASchema(Path bundle) {
    Path xml = bundle.resolve("plugin.xml");
    List<String> points =
        Pattern.compile("<extension-point id=\"(\\w+)\"")
            .matcher(Files.exists(xml) ? Folders.text(xml) : "")
            .results()
            .map(point -> point.group(1))
            .toList();

    for (String point : points) {
      assertTrue(rows.get(rowOf(shortName(bundle))).get(2).contains("`" + point + "`"), point);
      assertTrue(
          Folders.text(bundle.resolve("schema/" + point + ".exsd")).contains("<documentation>"),
          point);
    }
  }

  private int rowOf(String name) {
    return IntStream.range(0, rows.size())
        .filter(row -> rows.get(row).getFirst().contains("`" + name + "`"))
        .findFirst()
        .orElseThrow(() -> new AssertionError("docs/architecture.md does not list " + name));
  }

  private static String shortName(Path bundle) {
    return bundle.getFileName().toString().substring("org.dawnsmith.".length());
  }

  private static String header(Path bundle, String name) throws IOException {
    var manifest =
        new Manifest(
            new ByteArrayInputStream(Folders.bytes(bundle.resolve(JarFile.MANIFEST_NAME))));
    return Objects.requireNonNullElse(manifest.getMainAttributes().getValue(name), "");
  }
}
