package org.dawnsmith.lua.internal.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/** The variables that are in scope as the parser goes, and what it has seen assigned. */
final class Scopes {
  private static final String ENVIRONMENT = "_ENV";

  private final Cursor cursor;
  private final List<Local> locals = new ArrayList<>();
  private final List<Expr.Name> names = new ArrayList<>();
  private final Map<String, Integer> fieldWrites = new HashMap<>();
  private final Set<String> globalWrites = new HashSet<>();

  /** The locals of each name that are in scope, the innermost last. */
  private final Map<String, List<Local>> visible = new HashMap<>();

  /** The locals that each open block has brought into scope, the innermost block first. */
  private final Deque<List<Local>> blocks = new ArrayDeque<>();

  Scopes(Cursor cursor) {
    this.cursor = cursor;
  }

  List<Local> locals() {
    return locals;
  }

  List<Expr.Name> names() {
    return names;
  }

  Map<String, Integer> fieldWrites() {
    return fieldWrites;
  }

  Set<String> globalWrites() {
    return globalWrites;
  }

  void enterBlock() {
    blocks.push(new ArrayList<>());
  }

  /** The block's locals stay visible up to the start of a token. */
  void leaveBlock(int closer) {
    for (Local local : blocks.pop()) {
      local.hideAfter(cursor.tokens().start(closer));
      Objects.requireNonNull(visible.get(local.name())).removeLast();
    }
  }

  /** A new local, which names do not find until it is {@link #activate}d. */
  Local declare(String name, int token) {
    var local = new Local(locals.size(), name, token);
    locals.add(local);
    return local;
  }

  Local declare(int token) {
    return declare(cursor.tokens().name(token), token);
  }

  void activate(List<Local> declared) {
    for (Local local : declared) {
      blocks.element().add(local);
      local.showFrom(cursor.tokens().end(cursor.previous()));
      visible.computeIfAbsent(local.name(), name -> new ArrayList<>()).add(local);
    }
  }

  Expr.Name use(int token) {
    String text = cursor.tokens().name(token);
    Local local = find(text);
    if (local != null) {
      local.noteUse();
    }
    var name = new Expr.Name(token, text, local, local == null ? find(ENVIRONMENT) : null);
    names.add(name);
    return name;
  }

  void assign(Expr target) {
    switch (target) {
      case Expr.Name name when name.local() instanceof Local local -> local.noteAssignment();
      case Expr.Name global -> globalWrites.add(global.name());
      case Expr.Chain chain when !(chain.suffixes().getLast() instanceof Suffix.Call) ->
          noteWrite(chain.suffixes().getLast());
      default -> cursor.failNear("only a variable or a field can be assigned to,");
    }
  }

  private void noteWrite(Suffix suffix) {
    int key =
        switch (suffix) {
          case Suffix.Field field -> field.name();
          case Suffix.Index index when index.key() instanceof Expr.Literal literal ->
              literal.first();
          default -> Suffix.MISSING;
        };
    if (key != Suffix.MISSING) {
      fieldWrites.merge(cursor.tokens().name(key), 1, Integer::sum);
    }
  }

  private @Nullable Local find(String name) {
    List<Local> found = visible.get(name);
    return found == null || found.isEmpty() ? null : found.getLast();
  }
}
