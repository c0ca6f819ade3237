package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneShapes;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows {@code docs/tutorial.md} from top to bottom, as its reader does. */
class TutorialTest {
  private static final String PAGE =
      Folders.text(Path.of(System.getProperty("dawnsmith.root"), "docs/tutorial.md"));

  /** A file to save, the output of the command before it, or a command. */
  private static final Pattern STEP =
      Pattern.compile(
          "Save \\w+ as `(?<file>[^`]+)`:\\s+```\\w+\n(?<content>.*?)```"
              + "|```text\n(?<output>.*?)```"
              + "|^    (?<command>[^\n]+)",
          Pattern.DOTALL | Pattern.MULTILINE);

  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");

  /** A process has one current folder, so the test resolves the page's paths itself. */
  private static final Set<String> PATHS =
      Set.of("harbour", "harbour/game", "my-mod", "barrier.obj");

  @TempDir Path start;
  private Path folder;

  @Test
  void theTutorialWorksAsWritten() throws IOException {
    folder = start;
    String printed = "";
    for (MatchResult step : STEP.matcher(PAGE).results().toList()) {
      if (step.group("file") != null) {
        Folders.write(folder.resolve(step.group("file")), step.group("content"));
      } else if (step.group("output") != null) {
        assertEquals(step.group("output").lines().toList(), printed.lines().toList());
      } else if (step.group("command").startsWith("cd ")) {
        folder = folder.resolve(step.group("command").substring("cd ".length()));
      } else {
        printed = run(0, step.group("command"));
      }
    }

    assertTheArchiveHasThePackagesAndTheScriptButNoTest();
    assertTheNewObjectsAreSolid();
    assertTheWedgeHasItsColoursInTheGame();
    assertTheDescribedMistakeFailsAtItsLine();
  }

  private void assertTheArchiveHasThePackagesAndTheScriptButNoTest() throws IOException {
    try (var zip = new ZipFile(folder.resolve(quoted("This writes")).toFile())) {
      List<String> files = zip.stream().map(ZipEntry::getName).toList();
      assertEquals(
          List.of("dev.example.mine/scripts/lamp_oil/lamp_oil.lua"),
          files.stream().filter(file -> file.endsWith(".lua")).toList());
      assertTrue(files.stream().anyMatch(file -> file.endsWith(".pkg")), files::toString);
    }
  }

  private void assertTheNewObjectsAreSolid() {
    String parts = run(0, "dawnsmith parts --map 81240039 --near -2 -1 2 --within 3");
    assertEquals(3, parts.lines().filter(line -> line.contains("/AddInstance/")).count(), parts);
    assertEquals(1, parts.lines().filter(line -> line.contains("/AddPlacement/")).count(), parts);
  }

  private void assertTheWedgeHasItsColoursInTheGame() {
    Catalog played = LoadedMods.in(Installation.open(start.resolve("harbour/game"))).catalog();
    SceneShapes shapes =
        Scene.load(played, SceneSpec.ofMap(new Tag(0x81240039)), Progress.none()).shapes();
    List<float[]> coloured =
        IntStream.range(0, shapes.count())
            .mapToObj(shapes::mesh)
            .flatMap(mesh -> mesh.surfaces().stream())
            .map(surface -> surface.vertices().colours())
            .filter(colours -> colours.length > 0)
            .toList();
    assertEquals(1, coloured.size());
    assertTrue(coloured.getFirst()[0] > 4 * coloured.getFirst()[2], "far more red than blue");
  }

  private void assertTheDescribedMistakeFailsAtItsLine() {
    Path script = folder.resolve("scripts/lamp_oil/lamp_oil.lua");
    Folders.write(script, Folders.text(script).replace("gulls.cleared", "gulls.observed_full"));
    assertHas(run(1, "dawnsmith test"), quoted("The test fails at") + ": ");
  }

  /** What the page has in backticks after those words. */
  private static String quoted(String before) {
    return Pattern.compile(before + " `([^`]+)`")
        .matcher(PAGE)
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  private String run(int code, String command) {
    var arguments = new ArrayList<Object>();
    WORD.matcher(command)
        .results()
        .map(word -> word.group().replace("\"", ""))
        .forEach(word -> arguments.add(PATHS.contains(word) ? folder.resolve(word) : word));
    assertEquals("dawnsmith", arguments.removeFirst());
    if (!folder.equals(start)) {
      arguments.addAll(List.of("--project", folder));
    }
    Shell.Result result = new Shell(start).run(arguments.toArray());
    assertEquals(code, result.code(), () -> command + "\n" + result.out() + result.err());
    return result.out();
  }
}
