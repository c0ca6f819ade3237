package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A copy of the sample game loses a file or some bytes, and the commands name the cause once. */
class IncompleteGameTest extends OnTheSample {
  private static final String TREE = "8124001F/DecoratorInstance/30";
  private static final String LIGHT = "81240028/Light/780";

  private Path copy;

  @BeforeEach
  void copyThePackages() throws IOException {
    copy = Files.createDirectories(home.resolve("copy/packages"));
    try (Stream<Path> files = Files.list(game.resolve("packages"))) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
  }

  @Test
  void aMissingPackageIsNamedOnce() throws IOException {
    Files.delete(copy.resolve("w64_assets_0120_0.pkg"));

    List<String> warnings =
        onTheCopy("objects").err().lines().filter(line -> line.startsWith("warning")).toList();

    assertEquals(1, warnings.size(), warnings::toString);
    assertTrue(warnings.getFirst().contains("Package 0120 is missing"), warnings::toString);
  }

  @Test
  void aMissingGenerationIsOneErrorThatNamesItsEdits() throws IOException {
    ok("set", TREE, LIGHT, "--by", 0, 0, 1);
    Files.delete(copy.resolve("w64_gullhaven_0520_0.pkg"));

    Shell.Result check = onTheCopy("check");

    List<String> errors = check.out().lines().filter(line -> line.startsWith("error")).toList();
    assertEquals(1, check.code());
    assertEquals(1, errors.size(), errors::toString);
    for (String part : List.of("w64_gullhaven_0520_0.pkg, which is missing", TREE, LIGHT)) {
      assertTrue(errors.getFirst().contains(part), errors::toString);
    }
  }

  @Test
  void aTreeWhoseSetIsGarbledNamesTheSet() throws IOException {
    ok("set", TREE, "--by", 0, 0, 1);
    Path set = home.resolve("set.bin");
    ok("extract", "81240025", set, "--original");
    String original = Files.readString(set, StandardCharsets.ISO_8859_1);
    for (String generation : List.of("0", "1")) {
      Path file = copy.resolve("w64_gullhaven_0520_" + generation + ".pkg");
      byte[] bytes = Files.readAllBytes(file);
      int start = new String(bytes, StandardCharsets.ISO_8859_1).indexOf(original);
      if (start >= 0) {
        Arrays.fill(bytes, start + Long.BYTES, start + original.length(), (byte) 0x5A);
        Files.write(file, bytes);
      }
    }

    String report = onTheCopy("check").out();

    assertTrue(report.contains("tag 81240025 is damaged"), report);
    assertFalse(report.contains("no such object"), report);
  }

  private Shell.Result onTheCopy(String command) {
    return new Shell(home).run(command, "--project", project, "--game", copy.getParent());
  }
}
