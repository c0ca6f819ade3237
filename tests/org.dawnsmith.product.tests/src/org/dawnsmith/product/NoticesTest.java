package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;

/** Holds {@code NOTICES.txt} to what a release has in it, for either system. */
class NoticesTest {
  private static final Pattern NATIVE = Pattern.compile(".*\\.(so|dll|dylib|jnilib|a|exe)");

  private final String notices = Folders.text(Product.FOLDER.resolve("NOTICES.txt"));
  private final List<String> entries = List.of(notices.split("\n\n"));

  /** The p2 repository has the jars of both archives. */
  private final List<Path> jars =
      Stream.of(
              Checkout.ROOT.resolve("releng/org.dawnsmith.product/target/repository"),
              Product.FOLDER)
          .flatMap(folder -> SafeFiles.list(folder.resolve("plugins")).stream())
          .filter(jar -> !id(jar).startsWith("org.dawnsmith."))
          .toList();

  @Test
  void everyJarAndEveryNativeLibraryInItHasANotice() throws IOException {
    for (Path jar : jars) {
      List<String> own = entries.stream().filter(entry -> lists(entry, "Jars", id(jar))).toList();
      assertEquals(1, own.size(), "entries for " + id(jar));
      String entry = own.getFirst();
      Stream.of("Licence", "Copyright", "Source")
          .forEach(field -> assertFalse(words(entry, field).isEmpty(), entry));
      for (String library : nativeLibraries(jar)) {
        assertTrue(lists(entry, "Natives", library), library + " in " + id(jar));
      }
    }
  }

  @Test
  void noNoticeOutlivesItsJar() {
    entries.stream()
        .flatMap(entry -> words(entry, "Jars").stream())
        .forEach(glob -> assertTrue(jars.stream().anyMatch(jar -> matches(glob, id(jar))), glob));
  }

  @Test
  void theTextsThatItNamesAreThere() {
    assertEquals(
        Pattern.compile("[\\w.-]+\\.txt")
            .matcher(notices)
            .results()
            .map(MatchResult::group)
            .collect(Collectors.toSet()),
        SafeFiles.list(Product.FOLDER.resolve("licenses")).stream()
            .map(file -> file.getFileName().toString())
            .collect(Collectors.toSet()));
    assertEquals(
        Folders.text(Checkout.ROOT.resolve("LICENSE")),
        Folders.text(Product.FOLDER.resolve("LICENSE")));
    Path legal = Product.FOLDER.resolve("runtime/legal");
    assertTrue(Folders.text(legal.resolve("ORIGIN")).contains("JAVA_VERSION="));
    assertTrue(
        Folders.text(legal.resolve("java.base/LICENSE")).contains("GNU General Public License"));
  }

  private static List<String> nativeLibraries(Path jar) throws IOException {
    if (Files.isDirectory(jar)) {
      return List.of(); // The p2 repository has it as a jar.
    }
    try (var zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(file -> file.getName().replaceAll(".*/", ""))
          .filter(NATIVE.asMatchPredicate())
          .toList();
    }
  }

  private static String id(Path jar) {
    return jar.getFileName().toString().replaceAll("_\\d+\\.\\d+\\.\\d+.*", "");
  }

  private static boolean lists(String entry, String field, String name) {
    return words(entry, field).stream().anyMatch(glob -> matches(glob, name));
  }

  private static boolean matches(String glob, String name) {
    return FileSystems.getDefault().getPathMatcher("glob:" + glob).matches(Path.of(name));
  }

  /** A field goes on over the lines that are indented further. */
  private static List<String> words(String entry, String field) {
    Matcher value = Pattern.compile("\n  " + field + ": (.*(\n    .*)*)").matcher(entry);
    return value.find() ? List.of(value.group(1).split("\\s+")) : List.of();
  }
}
