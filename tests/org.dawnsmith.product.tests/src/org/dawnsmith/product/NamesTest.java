package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A name says which class is meant, and whether it is API. */
class NamesTest {
  private static final List<Source> SOURCES = new ArrayList<>();

  private record Source(Path bundle, String packageName, String className, Path file) {}

  @BeforeAll
  static void listSources() throws IOException {
    for (Path bundle : LayeringTest.bundles().toList()) {
      Path root = bundle.resolve("src");
      try (Stream<Path> files = Files.walk(Files.isDirectory(root) ? root : bundle)) {
        for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
          String packageName = root.relativize(file.getParent()).toString().replaceAll("\\W", ".");
          String className = file.getFileName().toString().replace(".java", "");
          SOURCES.add(new Source(bundle, packageName, className, file));
        }
      }
    }
  }

  @Test
  void noTwoClassesShareAName() {
    var seen = new HashSet<String>();
    var shared = new TreeSet<String>();
    for (Source source : SOURCES) {
      if (!seen.add(source.className)) {
        shared.add(source.className);
      }
    }

    // The meshes of occlusion and of scene.geometry are both API of release 1.
    assertEquals(Set.of("Mesh", "package-info"), shared);
  }

  @Test
  void aPackageIsApiOrHasInternalInItsName() {
    var neither = new TreeSet<String>();
    for (Source source : SOURCES) {
      if (!source.packageName.contains(".internal")
          && !Folders.text(source.bundle.resolve(JarFile.MANIFEST_NAME))
              .contains(source.packageName + ";version=")) {
        neither.add(source.packageName);
      }
    }

    // Users embed its sources in their own programs.
    assertEquals(Set.of("org.dawnsmith.live.runtime"), neither);
  }

  @Test
  void theFrontsUseOnlyTheApiOfEditing() {
    var users = new ArrayList<Path>();
    for (Source source : SOURCES) {
      if (source.packageName.matches(".*\\.(cli|testkit|ui)\\b.*")
          && Folders.text(source.file).contains("org.dawnsmith.editing.internal")) {
        users.add(Checkout.ROOT.relativize(source.file));
      }
    }

    assertEquals(List.of(), users);
  }
}
