package org.dawnsmith.dropins.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.SourceVersion;
import javax.xml.parsers.DocumentBuilderFactory;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

/** That the project builds is for the product's tests to show. */
class ScaffoldTest {
  @TempDir Path temp;

  @Test
  void theNameAndTheProductsPathArriveAsTheyAre() throws Exception {
    Path folder = Files.createDirectories(temp.resolve("cloned/.git")).getParent();
    Path product = temp.resolve("R&D <@id@> $1 模组");

    List<Path> files =
        new Scaffold("net.fish_2.chips", "Fish & Chips, für 模组").write(folder, product);

    Document pom =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("pom.xml").toFile());
    assertEquals(
        product.toString(), pom.getElementsByTagName("dawnsmith.home").item(0).getTextContent());
    assertEquals("Fish & Chips, für 模组", pom.getElementsByTagName("name").item(0).getTextContent());
    assertTrue(
        files.contains(folder.resolve("src/main/java/net/fish_2/chips/BuriedLightsRule.java")));
    assertTrue(files.stream().allMatch(Files::isRegularFile));
  }

  @ParameterizedTest
  @CsvSource({
    "my-Buoys, com.example.mybuoys, my Buoys",
    "3d tools, com.example.plugin3dtools, 3d tools",
    "new, com.example.pluginnew, new",
    "模组, com.example.plugin, 模组",
    "--, com.example.plugin, Plugin"
  })
  void anyFoldersNameGivesAnIdAndAName(String folder, String id, String name) {
    Path path = temp.resolve(folder);

    assertEquals(
        new Scaffold(id, name), new Scaffold(Scaffold.idFor(path), Scaffold.nameFor(path)));
    assertTrue(SourceVersion.isName(id));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "buoys",
        "Com.Example",
        "com.my-buoys",
        "com.example.class",
        "com.2d",
        "com..a",
        "java.buoys",
        "org.dawnsmith",
        "org.eclipse.mine"
      })
  void anIdThatCannotServeIsRefused(String id) {
    assertRefused(() -> new Scaffold(id, "Buoys"), id, "com.example");
  }

  @Test
  void aNameThatMavenWouldExpandAndAFolderInUseAreRefused() {
    Path notes = Folders.write(temp.resolve("notes.txt"), "mine");

    assertRefused(() -> new Scaffold("com.example.a", "${user.home}"), "${user.home}");
    for (Path taken : List.of(temp, notes)) {
      assertRefused(() -> new Scaffold("com.example.a", "A").write(taken, temp), taken, "empty");
    }
    assertEquals(List.of(notes), SafeFiles.list(temp));
  }
}
