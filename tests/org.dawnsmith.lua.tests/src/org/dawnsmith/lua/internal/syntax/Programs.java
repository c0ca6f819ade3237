package org.dawnsmith.lua.internal.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes random programs from Lua's grammar, with line breaks anywhere, and damages them. */
final class Programs {
  private static final List<String> NAMES = List.of("a", "b", "c", "k", "up", "g", "_ENV", "self");
  private static final List<String> LITERALS =
      List.of(
          "nil",
          "true",
          "false",
          "0",
          "1",
          "127",
          "128",
          "129",
          "256",
          "70000",
          "2.0",
          "1.5",
          ".5e+3",
          "0x1F",
          "0xA.8p-1",
          "9223372036854775808",
          "'s'",
          "\"t\\n\\x41\\065\\u{20AC}\\z  \n é\"",
          "[==[\nlong]]\n]==]",
          "'" + "w".repeat(41) + "'",
          "'line\\\nbreak'");
  private static final List<String> OPERATORS =
      List.of("+ - * / // % ^ .. & | ~ << >> == ~= < <= > >= and or and or".split(" "));
  private static final List<String> NOISE =
      List.of(
          ("end do then else elseif until if for in while repeat return break goto local function not ( ) { } [ ] = , ; . : :: ... < > "
                  + "<const> <close> <other> ::l1:: ::l2:: l1 a k ' \" [[ [= --[[ -- \\ \\u{ \\x \\300 \\u{80000000} 0x 1e 1..2 3a é @ \r \n\r")
              .split(" "));

  private final Random random;
  private int fresh;

  Programs(long seed) {
    random = new Random(seed);
  }

  String program() {
    return spread("local a, b, c local k <const> = 3 " + block(3, false));
  }

  String mutate(String program) {
    var words = new ArrayList<>(List.of(program.split(" ")));
    int at = random.nextInt(words.size());
    String word = words.get(at);
    int cut = random.nextInt(word.length() + 1);
    switch (random.nextInt(7)) {
      case 0 -> words.remove(at);
      case 1 -> words.add(at, pick(NOISE));
      case 2 -> words.set(at, pick(NOISE));
      case 3 -> Collections.swap(words, at, random.nextInt(words.size()));
      case 4 -> words.set(at, word.substring(0, cut) + pick(NOISE) + word.substring(cut));
      case 5 -> words.set(at, word.substring(0, cut));
      default ->
          words.add(
              at,
              pick(
                  List.of(
                      "goto l1",
                      "goto l2",
                      "::l1::",
                      "::l2::",
                      "break",
                      "local z",
                      "k = 1",
                      "function k() end")));
    }
    return String.join(" ", words);
  }

  /**
   * An expression that is evaluated with only a few registers left, after some number of constants.
   */
  String crowded() {
    String constants =
        IntStream.range(0, pick(List.of(0, 0, 245, 250, 253, 260)))
            .mapToObj(i -> "g = 'c" + i + "'")
            .collect(Collectors.joining(" "));
    String filler = "nil, ".repeat(244 + random.nextInt(7));
    String tail =
        random.nextInt(4) > 0
            ? "g ( " + filler + spread(expression(3) + " ) ;")
            : "local "
                + names("v", 190)
                + " "
                + IntStream.range(0, 26 + random.nextInt(4))
                    .mapToObj(i -> "g.x[g], ")
                    .collect(Collectors.joining())
                + spread(
                    "a [ b ] , up . x , "
                        + pick(List.of("a", "b", "c", "up", "g"))
                        + " = "
                        + "nil , ".repeat(random.nextInt(4))
                        + expression(2)
                        + " ;");
    return "local up local k <const> = "
        + pick(LITERALS)
        + " return function(a, b, c, ...) "
        + constants
        + " "
        + tail
        + " end";
  }

  static String names(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> prefix + i).collect(Collectors.joining(",\n"));
  }

  private String spread(String text) {
    return Stream.of(text.split(" "))
        .map(word -> word + (random.nextInt(3) == 0 ? " \n " : " "))
        .collect(Collectors.joining());
  }

  private String block(int depth, boolean inLoop) {
    String body =
        IntStream.range(0, 1 + random.nextInt(3))
            .mapToObj(i -> statement(depth, inLoop))
            .collect(Collectors.joining(" ; "));
    return random.nextInt(6) == 0 ? body + " return " + expression(1) : body;
  }

  private String statement(int depth, boolean inLoop) {
    return switch (random.nextInt(depth > 0 ? 14 : 5)) {
      case 0 ->
          "local "
              + pick(List.of("a", "b , c", "k <const>", "h <close> , a", "_ENV"))
              + " = "
              + expression(2);
      case 1 -> pick(List.of("a", "g . x", "b [ 1 ] , c")) + " = " + expression(2);
      case 2 -> prefix(1) + arguments(2);
      case 3 -> inLoop ? "break" : "--[[ note ]]";
      case 4 -> "do goto n" + ++fresh + " local z ::n" + fresh + ":: end";
      case 5 -> "do " + block(depth - 1, inLoop) + " end";
      case 6 -> "while " + expression(1) + " do " + block(depth - 1, true) + " end";
      case 7 -> "repeat " + block(depth - 1, true) + " until " + expression(1);
      case 8 ->
          "if "
              + expression(1)
              + " then "
              + block(depth - 1, inLoop)
              + " elseif a then else "
              + block(depth - 1, inLoop)
              + " end";
      case 9 -> "for i = 1 , " + expression(1) + " do " + block(depth - 1, true) + " end";
      case 10 -> "for i , v in " + expression(1) + " do " + block(depth - 1, true) + " end";
      case 11 ->
          "function "
              + pick(List.of("g", "a . b : m"))
              + " ( p , ... ) "
              + block(depth - 1, false)
              + " end";
      case 12 ->
          "local function f ( ... ) ::l1:: goto l2 ::l2:: " + block(depth - 1, false) + " end";
      default -> "::m" + ++fresh + ":: goto m" + fresh;
    };
  }

  private String expression(int depth) {
    return switch (random.nextInt(depth > 0 ? 10 : 2)) {
      case 0 -> pick(LITERALS);
      case 1 -> pick(NAMES);
      case 2 -> prefix(depth);
      case 3 -> pick(List.of("-", "not", "#", "~")) + " " + expression(depth - 1);
      case 4 ->
          "{ "
              + Stream.generate(() -> item(depth - 1))
                  .limit(random.nextInt(4))
                  .collect(Collectors.joining(" , "))
              + " }";
      case 5 -> pick(List.of("...", "function ( p ) return p , k , up end"));
      default -> expression(depth - 1) + " " + pick(OPERATORS) + " " + expression(depth - 1);
    };
  }

  private String item(int depth) {
    return pick(List.of("", "x = ", "[ " + expression(depth) + " ] = ")) + expression(depth);
  }

  private String prefix(int depth) {
    return switch (random.nextInt(depth > 0 ? 6 : 1)) {
      case 0 -> pick(NAMES);
      case 1 -> "( " + expression(depth - 1) + " )";
      case 2 -> prefix(depth - 1) + " . x" + random.nextInt(3);
      case 3 -> prefix(depth - 1) + " [ " + expression(depth - 1) + " ]";
      default -> prefix(depth - 1) + arguments(depth - 1);
    };
  }

  private String arguments(int depth) {
    return pick(List.of(" ", " : m "))
        + pick(
            List.of(
                "( )",
                "'s'",
                "{ " + item(depth) + " }",
                "( " + expression(depth) + " , " + expression(depth) + " )"));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
