package org.dawnsmith.lua.internal.syntax;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A parsed text.
 *
 * @param names every use of a variable, in the order of the text
 * @param fieldWrites how many statements assign to a field of each name
 * @param globalWrites the globals that statements assign to
 * @param error the first breach of the grammar; the rest of the text is parsed all the same. Only
 *     {@link LuaCompiler} knows whether the text compiles.
 */
public record Chunk(
    Tokens tokens,
    List<Stat> body,
    List<Local> locals,
    List<Expr.Name> names,
    Map<String, Integer> fieldWrites,
    Set<String> globalWrites,
    Optional<SyntaxError> error) {

  public static Chunk parse(String text) {
    var cursor = new Cursor(Tokens.of(text));
    var scopes = new Scopes(cursor);
    List<Stat> body = new StatementParser(cursor, scopes).file();
    return new Chunk(
        cursor.tokens(),
        body,
        scopes.locals(),
        scopes.names(),
        scopes.fieldWrites(),
        scopes.globalWrites(),
        cursor.error());
  }

  /** The local that a name would mean at an offset. */
  public Optional<Local> resolve(String name, int offset) {
    return locals.reversed().stream()
        .filter(local -> local.name().equals(name) && local.isVisibleAt(offset))
        .max(Comparator.comparingInt(Local::visibleFrom));
  }
}
