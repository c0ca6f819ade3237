package org.dawnsmith.lua.internal.links;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.SdkMission;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.internal.values.SlotId;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Something in the world, as a script names it. */
public sealed interface Target {
  record Slot(SlotId id) implements Target {}

  record Volume(int registryKey, int index) implements Target {}

  record SpawnSet(int hash) implements Target {}

  /** A target and the word that names it. */
  record Use(Span span, Target target) {}

  /** The words of a script that stand for something in the world, in order. */
  static List<Use> uses(Script script) {
    return IntStream.range(0, script.tokens().count())
        .boxed()
        .flatMap(token -> at(script.facts(), token).stream())
        .toList();
  }

  static Optional<Use> at(Script script, int offset) {
    return at(script.facts(), script.tokens().wordAt(offset));
  }

  private static Optional<Use> at(Analysis facts, int token) {
    TokenKind kind = facts.tokens().kind(token);
    if (kind != TokenKind.NAME && kind != TokenKind.STRING && kind != TokenKind.NUMBER) {
      return Optional.empty();
    }
    Value value = facts.at(token).likely();
    return SlotId.of(value)
        .<Target>map(Slot::new)
        .or(
            () ->
                value instanceof TableValue row && row.isSdk()
                    ? SdkMission.Volume.of(row)
                        .map(volume -> new Volume(volume.registryKey(), volume.index()))
                    : Optional.empty())
        .or(
            () ->
                value
                    .number()
                    .filter(hash -> isSpawnSet(facts.tokens(), token))
                    .map(hash -> new SpawnSet(hash.intValue())))
        .map(target -> new Use(facts.tokens().span(token), target));
  }

  /** The SDK lists no spawn sets, so a number is one by the key that it is given to. */
  private static boolean isSpawnSet(Tokens tokens, int token) {
    int first = token;
    while (tokens.kind(first - 1) == TokenKind.DOT) {
      first -= 2;
    }
    return tokens.kind(first - 1) == TokenKind.ASSIGN
        && tokens.kind(first - 2) == TokenKind.NAME
        && tokens.name(first - 2).matches("(?i)(.*_)?spawn_set(_hash)?");
  }
}
