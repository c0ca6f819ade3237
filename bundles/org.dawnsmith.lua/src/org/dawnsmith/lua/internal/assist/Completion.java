package org.dawnsmith.lua.internal.assist;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.Callback;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.assist.Proposal.Sort;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** What could be typed at a caret. */
public final class Completion {
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");

  private final Script script;
  private final Analysis facts;
  private final Tokens tokens;
  private final int offset;
  private final Map<String, Proposal> found = new HashMap<>();
  private int start;

  private Completion(Script script, int offset) {
    this.script = script;
    this.offset = offset;
    facts = script.facts();
    tokens = script.tokens();
    start = offset;
  }

  public static List<Proposal> at(Script script, int offset) {
    var completion = new Completion(script, offset);
    completion.collect();
    String typed = script.text().substring(completion.start, offset);
    return completion.found.values().stream()
        .filter(proposal -> Proposal.matches(typed, proposal.name()))
        .sorted(
            Comparator.comparing((Proposal proposal) -> !proposal.name().startsWith(typed))
                .thenComparing(Proposal::sort)
                .thenComparing(Proposal::name))
        .toList();
  }

  static boolean isName(String text) {
    return NAME.matcher(text).matches() && TokenKind.ofWord(text) == TokenKind.NAME;
  }

  /**
   * Whether a statement or an expression could start at a caret, as opposed to a field or plain
   * text.
   */
  public static boolean isOpenGround(Tokens tokens, int offset) {
    int token = tokens.before(offset);
    TokenKind before = tokens.kind(isTyping(tokens, token, offset) ? token - 1 : token);
    return !isInComment(tokens, offset)
        && !isInString(tokens, token, offset)
        && before != TokenKind.DOT
        && before != TokenKind.COLON;
  }

  private static boolean isTyping(Tokens tokens, int token, int offset) {
    return (tokens.kind(token) == TokenKind.NAME || tokens.kind(token).isKeyword())
        && offset <= tokens.end(token);
  }

  private static boolean isInComment(Tokens tokens, int offset) {
    int comment = tokens.commentBefore(offset);
    return comment >= 0 && offset <= tokens.comments().get(comment).end();
  }

  private static boolean isInString(Tokens tokens, int token, int offset) {
    if (tokens.kind(token) != TokenKind.STRING || offset > tokens.end(token)) {
      return false;
    }
    String source = tokens.source(token, token);
    return offset < tokens.end(token)
        || source.length() == 1
        || !source.endsWith(source.startsWith("[") ? "]" : source.substring(0, 1));
  }

  private void collect() {
    int token = tokens.before(offset);
    if (isInComment(tokens, offset)
        || tokens.kind(token) == TokenKind.NUMBER && offset <= tokens.end(token)) {
      return;
    }
    if (isInString(tokens, token, offset)) {
      modules(token);
      literals(token);
      return;
    }
    if (isTyping(tokens, token, offset)) {
      start = tokens.start(token--);
    }
    TokenKind before = tokens.kind(token);
    if (before == TokenKind.DOT || before == TokenKind.COLON) {
      members(token);
      return;
    }
    List<Type> keys =
        before == TokenKind.OPEN_BRACE || before == TokenKind.COMMA || before == TokenKind.SEMICOLON
            ? Expected.keys(script, offset)
            : List.of();
    keys.forEach(
        key -> add(Sort.ARGUMENT, key.name(), key.declaration(), key.note(), key.name() + " = "));
    if (keys.isEmpty() && before != TokenKind.LOCAL) {
      Expected.type(script, offset).ifPresent(this::choices);
      names();
    }
    if (keys.isEmpty() && before != TokenKind.ASSIGN && isInControllerTable()) {
      programKeys();
    }
  }

  private void modules(int string) {
    int callee = tokens.kind(string - 1) == TokenKind.OPEN_PAREN ? string - 2 : string - 1;
    if (facts.at(callee).likely() instanceof Value.Method method
        && method.variants().getFirst().name().equals("require")) {
      start = tokens.start(string) + 1;
      script
          .searchPath()
          .beside(script.text().substring(start, offset))
          .forEach(module -> add(Sort.MODULE, module, module, "", module));
    }
  }

  /** The ids of steps, and the kinds of atom. */
  private void literals(int string) {
    start = tokens.start(string) + 1;
    StepIds.at(script, string).forEach(id -> add(Sort.ARGUMENT, id, id, "", id));
    Expected.type(script, offset)
        .filter(type -> type.kind().equals("string"))
        .map(type -> facts.members().api().enums().getOrDefault(type.ref(), List.of()))
        .orElse(List.of())
        .forEach(kind -> add(Sort.ARGUMENT, kind, kind, "", kind));
  }

