package org.dawnsmith.lua.internal.checks;

import java.util.List;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Lexicon;
import org.dawnsmith.lua.internal.flow.StoredKind;
import org.dawnsmith.lua.internal.flow.StoredNames;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.values.Value;

/** Warns of asking for a variable that no script sets, or a timer that none starts. */
record StoredNameCheck(Analysis facts, ScriptChecks.Setting setting, DiagnosticList report) {
  void check(Analysis.Call call) {
    if (call.colon()
        && call.callee().likely() instanceof Value.Method method
        && !call.syntax().arguments().isEmpty()) {
      for (StoredKind kind : StoredKind.values()) {
        if (kind.isUsedBy(method.variants().getFirst().name())) {
          checkName(kind, call.syntax().arguments().getFirst());
        }
      }
    }
  }

  void check(Analysis.Comparison comparison) {
    if (isTimerName(comparison.left(), comparison.leftValue())) {
      checkName(StoredKind.TIMER, comparison.right());
    } else if (isTimerName(comparison.right(), comparison.rightValue())) {
      checkName(StoredKind.TIMER, comparison.left());
    }
  }

  private boolean isTimerName(Expr field, Value value) {
    return value.likely() instanceof Value.Typed
        && facts.tokens().source(field.last(), field.last()).equals(StoredKind.TIMER_NAME);
  }

  private void checkName(StoredKind kind, Expr given) {
    Lexicon lexicon = setting.lexicon();
    if (!(facts.of(given).string().orElse(null) instanceof String name)
        || !lexicon.complete()
        || lexicon.makes(kind, name)) {
      return;
    }
    StoredNames names = lexicon.stored(kind);
    List<String> made = names.made().stream().sorted().toList();
    // A library's names may be made by the mods that use it.
    boolean isCertain = !names.isOpen() && !made.isEmpty() && setting.isRunByGame();
    boolean isSlip =
        facts.tokens().kind(given.first()) == TokenKind.STRING
            && !names.mayCompute(name)
            && !lexicon.mayCompose(name)
            && Spelling.closest(name, made)
                .filter(meant -> UntracedCheck.differ(meant, name))
                .isPresent();
    if (isCertain || isSlip) {
      report.unknown(
          facts.tokens().span(given.first(), given.last()),
          name,
          (kind == StoredKind.TIMER ? "no script starts a timer '" : "no script sets a variable '")
              + name
              + "'",
          () -> made);
    }
  }
}
