package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.mods.internal.Workshop.QUIET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.CheckReport;
import org.dawnsmith.mods.Mods;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
  @TempDir Path folder;

  private static void assertErrors(CheckReport report, String... parts) {
    Assertions.assertLinesMatch(
        Stream.of(parts).map(part -> ".*" + part + ".*"),
        report.problems().stream().filter(Problem::isError).map(Problem::message));
  }

  @Test
  void aSoundProjectHasNoProblemsAndNothingIsWritten() {
    var shop = Workshop.harbor(folder, "statics");
    Object before = shop.snapshot();

    assertEquals(new CheckReport(List.of(), List.of()), shop.check());
    assertEquals(before, shop.snapshot());
  }

  @Test
  void listsEveryProblemOnceWithOrWithoutTheGame() {
    var shop =
        Workshop.harbor(folder, "rows")
            .withMod(ModDetails.of("nodot", "1.0.0", "A"))
            .withAsset(new Asset.NativeEntry(0xD00, 0, 1, 0x1000, null, List.of()), new byte[1])
            .withAsset(
                new Asset.NativeEntry(0xC00, 0, 1, 0x1000, "n".repeat(128), List.of()),
                new byte[1]);
    shop.write("modfiles/a.bin", "");
    shop.write("scripts/bad name.lua", "return 1");
    Folders.write(SafeFiles.list(shop.project().resolve("deltas")).getFirst(), "{");

    CheckReport withoutGame = Mods.LOCAL.check(shop.stateWithoutGame(), QUIET);

    for (CheckReport report : List.of(shop.check(), withoutGame)) {
      assertErrors(
          report, "a.bin", "package 0D00", "127 bytes", "80EEE000", "bad name.lua", "nodot");
    }
    assertTrue(withoutGame.skipped().getFirst().contains("no game"));
  }

  @Test
  void aSyntaxErrorStopsInstallAndPackageButAWarningDoesNot() {
    var shop = Workshop.harbor(folder, "rows");
    shop.write("scripts/quay/quay.lua", "print(1)\nreturn {,}");

    assertEquals(
        List.of("WARNING quay.lua 1", "ERROR quay.lua 2"),
        shop.check().problems().stream()
            .filter(problem -> problem.line() > 0)
            .map(
                problem ->
                    problem.severity() + " " + problem.file().getFileName() + " " + problem.line())
            .toList());
    assertRefused(shop::install, "quay.lua:2", "unexpected symbol");
    assertRefused(() -> Mods.LOCAL.pack(shop.state(), null, QUIET), "quay.lua:2");

    shop.write("scripts/quay/quay.lua", "print(1)\nreturn {}");
    assertTrue(shop.install().warnings().getFirst().message().contains("no 'print'"));
  }

  @Test
  void reportsWhatOnlyPlanningThePackagesFinds() {
    var shop =
        Workshop.harbor(folder, "rows")
            .withAsset(new Asset.NativeEntry(0xC00, 0, 1, 0x2000, null, List.of()), new byte[1]);

    assertErrors(shop.check(), "is a root");
  }

  @Test
  void aNewProjectHasOnlyWarnings() {
    Harbor.copy("game", folder);

    CheckReport report = Workshop.empty(folder).check();

    assertFalse(report.hasErrors());
    Assertions.assertLinesMatch(
        Stream.of(".*would be empty.*", ".*no mod details.*"),
        report.problems().stream().map(Problem::message));
  }

  @Test
  void aGameThatDoesNotOpenIsOneProblem() {
    assertErrors(
        new Workshop(folder.resolve("nowhere"), Harbor.copy("rows", folder)).check(),
        "not a game folder");
  }
}
