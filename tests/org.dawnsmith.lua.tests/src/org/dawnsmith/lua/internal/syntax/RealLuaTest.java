package org.dawnsmith.lua.internal.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is reported, against the system's own Lua 5.4: the same programs, on the same lines. */
class RealLuaTest {
  private static final int ROUNDS = Integer.getInteger("lua.rounds", 1);

  @TempDir Path folder;

  @Test
  void agreesOnMutatedPrograms() throws Exception {
    var programs = new Programs(7);
    var valid = Stream.generate(programs::program).limit(200L * ROUNDS).toList();
    assertEquals(0, refusals(valid));
    var mutants =
        valid.stream()
            .flatMap(program -> Stream.generate(() -> programs.mutate(program)).limit(20))
            .toList();
    int refused = refusals(mutants);
    assertTrue(
        refused > mutants.size() / 2 && refused < mutants.size() * 0.95, refused + " refused");
  }

  @Test
  void agreesOnWhereRegistersRunOut() throws Exception {
    var crowded = Stream.generate(new Programs(11)::crowded).limit(200L * ROUNDS).toList();
    int refused = refusals(crowded);
    assertTrue(
        refused > crowded.size() / 10 && refused < crowded.size() * 0.9, refused + " refused");
  }

  @Test
  void agreesOnTheLimitsOfVariables() throws Exception {
    var programs = new ArrayList<String>();
    for (int count = 194; count <= 202; count++) {
      String names = Programs.names("v", count);
      for (String tail :
          List.of(
              "",
              "for i = 1, 2 do end",
              "for k,\nv\nin x do end",
              "local function\nf\n() end",
              "local c <const> = 1\n")) {
        programs.add("local " + names + "\n" + tail);
      }
      programs.add("function a:m(" + names + "\n) end");
    }
    for (int count = 103; count <= 107; count++) {
      String outer =
          "local "
              + Programs.names("u", 150)
              + "\nfunction f() local "
              + Programs.names("v", count);
      String uses =
          ("x=" + Programs.names("u", 150) + "," + Programs.names("v", count)).replace(",", " + ");
      for (String constant :
          List.of("1 + 2", "1 // 0", "0.0 * 1", "-'1'", "not nil", "1 and 2", "2 ^ 0.5 | 1")) {
        programs.add(
            outer
                + " local k <const> = "
                + constant
                + " return function() "
                + uses
                + " + k\nend end");
      }
    }
    int refused = refusals(programs);
    assertTrue(refused > 20 && refused < programs.size() - 20, refused + " refused");
  }

  @Test
  void agreesOnNesting() throws Exception {
    List<IntFunction<String>> shapes =
        List.of(
            n -> "do ".repeat(n) + "end ".repeat(n),
            n -> "x = " + "(".repeat(n) + "1" + ")".repeat(n),
            n -> "x = " + "{".repeat(n) + "}".repeat(n),
            n -> "x = 1" + " .. x".repeat(n),
            n -> "x = " + "- ".repeat(n) + "x",
            n -> "x" + ", x".repeat(n) + " = 1",
            n ->
                IntStream.range(0, n)
                    .mapToObj(i -> "::l" + i + "::")
                    .collect(Collectors.joining(" ")));
    for (IntFunction<String> shape : shapes) {
      for (int levels : new int[] {196, 197, 198, 199, 20_000}) {
        String program = shape.apply(levels);
        assertEquals(
            Luac.compileAlone(folder, program).line() != Luac.COMPILES,
            errorIn(program).isPresent(),
            levels + " of " + shape.apply(2));
      }
    }
  }

