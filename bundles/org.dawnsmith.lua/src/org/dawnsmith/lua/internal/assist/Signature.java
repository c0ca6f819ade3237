package org.dawnsmith.lua.internal.assist;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.values.Value;

/**
 * The call that a caret is in.
 *
 * @param active the part of the text that describes the argument at the caret; empty if none does
 */
public record Signature(String text, Span active, String note) {
  public static Optional<Signature> at(Script script, int offset) {
    return Expected.call(script, offset)
        .flatMap(
            call ->
                switch (call.callee().likely()) {
                  case Value.Method method ->
                      Optional.of(of(method.variants().getFirst(), script, call, offset));
                  case Value.Function function -> Optional.of(of(function, script, call, offset));
                  default -> Optional.empty();
                });
  }

  private static Signature of(
      ApiMember.Method method, Script script, Analysis.Call call, int offset) {
    String text = Descriptions.signature(method);
    int index =
        method.named()
            ? method.arguments().stream()
                .map(Type::name)
                .toList()
                .indexOf(Expected.keyAt(script, call, offset))
            : Expected.position(script, call, offset);
    return new Signature(
        text,
        spanOf(
            method.arguments().stream().map(Type::declaration).toList(),
            index,
            method.name().length() + 1),
        method.note());
  }

  private static Signature of(
      Value.Function function, Script script, Analysis.Call call, int offset) {
    List<String> parameters = function.parameters().stream().skip(call.colon() ? 1 : 0).toList();
    String name = function.name().isEmpty() ? "function" : function.name();
    return new Signature(
        name + "(" + String.join(", ", parameters) + ")",
        spanOf(parameters, Expected.position(script, call, offset), name.length() + 1),
        function.comment());
  }

  private static Span spanOf(List<String> parts, int index, int from) {
    int shown =
        index >= parts.size() && !parts.isEmpty() && parts.getLast().startsWith("...")
            ? parts.size() - 1
            : index;
    if (shown < 0 || shown >= parts.size()) {
      return new Span(0, 0);
    }
    int start =
        from + parts.stream().limit(shown).mapToInt(part -> part.length() + ", ".length()).sum();
    return new Span(start, start + parts.get(shown).length());
  }
}
