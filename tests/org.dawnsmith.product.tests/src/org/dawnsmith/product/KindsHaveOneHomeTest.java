package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;

/** All other code learns about edit kinds and layouts from their declarations. */
class KindsHaveOneHomeTest {
  private static final Path BUNDLES = Checkout.ROOT.resolve("bundles");

  /** What stores the format, or contributes layouts, rules, payload readers or the sample. */
  private static final List<Path> HOMES =
      Stream.of(
              "model",
              "store",
              "layouts",
              "rules",
              "props",
              "sample",
              "scene/src/org/dawnsmith/scene/internal/payloads")
          .map(home -> BUNDLES.resolve("org.dawnsmith." + home))
          .toList();

  private static final Pattern STRING_OR_COMMENT =
      Pattern.compile(
          "(?s)(\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.){1,5}')|//[^\n]*|/\\*.*?\\*/");

  private final Pattern naming = naming();

  @Test
  void noOtherCodeNamesABuiltInKindOrLayout() throws IOException {
    var found = new ArrayList<String>();
    try (Stream<Path> files = Files.walk(BUNDLES)) {
      for (Path file : files.filter(KindsHaveOneHomeTest::isOtherCode).toList()) {
        namesIn(Folders.text(file))
            .forEach(name -> found.add(BUNDLES.relativize(file) + ": " + name));
      }
    }
    assertEquals(List.of(), found);
  }

  @Test
  void eachWayOfNamingOneIsSeen() {
    for (String code :
        List.of(
            "key.layout().equals(LayoutIds.LIGHT)",
            "import static org.dawnsmith.model.EditKinds.TRANSFORM;",
            "String suffix = \"/RemoveInstance\";",
            "\"Light\".equals(layout)",
            "case \"Container\" -> 1;",
            "new RowKey(tag, \"Placement\", 0)",
            "String url = \"http://x\"; String id = \"Light\";",
            "key.contains(\"/Light/\")",
            "<edits layout=\"Light\"/>")) {
      assertEquals(1, namesIn(code).size(), code);
    }
    assertEquals(
        List.of(), namesIn("LIGHT(\"Light\"), // LayoutIds.LIGHT\n class StaticInstance {}"));
  }

  private List<String> namesIn(String source) {
    String code = STRING_OR_COMMENT.matcher(source).replaceAll("$1");
    return naming.matcher(code).results().map(MatchResult::group).toList();
  }

  /**
   * An id such as Light is also a word for people, so that one counts only as a whole literal, and
   * not as the label of an enum's constant.
   */
  private static Pattern naming() {
    var ids = new ArrayList<String>();
    for (String bundle : List.of("model", "layouts", "props")) {
      String xml = Folders.text(BUNDLES.resolve("org.dawnsmith." + bundle + "/plugin.xml"));
      Pattern.compile("<(?:kind|layout) id=\"([\\w.]+)\"")
          .matcher(xml)
          .results()
          .forEach(id -> ids.add(id.group(1)));
    }
    List<String> noWords = ids.stream().filter(id -> !id.matches("[A-Z][a-z]+")).toList();
    return Pattern.compile(
        "\\b(?:EditKinds|LayoutIds)\\b|(?<![A-Z]\\()\"/?(?:%s)/?\"|\"[^\"\n]*\\b(?:%s)\\b[^\"\n]*\""
            .formatted(String.join("|", ids), String.join("|", noWords)));
  }

  private static boolean isOtherCode(Path file) {
    Path inBundles = BUNDLES.relativize(file);
    boolean isCode =
        inBundles.getNameCount() == 2
            ? file.endsWith("plugin.xml")
            : file.toString().endsWith(".java") && inBundles.getName(1).endsWith("src");
    return isCode && HOMES.stream().noneMatch(file::startsWith);
  }
}
