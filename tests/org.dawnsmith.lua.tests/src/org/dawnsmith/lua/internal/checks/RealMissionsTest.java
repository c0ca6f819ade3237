package org.dawnsmith.lua.internal.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.dawnsmith.lua.internal.Harbour;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.lua.internal.Sources;
import org.dawnsmith.lua.internal.assist.Completion;
import org.dawnsmith.lua.internal.steps.StepGraph;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Missions of several modules, each in another style. */
class RealMissionsTest {
  private static final Pattern METHOD = Pattern.compile("(?<!function \\w{1,20}):(\\w+)[({]");
  private static final Pattern FUNCTION =
      Pattern.compile("(?<!function \\w{1,20}|sdk)\\.(\\w+)[({]");

  private static final List<UnaryOperator<String>> SLIPS =
      List.of(
          name -> name.charAt(1) + name.substring(0, 1) + name.substring(2),
          name -> name.substring(0, name.length() - 1) + "q",
          name -> name + "_now",
          name -> name.charAt(0) + name.substring(2));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"campaign", "flow", "terse", "classes"})
  void saysNothingOfTheMissionOrItsLibraries(String style) {
    Harbour harbour = open(style);
    var monitor = new NullProgressMonitor();
    var files = new ArrayList<>(harbour.scripts.files());
    var noGame = new Scripts(harbour.project, Optional.empty(), Optional.empty(), new Sources());

    assertEquals(List.of(), noGame.check(files, monitor));
    for (String library : List.of("mission_lib", "flow", "campaign")) {
      files.add(harbour.sunrise.resolve("scripts/lib/" + library + ".lua"));
    }
    assertEquals(List.of(), harbour.scripts.check(files, monitor));
  }

  @ParameterizedTest
  @ValueSource(strings = {"campaign", "flow", "terse", "classes"})
  void catchesNineInTenMisspeltMethodsAndFunctions(String style) {
    Scripts scripts = open(style).scripts;

    assertCatches(scripts, METHOD);
    assertCatches(scripts, FUNCTION);
  }

  @ParameterizedTest
  @ValueSource(strings = {"campaign", "flow"})
  void staysInsideATextWithAPieceCutOut(String style) {
    Harbour harbour = open(style);
    String whole = harbour.scripts.sources().text(harbour.project.resolve(Harbour.CONTROLLER));
    var random = new Random(5);
    for (int round = 0; round < 150; round++) {
      int from = random.nextInt(whole.length());
      int to = Math.min(whole.length(), from + random.nextInt(round % 2 == 0 ? 8 : 400));
      String text = whole.substring(0, from) + whole.substring(to);
      Script script = harbour.analyse(text);

      for (Diagnostic found : script.diagnostics()) {
        assertTrue(found.span().length() >= 0 && found.span().end() <= text.length(), text);
      }
      Completion.at(script, from).forEach(proposal -> assertTrue(proposal.start() <= from, text));
      StepGraph.in(script.facts())
          .forEach(graph -> assertTrue(graph.line() <= text.lines().count(), text));
    }
  }

  private static void assertCatches(Scripts scripts, Pattern calls) {
    var missed = new ArrayList<String>();
    int seeded = 0;
    for (Path file : scripts.files()) {
      String text = file.getParent().endsWith("tests") ? "" : scripts.sources().text(file);
      for (MatchResult call : calls.matcher(text).results().toList()) {
        for (int turn = 0; turn < 2; turn++) {
          String slip = SLIPS.get((seeded++ + seeded / 4) % SLIPS.size()).apply(call.group(1));
          String faulty = text.substring(0, call.start(1)) + slip + text.substring(call.end(1));
          if (scripts.analyse(file, faulty).diagnostics().stream()
              .noneMatch(warning -> warning.span().start() == call.start(1))) {
            missed.add(file.getFileName() + " " + slip);
          }
        }
      }
    }

    assertTrue(seeded >= 20 && missed.size() * 10 <= seeded, "of " + seeded + ": " + missed);
  }

  private Harbour open(String style) {
    var harbour = new Harbour(folder);
    harbour.unpack("wharf-game.txt");
    harbour.unpack("mission-" + style + ".txt");
    return harbour;
  }
}
