package org.dawnsmith.lua.internal.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.Callback;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.internal.values.SlotId;
import org.dawnsmith.lua.internal.values.Value;

/**
 * What there is to say about a name.
 *
 * @param title its declaration
 */
public record Hover(Span span, String title, String text) {
  public static Optional<Hover> at(Script script, int offset) {
    Analysis facts = script.facts();
    Tokens tokens = script.tokens();
    int token = tokens.wordAt(offset);
    if (tokens.kind(token) != TokenKind.NAME) {
      return Optional.empty();
    }
    String name = tokens.name(token);
    Span span = tokens.span(token);
    Value value = facts.at(token).likely();
    boolean isField =
        tokens.kind(token - 1) == TokenKind.DOT || tokens.kind(token - 1) == TokenKind.COLON;
    List<? extends ApiMember> members =
        value instanceof Value.Method method
            ? method.variants()
            : isField ? facts.members().find(facts.at(token - 1).likely(), name) : List.of();
    if (!members.isEmpty()) {
      return Optional.of(
          new Hover(
              span,
              members.stream().map(Descriptions::of).collect(Collectors.joining("\n")),
              members.getFirst().note()));
    }
    if (facts.members().api().callbacks().get(name) instanceof Callback callback) {
      return Optional.of(
          new Hover(
              span, name + "(" + String.join(", ", callback.parameters()) + ")", callback.note()));
    }
    Optional<Type> argument =
        tokens.kind(token + 1) == TokenKind.ASSIGN && !isField
            ? Expected.keys(script, offset).stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
            : Optional.empty();
    if (argument.isPresent()) {
      return argument.map(type -> new Hover(span, type.declaration(), type.note()));
    }
    String description = Descriptions.of(value);
    String details =
        SlotId.of(value).isPresent() && value instanceof Value.Constant id
            ? id.value().toString()
            : Descriptions.details(value);
    return description.isEmpty()
        ? Optional.empty()
        : Optional.of(new Hover(span, name + ": " + description, details));
  }

  /** The parts of a name such as {@code event.slot.id}; none unless it starts with a variable. */
  public static List<String> namesEndingAt(Chunk chunk, int offset) {
    Tokens tokens = chunk.tokens();
    var names = new ArrayList<String>();
    for (int token = tokens.before(offset + 1); tokens.kind(token) == TokenKind.NAME; token -= 2) {
      names.addFirst(tokens.name(token));
      if (tokens.kind(token - 1) != TokenKind.DOT) {
        return isVariable(chunk, token) ? names : List.of();
      }
    }
    return List.of();
  }

  /** A method or the key of a table may have the name of a variable. */
  private static boolean isVariable(Chunk chunk, int token) {
    return chunk.names().stream().anyMatch(name -> name.first() == token)
        || chunk.locals().stream().anyMatch(local -> local.token() == token);
  }
}