  @Test
  void agreesOnOddTexts() throws Exception {
    refusals(
        List.of(
            "",
            "return 'é\0' --\0",
            "return '\\é'",
            "for i = 1, 2 do\n" + "f()\n".repeat(70_000) + "end",
            "#!lua\nreturn 1",
            "\n#!lua",
            "return 0x.p1",
            "return 0x1.",
            "return 1e+",
            "return 0xep+1",
            "return 0xe+1",
            "return 1f",
            "return 3..2",
            "return '\\u{7FFFFFFF}'",
            "return '\\u{}'",
            "return '\\",
            "return '\\z",
            "x = 1\r\r\n\n\r\0",
            "--[==[\n]=]\n",
            "--[=\nreturn",
            "repeat goto a local x ::a:: until x",
            "do ::a:: end goto a\n\n",
            "::a:: do ::a:: end",
            "local a <close>, b <close>\n= 1",
            "function f() return ... end",
            "return 1;;",
            "(a) = 1",
            "local k <const> = 1 g(" + "nil, ".repeat(252) + "{ x = k })",
            "a.b:c = 1",
            "for a.b in c do end",
            "x = 1" + " + x".repeat(50_000),
            "x = a" + ".b()".repeat(50_000),
            "do local a end ".repeat(32_767),
            "do local a end ".repeat(32_768)));
  }

  @Test
  void findsTheLineOfALimitThatLuaDoesNotPlace() {
    assertEquals(199, lineOfError("do\n".repeat(100_000)));
    assertEquals(32_768, lineOfError("do local a end\n".repeat(33_000)));
  }

  @Test
  void reportsTheGrammarAtItsTokenAndALimitOnItsLine() {
    assertEquals(new Span(10, 11), errorIn("x = 1\ny = = 2\n").orElseThrow().span());
    assertEquals(
        new SyntaxError(new Span(22, 27), "attempt to assign to const variable 'k'"),
        errorIn("local k <const> = 1\n  k = 2\n").orElseThrow());
  }

  @Test
  void neitherRunsATextNorTakesABinaryChunk() {
    assertEquals(Optional.empty(), errorIn("error('ran')"));
    for (String binary : List.of("\033LuaT", "\033")) {
      assertTrue(errorIn(binary).orElseThrow().message().contains("binary chunk"));
    }
  }

  @Test
  void answersSeveralThreadsAtOnce() throws Exception {
    var questions = new ArrayList<Callable<Integer>>();
    for (int line = 1; line <= 400; line++) {
      String program = "\n".repeat(line - 1) + "goto nowhere";
      questions.add(() -> lineOfError(program));
    }
    try (ExecutorService threads = Executors.newFixedThreadPool(8)) {
      int line = 0;
      for (Future<Integer> answer : threads.invokeAll(questions)) {
        assertEquals(++line, answer.get());
      }
    }
  }

  private static Optional<SyntaxError> errorIn(String program) {
    return LuaCompiler.errorIn(Chunk.parse(program));
  }

  private static int lineOfError(String program) {
    return new Lines(program).at(errorIn(program).orElseThrow().span().end());
  }

  private int refusals(List<String> programs) throws Exception {
    List<Luac.Verdict> verdicts = Luac.compile(folder, programs);
    assertEquals(programs.size(), verdicts.size());
    for (int i = 0; i < programs.size(); i++) {
      String program = programs.get(i);
      Luac.Verdict real = verdicts.get(i);
      Chunk chunk = Chunk.parse(program);
      assertTrue(real.line() != Luac.COMPILES || chunk.error().isEmpty(), program);
      Optional<SyntaxError> ours = LuaCompiler.errorIn(chunk);
      int line =
          ours.map(
                  error ->
                      real.line() == Luac.NO_LINE
                          ? Luac.NO_LINE
                          : new Lines(program).at(error.span().end()))
              .orElse(Luac.COMPILES);
      assertEquals(
          real.line(),
          line,
          () ->
              real.message()
                  + "\n"
                  + ours
                  + "\n"
                  + program.substring(Math.max(0, program.length() - 300)).replace("\n", "¶"));
    }
    return (int) verdicts.stream().filter(verdict -> verdict.line() != Luac.COMPILES).count();
  }
}
