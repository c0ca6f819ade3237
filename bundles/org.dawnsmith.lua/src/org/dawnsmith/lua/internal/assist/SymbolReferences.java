package org.dawnsmith.lua.internal.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.Mention;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Lines;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.values.Location;
import org.dawnsmith.lua.internal.values.Value;
import org.eclipse.core.runtime.IProgressMonitor;

/** Where things are defined and used. */
public final class SymbolReferences {
  private SymbolReferences() {}

  public static Optional<Location> definition(Script script, int offset) {
    int token = script.tokens().wordAt(offset);
    return token < 0 ? Optional.empty() : script.facts().definition(token);
  }

  /** Every mention, in the project's files and the given one, of what a caret is on. */
  public static List<Mention> find(
      Scripts scripts, Script script, int offset, IProgressMonitor monitor) {
    Location definition = definition(script, offset).orElse(null);
    if (definition == null) {
      return List.of();
    }
    var found = new ArrayList<>(in(script, definition));
    if (localAt(script, offset).isEmpty()) {
      scripts.forEach(
          other ->
              found.addAll(other.file().equals(script.file()) ? List.of() : in(other, definition)),
          monitor);
    }
    return found;
  }

  /**
   * The declaration and the uses of the local that a caret is on.
   *
   * @throws Refusal if it is on something else
   */
  public static List<Span> ofLocal(Script script, int offset) {
    Local local =
        localAt(script, offset)
            .filter(found -> script.tokens().kind(found.token()) == TokenKind.NAME)
            .orElseThrow(
                () ->
                    new Refusal(
                        "Only local variables, local functions and parameters can be renamed"));
    return Stream.concat(
            Stream.of(local.token()),
            script.facts().chunk().names().stream()
                .filter(name -> name.local() == local)
                .map(Expr.Name::first))
        .map(script.tokens()::span)
        .toList();
  }

  /**
   * Why the local that a caret is on cannot have a name: it is none, or some name would then mean
   * another variable.
   */
  public static Optional<String> objection(Script script, int offset, String newName) {
    if (!Completion.isName(newName) || newName.equals("_ENV")) {
      return Optional.of("'" + newName + "' is not a name that a variable can have");
    }
    var text = new StringBuilder(script.text());
    ofLocal(script, offset)
        .reversed()
        .forEach(span -> text.replace(span.start(), span.end(), newName));
    List<Expr.Name> before = script.facts().chunk().names();
    List<Expr.Name> after = Chunk.parse(text.toString()).names();
    return IntStream.range(0, before.size())
        .filter(i -> idOf(before.get(i)) != idOf(after.get(i)))
        .boxed()
        .findFirst()
        .map(
            i ->
                "'"
                    + newName
                    + "' would clash with another variable of that name in line "
                    + new Lines(script.text()).at(script.tokens().start(before.get(i).first())));
  }

  /** The name of a local that holds a value at an offset. */
  public static Optional<String> nameOf(Script script, int offset, Value value) {
    Chunk chunk = script.facts().chunk();
    return chunk.locals().stream()
        .filter(
            local ->
                script.facts().of(local).likely().equals(value)
                    && chunk.resolve(local.name(), offset).orElse(null) == local)
        .map(Local::name)
        .findFirst();
  }

  private static int idOf(Expr.Name name) {
    return name.local() instanceof Local local ? local.id() : -1;
  }

  private static Optional<Local> localAt(Script script, int offset) {
    return definition(script, offset)
        .flatMap(
            definition ->
                script.facts().chunk().locals().stream()
                    .filter(local -> script.facts().locate(local.token()).equals(definition))
                    .findFirst());
  }

  private static List<Mention> in(Script script, Location definition) {
    return Mention.all(
        script,
        IntStream.range(0, script.tokens().count())
            .filter(
                token -> script.facts().definition(token).filter(definition::equals).isPresent())
            .mapToObj(script.tokens()::span)
            .toList());
  }
}
