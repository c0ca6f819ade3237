package org.dawnsmith.lua.internal.assist;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Stat;
import org.dawnsmith.lua.internal.syntax.Suffix;
import org.dawnsmith.lua.internal.syntax.Tokens;

/**
 * A line of a script's outline: a named function anywhere, or a variable or table at the top.
 *
 * @param span of its name
 */
public record Symbol(String label, boolean function, Span span, List<Symbol> children) {
  public static List<Symbol> outline(Chunk chunk) {
    return new Walker(chunk.tokens()).statements(chunk.body(), true).toList();
  }

  public Stream<Symbol> withDescendants() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Symbol::withDescendants));
  }

  private record Walker(Tokens tokens) {
    Stream<Symbol> statements(List<Stat> body, boolean top) {
      return body.stream()
          .flatMap(
              statement ->
                  switch (statement) {
                    case Stat.Declare declare ->
                        named(
                            declare.locals().stream()
                                .map(local -> tokens.span(local.token()))
                                .toList(),
                            declare.values(),
                            top);
                    case Stat.Assign assign ->
                        named(
                            assign.targets().stream()
                                .map(target -> tokens.span(target.first(), target.last()))
                                .toList(),
                            assign.values(),
                            top);
                    case Stat.Evaluate call -> inside(call.expression());
                    case Stat.Return returned -> returned.values().stream().flatMap(this::inside);
                    case Stat.Block block -> statements(block.body(), false);
                    case Stat.Repeat loop -> statements(loop.body(), false);
                    case Stat.For loop -> statements(loop.body(), false);
                  });
    }

    private Stream<Symbol> named(List<Span> names, List<Expr> values, boolean top) {
      return IntStream.range(0, names.size())
          .boxed()
          .flatMap(
              i ->
                  symbol(
                      names.get(i), i < values.size() ? values.get(i) : new Expr.Missing(0), top));
    }

    private Stream<Symbol> symbol(Span name, Expr value, boolean always) {
      String label = tokens.text().substring(name.start(), name.end());
      List<Symbol> children = inside(value).toList();
      if (value instanceof Expr.Function function) {
        label +=
            function.parameters().stream()
                .skip(function.method() ? 1 : 0)
                .map(Local::name)
                .collect(Collectors.joining(", ", "(", ")"));
      } else if (!always && children.isEmpty()) {
        return Stream.empty();
      }
      return Stream.of(new Symbol(label, value instanceof Expr.Function, name, children));
    }

    private Stream<Symbol> inside(Expr expression) {
      return switch (expression) {
        case Expr.Function function -> statements(function.body(), false);
        case Expr.Table table ->
            table.items().stream()
                .flatMap(
                    item ->
                        item.key() instanceof Expr.Literal key
                            ? symbol(tokens.span(key.first()), item.value(), false)
                            : inside(item.value()));
        case Expr.Chain chain ->
            chain.suffixes().stream()
                .flatMap(
                    suffix ->
                        suffix instanceof Suffix.Call call
                            ? call.arguments().stream()
                            : Stream.<Expr>empty())
                .flatMap(this::inside);
        default -> Stream.empty();
      };
    }
  }
}