  private void members(int separator) {
    Value owner = facts.at(separator).likely();
    boolean colon = tokens.kind(separator) == TokenKind.COLON;
    if (owner instanceof TableValue table) {
      for (String name : table.allNames()) {
        TableValue.Entry entry = Objects.requireNonNull(table.find(name));
        boolean beingTyped =
            entry.location().file().equals(script.file())
                && entry.location().span().start() == start;
        if (isName(name)
            && !beingTyped
            && (!colon || entry.value().likely() instanceof Value.Function)) {
          addValue(Sort.FIELD, name, entry.value());
        }
      }
      if (!colon && !table.isSdk() && tokens.kind(separator - 2) == TokenKind.FUNCTION) {
        callbacks()
            .forEach(
                callback ->
                    add(
                        Sort.ARGUMENT,
                        callback.name(),
                        callback.name() + parameters(callback),
                        callback.note(),
                        callback.name() + parameters(callback)));
      }
    }
    boolean string = MemberLookup.isString(owner);
    for (ApiMember member : facts.members().all(owner)) {
      if (colon == (member instanceof ApiMember.Method method && (method.colon() || string))) {
        addMember(member);
      }
    }
    if (!colon && owner.equals(facts.members().handle("mod_config"))) {
      script.configKeys().forEach(key -> add(Sort.FIELD, key, key, "A setting of this mod.", key));
    }
  }

  private void names() {
    Chunk chunk = facts.chunk();
    chunk.locals().reversed().stream()
        .filter(local -> local.isVisibleAt(start))
        .forEach(local -> addValue(Sort.VARIABLE, local.name(), facts.of(local)));
    facts
        .exports()
        .globals()
        .forEach((name, global) -> addValue(Sort.VARIABLE, name, global.value()));
    facts.members().all(MemberLookup.GLOBALS).forEach(this::addMember);
    Stream.of(TokenKind.values())
        .filter(TokenKind::isKeyword)
        .forEach(keyword -> add(Sort.KEYWORD, keyword.text(), keyword.text(), "", keyword.text()));
  }

  private void choices(Type type) {
    if (type.kind().equals("boolean")) {
      Stream.of("true", "false").forEach(word -> add(Sort.ARGUMENT, word, word, "", word));
    } else if (type.kind().equals(Type.ENUM)) {
      String context =
          SymbolReferences.nameOf(script, offset, facts.members().handle(MemberLookup.CONTEXT))
              .orElse(MemberLookup.CONTEXT);
      facts.members().all(facts.members().handle(type.ref())).stream()
          .filter(
              member ->
                  member instanceof ApiMember.Field field && field.type().kind().equals(Type.ENUM))
          .forEach(
              entry ->
                  add(
                      Sort.ARGUMENT,
                      entry.name(),
                      entry.name() + ": " + type.ref(),
                      entry.note(),
                      context + ".sdk." + type.ref() + "." + entry.name()));
    }
  }

  /** Directly in a table that is neither nested nor an argument, at the top of a controller. */
  private boolean isInControllerTable() {
    List<MatchedBlocks.Block> around = new MatchedBlocks(tokens).around(offset);
    return script.role() == Evaluator.Role.CONTROLLER
        && around.size() == 1
        && tokens.kind(around.getFirst().open()) == TokenKind.OPEN_BRACE
        && Expected.call(script, offset).isEmpty();
  }

  private void programKeys() {
    facts
        .members()
        .api()
        .program()
        .forEach(key -> add(Sort.ARGUMENT, key.name(), key.name(), key.note(), key.name() + " = "));
    callbacks()
        .forEach(
            callback ->
                add(
                    Sort.ARGUMENT,
                    callback.name(),
                    callback.name() + parameters(callback),
                    callback.note(),
                    callback.name() + " = function" + parameters(callback)));
  }

  private Stream<Callback> callbacks() {
    return facts.members().api().callbacks().values().stream().filter(Callback::isDelivered);
  }

  private static String parameters(Callback callback) {
    return "(" + String.join(", ", callback.parameters()) + ")";
  }

  private void addValue(Sort sort, String name, Value value) {
    String description = Descriptions.of(value);
    if (value.likely() instanceof Value.Function function) {
      addCall(
          name,
          name + description.substring("function".length()),
          function.comment(),
          "()",
          function.parameters().size() > (function.method() ? 1 : 0));
    } else {
      add(
          sort,
          name,
          description.isEmpty() ? name : name + ": " + description,
          Descriptions.details(value),
          name);
    }
  }

  private void addMember(ApiMember member) {
    if (member instanceof ApiMember.Method method) {
      addCall(
          method.name(),
          Descriptions.of(method),
          method.note(),
          method.named() ? "{}" : "()",
          !method.arguments().isEmpty());
    } else {
      add(Sort.FIELD, member.name(), Descriptions.of(member), member.note(), member.name());
    }
  }

  private void addCall(
      String name, String detail, String note, String brackets, boolean hasArguments) {
    boolean bracketsFollow =
        script.text().startsWith("(", offset) || script.text().startsWith("{", offset);
    String text = bracketsFollow ? name : name + brackets;
    found.putIfAbsent(
        name,
        new Proposal(
            Sort.FUNCTION,
            name,
            detail,
            note,
            start,
            text,
            text.length() - (hasArguments && !bracketsFollow ? 1 : 0)));
  }

  private void add(Sort sort, String name, String detail, String note, String text) {
    found.putIfAbsent(name, new Proposal(sort, name, detail, note, start, text, text.length()));
  }
}
