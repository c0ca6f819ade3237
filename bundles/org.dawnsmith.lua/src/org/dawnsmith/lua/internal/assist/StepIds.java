package org.dawnsmith.lua.internal.assist;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.steps.StepDefinition;
import org.dawnsmith.lua.internal.steps.StepGraph;
import org.dawnsmith.lua.internal.steps.StepLibrary;
import org.dawnsmith.lua.internal.syntax.Bytes;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;

/** The ids of a flow or a campaign that a string could name. */
final class StepIds {
  private StepIds() {}

  static List<String> at(Script script, int string) {
    String word = wordBefore(script.tokens(), string);
    String list =
        switch (word) {
          case "after", "started", "finished" -> "steps";
          case "fact", "reset_facts" -> "facts";
          case "region" -> "legs";
          case "clear" -> "encounters";
          default -> "";
        };
    if (list.isEmpty()) {
      return List.of();
    }
    List<StepDefinition> all = StepDefinition.in(script.facts());
    List<StepDefinition> around =
        all.stream()
            .filter(
                it -> it.table().syntax().first() < string && string <= it.table().syntax().last())
            .toList();
    return (around.isEmpty() ? all : around)
        .stream().flatMap(definition -> ids(definition, list)).toList();
  }

  private static Stream<String> ids(StepDefinition definition, String list) {
    Stream<String> written =
        definition.table().rows(list).stream()
            .flatMap(row -> row.string("id").stream())
            .map(Bytes::text);
    return definition.library() == StepLibrary.CAMPAIGN && list.equals("steps")
        ? Stream.concat(written, Stream.of(StepGraph.ARRIVAL))
        : written;
  }

  /** The key that a string is the value of or is listed under, or the function that takes it. */
  private static String wordBefore(Tokens tokens, int string) {
    int token = string - 1;
    while (tokens.kind(token) == TokenKind.COMMA
        && (tokens.kind(token - 1) == TokenKind.STRING
            || tokens.kind(token - 1) == TokenKind.NAME)) {
      token -= 2;
    }
    if (tokens.kind(token) == TokenKind.OPEN_BRACE) {
      token--;
    }
    if (tokens.kind(token) == TokenKind.ASSIGN || tokens.kind(token) == TokenKind.OPEN_PAREN) {
      token--;
    }
    return tokens.kind(token) == TokenKind.NAME ? tokens.name(token) : "";
  }
}
