package org.dawnsmith.lua.internal.checks;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.api.SlotTypes;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Suffix;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Warns of globals, SDK keys and members that do not exist. */
record NameCheck(Analysis facts, ScriptChecks.Setting setting, DiagnosticList report) {
  private static final Set<String> REMOVED_GLOBALS =
      Set.of(
          "collectgarbage",
          "dofile",
          "getmetatable",
          "load",
          "loadfile",
          "next",
          "pairs",
          "print",
          "rawequal",
          "rawlen",
          "warn",
          "xpcall",
          "coroutine",
          "debug",
          "io",
          "os",
          "package",
          "utf8");
  private static final Set<String> REMOVED_MEMBERS =
      Set.of(
          "string.dump",
          "string.find",
          "string.gmatch",
          "string.gsub",
          "string.match",
          "math.random",
          "math.randomseed");

  /** Present only if the game's Lua was built for compatibility with 5.3, which is not known. */
  private static final Set<String> DEPRECATED =
      Set.of("cosh", "sinh", "tanh", "pow", "frexp", "ldexp", "log10");

  void check(Analysis.Access access) {
    Span span = facts.tokens().span(access.token());
    Value owner = access.owner();
    if (owner.equals(MemberLookup.GLOBALS)) {
      checkGlobal(access, span);
    } else if (owner instanceof Value.Guess
        || owner == Value.UNKNOWN
        || owner instanceof TableValue own && !own.isSdk()) {
      new UntracedCheck(facts, setting.lexicon(), report).check(access);
    } else if (facts.testsField(access.name())
        || facts.excuses(access.name()) && !isReadOnly(owner)) {
      return;
    } else if (owner instanceof TableValue table) {
      // The rows of the SDK leave out fields that do not apply to them; its constants are in upper
      // case.
      boolean constant =
          !access.name().isEmpty() && !Character.isLowerCase(access.name().charAt(0));
      if (table.isClosed()
          && table.get(access.name()) == null
          && (constant || table.get("id") == null || table.isMission())) {
        report.unknown(span, access.name(), noSdkKey(access.name()), table::names);
      }
    } else if (MemberLookup.receiverOf(owner) instanceof Receiver receiver) {
      checkMember(access, span, receiver);
    }
  }

  private void checkGlobal(Analysis.Access access, Span span) {
    String name = access.name();
    if (facts.chunk().globalWrites().contains(name)
        || facts.definesGlobal(name)
        || name.equals("_ENV")
        || facts.tokens().kind(access.token() - 1) == TokenKind.DOT && facts.excuses(name)) {
      return;
    }
    if (!name.equals("unpack") && !REMOVED_GLOBALS.contains(name)) {
      checkUndefined(name, span);
      return;
    }
    if (facts.testsGlobal(name)) {
      return;
    }
    if (name.equals("unpack")) {
      report.warn(
          span,
          "'unpack' is table.unpack in Lua 5.4",
          Optional.of(new Diagnostic.Fix("Change to 'table.unpack'", span, "table.unpack")));
    } else {
      report.warn(
          span,
          lacks(name),
          switch (name) {
            case "pairs" ->
                Optional.of(
                    new Diagnostic.Fix("Change to 'ipairs', which walks a list", span, "ipairs"));
            case "print", "warn", "collectgarbage" -> commentOut(access.token());
            default -> Optional.empty();
          });
    }
  }

  /** A script may test for a global that it can do without, but hardly for one so like a local. */
  private void checkUndefined(String name, Span span) {
    // Beyond a syntax error, a key or a local may have been taken for a global.
    if (facts.chunk().error().filter(error -> error.span().start() < span.start()).isPresent()
        || setting.lexicon().definesGlobal(name)) {
      return;
    }
    List<Local> locals = facts.chunk().locals();
    List<String> visible =
        locals.stream().filter(local -> local.isVisibleAt(span.start())).map(Local::name).toList();
    if (facts.testsGlobal(name) && Spelling.closest(name, visible).isEmpty()) {
      return;
    }
    boolean elsewhere = locals.stream().anyMatch(local -> local.name().equals(name));
    report.unknown(
        span,
        name,
        elsewhere
            ? "no local '" + name + "' is in scope here, so this is nil"
            : "'" + name + "' is not defined, so this is nil",
        () ->
            Stream.concat(
                    visible.stream(), MemberLookup.GLOBALS.receiver().members().keySet().stream())
                .toList());
  }

  /** No script can add a member to a handle of the game. */
  private static boolean isReadOnly(Value owner) {
    return owner instanceof Value.Slot || owner instanceof Value.Handle handle && !handle.library();
  }

  /** Only a call that stands alone can go. */
  private Optional<Diagnostic.Fix> commentOut(int name) {
    return facts.calls().stream()
        .filter(
            call ->
                call.name() == name
                    && call.statement()
                    && call.separator() == Suffix.MISSING
                    && call.syntax().closed())
        .findFirst()
        .map(
            call -> {
              String source = facts.tokens().source(name, call.syntax().last());
              String level = "";
              while ((source + "]").contains("]" + level + "]")) {
                level += "=";
              }
              return new Diagnostic.Fix(
                  "Comment the call out",
                  facts.tokens().span(name, call.syntax().last()),
                  "--[" + level + "[ " + source + " ]" + level + "]");
            });
  }

  private void checkMember(Analysis.Access access, Span span, Receiver receiver) {
    String name = access.name();
    Value owner = access.owner();
    if (REMOVED_MEMBERS.contains(receiver.name() + "." + name)) {
      report.warn(span, lacks(receiver.name() + "." + name));
    } else if (receiver.name().equals("mod_config")) {
      setting
          .configKeys()
          .filter(keys -> !keys.contains(name))
          .ifPresent(
              keys ->
                  report.unknown(
                      span,
                      name,
                      "the mod has no setting '" + name + "', so this is nil",
                      () -> keys));
    } else if (owner instanceof Value.Slot slot && !receiver.find(name).isEmpty()) {
      String types =
          receiver.find(name).stream()
              .map(member -> SlotTypes.describe(((ApiMember.Method) member).slotType()))
              .collect(Collectors.joining(" or "));
      report.warn(
          span,
          "'"
              + name
              + "' needs a slot of the kind "
              + types
              + ", but this one is of the kind "
              + SlotTypes.describe(slot.id().type()));
    } else if (receiver.complete()
        && (!MemberLookup.isString(owner) || access.use() == Analysis.Use.METHOD_CALL)
        && !isDeprecated(name)) {

      report.unknown(
          span,
          name,
          noMember(owner, receiver, name),
          () ->
              facts.members().all(owner).stream()
                  .filter(
                      member ->
                          member instanceof ApiMember.Method || access.use() == Analysis.Use.READ)
                  .map(ApiMember::name)
                  .toList());
    }
  }

  static boolean isRemoved(String member) {
    return REMOVED_MEMBERS.contains(member);
  }

  static boolean isDeprecated(String name) {
    return DEPRECATED.contains(name);
  }

  static String noSdkKey(String name) {
    return "the SDK has no key '" + name + "' here, so this is nil";
  }

  static String noMember(Value owner, Receiver receiver, String name) {
    return (owner instanceof Value.Event
            ? "no event has a field"
            : receiver.name() + " has no member")
        + " '"
        + name
        + "'";
  }

  static String lacks(String name) {
    return "the game's sandbox has no '" + name + "'";
  }
}
