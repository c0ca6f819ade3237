package org.dawnsmith.lua.internal.checks;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Bytes;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Suffix;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Warns of calls of the game's functions that cannot work, and of missing modules. */
record CallCheck(Analysis facts, ScriptChecks.Setting setting, DiagnosticList report) {
  private static final Pattern MODULE_NAME = Pattern.compile("\\w++(?:\\.\\w++)*+");

  void check(Analysis.Call call) {
    if (call.callee().likely() instanceof Value.Function function) {
      checkSeparator(call, function);
    }
    if (!(call.callee().likely() instanceof Value.Method method)
        || call.callee() != method && !isOnlyTheGames(call, method)) {
      return;
    }
    ApiMember.Method variant = method.variants().getFirst();
    List<Expr> arguments = call.syntax().arguments();
    if (method.owner() instanceof Value.Handle handle && handle.library()
        || MemberLookup.isString(method.owner())) {
      if (variant.name().equals("require") && !arguments.isEmpty()) {
        facts
            .of(arguments.getFirst())
            .string()
            .ifPresent(name -> checkModule(name, arguments.getFirst()));
      }
    } else if (call.separator() == Suffix.MISSING
        || facts.at(call.separator()).likely() != method.owner()) {
      // It is called through an alias, so its receiver is whatever the script passes.
      return;
    } else if (call.colon() != variant.colon()) {
      checkSeparator(call, variant, method.owner());
    } else if (method.variants().size() == 1 && call.syntax().closed()) {
      new ArgumentCheck(facts, report, facts.at(call.separator())).check(call, variant);
    }
  }

  /** Whether a guessed callee can be nothing else, since no other function has its name. */
  private boolean isOnlyTheGames(Analysis.Call call, Value.Method method) {
    String name = method.variants().getFirst().name();
    return setting.lexicon().complete()
        && MemberLookup.receiverOf(facts.members().soleOwnerOf(name)) instanceof Receiver receiver
        && receiver.find(name).size() == 1
        && !(call.colon()
            ? setting.lexicon().definesFunction(name)
            : setting.lexicon().defines(name));
  }

  void checkCycle(Analysis.Import loaded) {
    List<String> route = setting.routeTo(facts.file(), loaded.module());
    if (!route.isEmpty()) {
      report.warn(
          loaded.argument(),
          "this starts a cycle of requires, which overflows the game's stack: "
              + route.getLast()
              + " > "
              + String.join(" > ", route));
    }
  }

  private void checkModule(String name, Expr argument) {
    Span span = facts.tokens().span(argument.first(), argument.last());
    if (!MODULE_NAME.matcher(name).matches()) {
      report.warn(
          span,
          "'"
              + Bytes.text(name)
              + "' is not a module name, which must be words of letters, digits and _ joined by dots");
    } else if (setting.lacksModule(name)) {
      report.unknown(
          span,
          name,
          "there is no module '" + name + "' in the SDK, the mods or the game's scripts",
          () -> setting.modulesLike(name));
    }
  }

  private void checkSeparator(Analysis.Call call, ApiMember.Method method, Value owner) {
    List<Expr> arguments = call.syntax().arguments();
    if (method.colon()
        && !arguments.isEmpty()
        && mayBeReceiver(
            facts.of(arguments.getFirst()),
            owner,
            arguments.size() > (method.named() ? 1 : required(method))
                || method.arguments().isEmpty())) {
      return;
    }
    warnOfSeparator(call, method.name());
  }

  /** A script's own function gets the wrong thing for the context, or the context for itself. */
  private void checkSeparator(Analysis.Call call, Value.Function function) {
    List<Expr> arguments = call.syntax().arguments();
    boolean shifted =
        call.colon() ? function.parameters().indexOf(MemberLookup.CONTEXT) == 0 : function.method();
    if (shifted
        && call.separator() != Suffix.MISSING
        && facts.at(call.separator()) instanceof TableValue
        && !arguments.isEmpty()
        && facts.of(arguments.getFirst()).equals(facts.members().handle(MemberLookup.CONTEXT))) {
      warnOfSeparator(call, facts.tokens().source(call.name(), call.name()));
    }
  }

  private void warnOfSeparator(Analysis.Call call, String name) {
    Span separator = facts.tokens().span(call.separator());
    String word = call.colon() ? "dot" : "colon";
    report.warn(
        facts.tokens().span(call.separator(), call.name()),
        "'" + name + "' must be called with a " + word,
        Optional.of(new Diagnostic.Fix("Use a " + word, separator, call.colon() ? "." : ":")));
  }

  private static long required(ApiMember.Method method) {
    return method.arguments().stream().filter(Type::isRequired).count();
  }

  /** {@code slot.fire_trigger(slot)} is the same as a call with a colon. */
  private static boolean mayBeReceiver(Value first, Value owner, boolean hasSpare) {
    return MemberLookup.receiverOf(first.likely()) == MemberLookup.receiverOf(owner)
        || hasSpare && (first == Value.UNKNOWN || first instanceof Value.Guess);
  }
}
