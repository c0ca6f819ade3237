package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The questions of {@code apply}, on a real terminal. */
class ApplyPromptsTest {
  private static final String MOVED = "810B800B/StaticInstance/C0";
  private static final String DELETED = "810B800B/StaticInstance/F0";

  @TempDir static Path shared;
  private static Product user;

  @TempDir Path project;

  /** The file moves one static, which the project has moved too, and lacks another. */
  @BeforeAll
  static void exportAndEditBoth() {
    user =
        new Product(
            shared.resolve("home"),
            Map.of(
                "DAWNSMITH_GAME",
                Harbor.FOLDER.resolve("game").toString(),
                "LAUNCHER",
                Product.FOLDER.resolve("dawnsmith").toString(),
                "FILE",
                shared.resolve("rocks.glb").toString(),
                "SHELL",
                "/bin/sh"));
    Path original = shared.resolve("project");
    succeed("new", original, "--name", "Rocks");
    succeed("export", shared.resolve("rocks.glb"), MOVED, DELETED, "--project", original);
    succeed("set", MOVED, "--position", 111, 0, 0, "--project", original);
    var file = new GlbJson(shared.resolve("rocks.glb"));
    GlbJson.moveTo(file.node(MOVED), 222, 0, 0);
    file.delete(file.node(DELETED));
    file.save();
  }

  @BeforeEach
  void copyProject() {
    Folders.copy(shared.resolve("project"), project);
  }

  @Test
  void eachQuestionNamesItsObjectsAndHasItsOwnAnswer() {
    Product.Result result = apply("", "YES\n\n");

    assertEquals(0, result.code(), result.out());
    assertTrue(
        result
            .out()
            .matches(
                "(?s).*"
                    + MOVED
                    + ".*Overwrite.*\\[y/N].*"
                    + DELETED
                    + ".*Remove 1 object.*\\[y/N].*"),
        result.out());
    assertTrue(manifest().contains("222"), manifest());
    assertFalse(manifest().contains("RemoveInstance"));
  }

  @Test
  void aQuestionThatAnOptionAnswersIsNotAsked() {
    Product.Result result = apply("--no-overwrite", "y\n");

    assertEquals(0, result.code(), result.out());
    assertFalse(result.out().contains("Overwrite"), result.out());
    assertTrue(manifest().contains("111") && manifest().contains("RemoveInstance"), manifest());
  }

  @Test
  void endingTheInputSavesNothingEvenAfterAYes() {
    String before = manifest();

    Product.Result result = apply("", "y\n\u0004");

    assertEquals(1, result.code(), result.out());
    assertTrue(result.out().contains("nothing was saved"), result.out());
    assertEquals(before, manifest());
  }

  /** The program script gives its command a terminal, and types its own input there. */
  private Product.Result apply(String options, String typed) {
    return UserProgram.run(
        user,
        project,
        typed,
        List.of("script", "-qec", "\"$LAUNCHER\" apply \"$FILE\" " + options, "/dev/null"));
  }

  private String manifest() {
    return Folders.text(project.resolve("sunrise.project.json")).replaceAll("\\p{XDigit}{64}", "");
  }

  private static void succeed(Object... arguments) {
    Product.Result result = user.run(arguments);
    assertEquals(0, result.code(), result.err());
  }
}
