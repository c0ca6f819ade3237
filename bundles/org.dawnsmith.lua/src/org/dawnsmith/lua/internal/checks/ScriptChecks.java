package org.dawnsmith.lua.internal.checks;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.lua.internal.syntax.LuaCompiler;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.SyntaxError;

/** Everything that can be said against one text. */
public final class ScriptChecks {
  /** What stands for bytes that are not UTF-8. */
  private static final int UNDECODED = 0xFFFD;

  private ScriptChecks() {}

  /** What the checks need to know of the project and the game. */
  public interface Setting {
    /** Whether it is certain that {@code require} finds no such module. */
    boolean lacksModule(String name);

    /** The modules beside one of that name. */
    List<String> modulesLike(String name);

    /** The keys of {@code context.mod_config}, if they are known. */
    Optional<List<String>> configKeys();

    /** Whether the game has an activity that it runs the file for. */
    boolean isRunByGame();
  }

  public static List<Diagnostic> run(Analysis facts, Evaluator.Role role, Setting setting) {
    var report = new DiagnosticList(facts.tokens());
    String text = facts.tokens().text();
    Optional<SyntaxError> error = LuaCompiler.errorIn(facts.chunk());
    if (error.isPresent() && text.indexOf(0) >= 0) {
      report.error(
          new SyntaxError(
              error.get().span(),
              "this is UTF-16 or binary, and the game reads only source text; save it as UTF-8"));
      return report.sorted();
    }
    error.ifPresent(report::error);
    int undecoded = text.indexOf(UNDECODED);
    if (undecoded >= 0) {
      report.warn(
          new Span(undecoded, undecoded + 1),
          "this is not UTF-8 text, and the game gets its bytes as they are; save the file as UTF-8");
    }
    if (role == Evaluator.Role.TEST) {
      return report.sorted();
    }
    var names = new NameCheck(facts, setting, report);
    facts.misses().forEach(names::check);
    var calls = new CallCheck(facts, setting, report);
    facts.calls().forEach(calls::check);
    if (role == Evaluator.Role.CONTROLLER) {
      new ProgramCheck(facts, report).check(setting);
    }
    return report.sorted();
  }
}
