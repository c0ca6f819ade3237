package org.dawnsmith.lua.internal.steps;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.Suffix;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Reads what a script writes in place, or names by a local that is assigned once. */
public record Literals(Analysis facts) {
  private static final String LIST_MAKER = "lib.mission_lib.list";

  /** Bounds the recursion through locals that name each other. */
  private static final int MAX_ALIASES = 16;

  /**
   * The elements of a list.
   *
   * @param complete whether it is certain to have no others
   */
  public record Elements(List<Expr> known, boolean complete) {
    static final Elements NONE = new Elements(List.of(), true);
    public static final Elements COMPUTED = new Elements(List.of(), false);

    public boolean isEmpty() {
      return complete && known.isEmpty();
    }
  }

  /** What a local stands for; any other expression stands for itself. */
  public Expr resolve(Expr expression) {
    Expr found = expression;
    while (found instanceof Expr.Name name
        && name.local() instanceof Local local
        && facts.initialiser(local).orElse(null) instanceof Expr written
        && written != found) {
      found = written;
    }
    return found;
  }

  public Optional<String> string(Expr expression) {
    return facts.of(expression).string();
  }

  public Optional<WrittenTable> table(Expr expression) {
    return resolve(expression) instanceof Expr.Table table
        ? Optional.of(new WrittenTable(this, table, !mayGrow(table), !isUsedOnce(expression)))
        : Optional.empty();
  }

  /** A table that is passed to a function which is known to add nothing to it. */
  public Optional<WrittenTable> argument(Expr expression) {
    return table(expression)
        .map(table -> new WrittenTable(this, table.syntax(), !table.shared(), table.shared()));
  }

  public Elements list(Expr expression) {
    if (facts.of(expression) == Value.Plain.NIL) {
      return Elements.NONE;
    }
    if (resolve(expression) instanceof Expr.Table table) {
      return elements(
          table.items().stream().filter(item -> item.key() == null).map(Expr.Item::value).toList(),
          table.items().stream().allMatch(item -> item.key() == null)
              && !mayGrow(table)
              && !isHandedOn(expression));
    }
    return arguments(expression, LIST_MAKER)
        .map(made -> new Elements(made.known(), made.complete() && isUsedOnce(expression)))
        .orElse(Elements.COMPUTED);
  }

  /** The arguments, if an expression calls a module's function, such as {@code lib.flow.all}. */
  public Optional<Elements> arguments(Expr expression, String function) {
    return resolve(expression) instanceof Expr.Chain chain
            && chain.suffixes().getLast() instanceof Suffix.Call call
            && nameOf(chain, chain.suffixes().size() - 1, 0).equals(function)
        ? Optional.of(elements(call.arguments(), true))
        : Optional.empty();
  }

  /** The module and the function that are called, such as {@code lib.flow.new}; or empty. */
  public String calleeOf(Analysis.Call call) {
    List<Suffix> suffixes = call.chain().suffixes();
    // At most a require and a field come before the call.
    return IntStream.range(0, Math.min(suffixes.size(), 3))
        .filter(count -> suffixes.get(count) == call.syntax())
        .mapToObj(count -> nameOf(call.chain(), count, 0))
        .findFirst()
        .orElse("");
  }

  private String nameOf(Expr.Chain chain, int count, int depth) {
    List<Suffix> fields = chain.suffixes().subList(0, count);
    String name = "";
    if (chain.head() instanceof Expr.Name head
        && head.name().equals("require")
        && count > 0
        && fields.getFirst() instanceof Suffix.Call call
        && !call.arguments().isEmpty()) {
      name = string(call.arguments().getFirst()).orElse("");
      fields = fields.subList(1, count);
    } else if (depth < MAX_ALIASES && resolve(chain.head()) instanceof Expr.Chain alias) {
      name = nameOf(alias, alias.suffixes().size(), depth + 1);
    }
    for (Suffix suffix : fields) {
      if (name.isEmpty() || !(suffix instanceof Suffix.Field field) || field.colon()) {
        return "";
      }
      name += "." + (field.name() == Suffix.MISSING ? "" : facts.tokens().name(field.name()));
    }
    return name;
  }

  private Elements elements(List<Expr> known, boolean whole) {
    boolean spreads =
        !known.isEmpty()
            && (known.getLast() instanceof Expr.Vararg
                || known.getLast() instanceof Expr.Chain chain
                    && chain.suffixes().getLast() instanceof Suffix.Call);
    return new Elements(known, whole && !spreads);
  }

  private boolean mayGrow(Expr.Table table) {
    return !(facts.of(table) instanceof TableValue value
        && !value.isOpen()
        && value.entries().size() <= table.items().size());
  }

  /** Whether a list's local is put somewhere else too, where another file may add to it. */
  private boolean isHandedOn(Expr expression) {
    if (isUsedOnce(expression) || !(expression instanceof Expr.Name list)) {
      return false;
    }
    Tokens tokens = facts.tokens();
    return !(list.local() instanceof Local local)
        || facts.initialiser(local).orElse(null) instanceof Expr.Name
        || facts.chunk().names().stream()
            .filter(name -> name.local() == local && name.first() != list.first())
            .map(Expr.Name::first)
            .anyMatch(
                token ->
                    tokens.kind(token - 1) != TokenKind.LENGTH
                        && tokens.kind(token + 1) != TokenKind.OPEN_BRACKET
                        && !tokens.source(token - 2, token - 2).equals("ipairs"));
  }

  boolean isUsedOnce(Expr expression) {
    return !(expression instanceof Expr.Name name)
        || name.local() instanceof Local local
            && local.uses() == 1
            && !(facts.initialiser(local).orElse(null) instanceof Expr.Name);
  }
}
