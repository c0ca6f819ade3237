package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;

/** The manual that the product carries. */
class ManualTest {
  private static final Path MANUAL = Product.FOLDER.resolve("manual");

  @Test
  void everyLinkAndPictureLeadsSomewhere() {
    var broken = new ArrayList<String>();
    for (String page : MANUAL.toFile().list((folder, name) -> name.endsWith(".html"))) {
      for (String link : found("(?:href|src)=\"([^\":]+)\"", MANUAL.resolve(page))) {
        String[] fileAndId = link.split("#");
        Path target = MANUAL.resolve(fileAndId[0].isEmpty() ? page : fileAndId[0]);
        if (!Files.exists(target)
            || fileAndId.length > 1
                && !Folders.text(target).contains("id=\"" + fileAndId[1] + "\"")) {
          broken.add(page + ": " + link);
        }
      }
    }
    assertEquals(List.of(), broken);
    assertTrue(Folders.text(MANUAL.resolve("search.html")).contains("\"teams.html#resolve\""));
  }

  @Test
  void everyPageThatF1OpensIsThere() {
    Path source =
        Checkout.ROOT.resolve(
            "bundles/org.dawnsmith.ui/src/org/dawnsmith/ui/internal/application/Manual.java");
    List<String> pages = found(", \"([a-z-]+)\"\\)", source);

    assertTrue(pages.contains("map-editor"), pages.toString());
    pages.forEach(page -> assertTrue(Files.exists(MANUAL.resolve(page + ".html")), page));
  }

  private static List<String> found(String pattern, Path file) {
    return Pattern.compile(pattern)
        .matcher(Folders.text(file))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
