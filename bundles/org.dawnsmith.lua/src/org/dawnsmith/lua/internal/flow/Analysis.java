package org.dawnsmith.lua.internal.flow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.Suffix;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.internal.values.Location;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;
import org.eclipse.jdt.annotation.Nullable;

/** What the evaluator has found out about one text. Nothing changes it afterwards. */
public final class Analysis {
  private final Path file;
  private final Chunk chunk;
  private final MemberLookup members;
  private final @Nullable Value[] atToken;
  private final @Nullable Value[] ofExpression;
  private final @Nullable Value[] ofLocal;
  private final @Nullable Location[] definitions;
  private final List<Access> accesses = new ArrayList<>();
  private final List<Call> calls = new ArrayList<>();
  private final Set<String> probed = new HashSet<>();
  private final Set<String> probedGlobals = new HashSet<>();
  final Map<String, TableValue.Entry> globals = new HashMap<>();
  final Set<String> writtenFields;
  final Set<Object> readFields = new HashSet<>();
  final List<Key> keys = new ArrayList<>();
  final List<Import> imports = new ArrayList<>();
  final List<Comparison> comparisons = new ArrayList<>();
  private final Map<ModuleExports.Callee, Set<List<Value>>> foreignCalls = new HashMap<>();
  final Map<Local, Expr> initialisers = new HashMap<>();
  final List<Value> returned = new ArrayList<>();

  /**
   * A read of a field or a global that gave nothing known.
   *
   * @param token of the key
   */
  public record Access(Value owner, String name, int token, Use use) {}

  /** What is done with a field. */
  public enum Use {
    READ,
    CALL,
    METHOD_CALL
  }

  /** A field that a constructor or an assignment names. */
  public record Key(String name, int token, Value value) {}

  /** A {@code require} outside functions, which runs while the file loads. */
  public record Import(String module, Expr argument) {}

  /** The operands of {@code ==} or {@code ~=}. */
  public record Comparison(Expr left, Value leftValue, Expr right, Value rightValue) {}

  /**
   * @param name the token before the arguments
   * @param separator the dot or colon before that, or {@link Suffix#MISSING}
   * @param statement whether it ends a statement that is only a call
   */
  public record Call(
      Value callee,
      int name,
      int separator,
      boolean colon,
      boolean statement,
      Expr.Chain chain,
      Suffix.Call syntax) {}

  Analysis(Path file, Chunk chunk, MemberLookup members) {
    this.file = file;
    this.chunk = chunk;
    this.members = members;
    int count = chunk.tokens().count();
    atToken = new @Nullable Value[count];
    ofExpression = new @Nullable Value[count];
    definitions = new @Nullable Location[count];
    ofLocal = new @Nullable Value[chunk.locals().size()];
    writtenFields = new HashSet<>(chunk.fieldWrites().keySet());
  }

  public Path file() {
    return file;
  }

  public Chunk chunk() {
    return chunk;
  }

  public Tokens tokens() {
    return chunk.tokens();
  }

  public MemberLookup members() {
    return members;
  }

  /** The value of a name or a literal; at a dot, a colon or a bracket, of what stands before it. */
  public Value at(int token) {
    return known(token < 0 ? null : atToken[token]);
  }

  /** The value of the longest expression that starts at a token. */
  public Value from(int token) {
    return known(ofExpression[token]);
  }

  /** The value of an argument, an item of a table or a whole right-hand side. */
  public Value of(Expr expression) {
    return expression instanceof Expr.Missing ? Value.UNKNOWN : from(expression.first());
  }

  public Value of(Local local) {
    return known(ofLocal[local.id()]);
  }

  /** What a local is declared with, if nothing assigns to it afterwards. */
  public Optional<Expr> initialiser(Local local) {
    return local.isReassigned() ? Optional.empty() : Optional.ofNullable(initialisers.get(local));
  }

  /** Where the variable or field at a token is defined. */
  public Optional<Location> definition(int token) {
    return Optional.ofNullable(definitions[token]);
  }

  public List<Access> misses() {
    return accesses;
  }

  public List<Call> calls() {
    return calls;
  }

  public List<Key> keys() {
    return keys;
  }

  public List<Import> imports() {
    return imports;
  }

  public List<Comparison> comparisons() {
    return comparisons;
  }

  public boolean readsField(String name) {
    return readFields.contains(name);
  }

  /** Whether the script tests a field of that name for nil. */
  public boolean testsField(String name) {
    return probed.contains(name);
  }

  public boolean testsGlobal(String name) {
    return probedGlobals.contains(name);
  }

  /** Whether the script, or a module that is loaded with it, assigns to a global. */
  public boolean definesGlobal(String name) {
    return globals.containsKey(name);
  }

  /** Whether the script allows for a field to be absent, or provides it itself. */
  public boolean excuses(String name) {
    return probed.contains(name) || writtenFields.contains(name);
  }

  /** What each {@code return} outside functions gives. */
  public List<Value> returned() {
    return returned;
  }

  public ModuleExports exports() {
    Value value = returned.isEmpty() ? Value.UNKNOWN : returned.getLast();
    boolean sure = returned.size() == 1 && chunk.error().isEmpty();
    return new ModuleExports(
        file,
        sure ? value : value.asGuess(),
        globals,
        writtenFields,
        foreignCalls,
        imports.stream().map(Import::module).toList());
  }

  public Location locate(int token) {
    return new Location(file, tokens().span(token));
  }

  void noteForeignCalls(ModuleExports.Callee callee, Collection<List<Value>> arguments) {
    foreignCalls.computeIfAbsent(callee, it -> new LinkedHashSet<>()).addAll(arguments);
  }

  void note(int token, Value value, @Nullable Location definition) {
    atToken[token] = value;
    definitions[token] = definition;
  }

  void note(Expr expression, Value value) {
    if (!(expression instanceof Expr.Missing)) {
      ofExpression[expression.first()] = value;
    }
  }

  void bind(Local local, Value value) {
    ofLocal[local.id()] = local.isReassigned() ? value.asGuess() : value;
  }

  /** Notes that an expression is tested for nil. */
  void probe(Expr expression) {
    if (expression instanceof Expr.Paren paren) {
      probe(paren.inner());
    } else if (expression instanceof Expr.Operation logic
        && (logic.steps().getLast().operator() == TokenKind.AND
            || logic.steps().getLast().operator() == TokenKind.OR)) {
      probe(logic.steps().getLast().operand());
    } else if (expression instanceof Expr.Name name) {
      probedGlobals.add(name.name());
    } else if (expression instanceof Expr.Chain) {
      int last = expression.last();
      probed.add(tokens().name(tokens().kind(last) == TokenKind.CLOSE_BRACKET ? last - 1 : last));
    }
  }

  private static Value known(@Nullable Value value) {
    return value == null ? Value.UNKNOWN : value;
  }
}
