package org.dawnsmith.lua.internal.checks;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.lua.internal.flow.Lexicon;
import org.dawnsmith.lua.internal.syntax.LuaCompiler;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.SyntaxError;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Everything that can be said against one text. */
public final class ScriptChecks {
  /** What stands for bytes that are not UTF-8. */
  private static final int UNDECODED = 0xFFFD;

  private ScriptChecks() {}

  /** What the checks need to know of the project and the game. */
  public interface Setting {
    /** Whether it is certain that {@code require} finds no such module. */
    boolean lacksModule(String name);

    /** The modules through which loading one comes to load a file; empty if it does not. */
    List<String> routeTo(Path file, String module);

    Lexicon lexicon();

    /** The generated module of the mission that the file's folder is named after. */
    Value mission();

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
    var names = new NameCheck(facts, setting, report);
    if (role == Evaluator.Role.TEST) {
      // Stock Lua and fake handles are allowed there, and so are calls that are meant to fail.
      facts.misses().stream()
          .filter(miss -> miss.owner() instanceof TableValue table && table.isSdk())
          .forEach(names::check);
      return report.sorted();
    }
    facts.misses().forEach(names::check);
    facts.comparisons().forEach(new ComparisonCheck(facts, report)::check);
    if (error.isEmpty()) {
      StepChecks.run(facts, role, setting, report);
      var stored = new StoredNameCheck(facts, setting, report);
      facts.calls().forEach(stored::check);
      facts.comparisons().forEach(stored::check);
      facts.chunk().names().forEach(new EventFieldCheck(facts, setting.lexicon(), report)::check);
    }
    var calls = new CallCheck(facts, setting, report);
    facts.calls().forEach(calls::check);
    facts.imports().forEach(calls::checkCycle);
    var program = new ProgramCheck(facts, setting, report);
    if (role == Evaluator.Role.CONTROLLER) {
      program.checkReturned();
    }
    facts.keys().forEach(program::checkKey);
    return report.sorted();
  }
}
