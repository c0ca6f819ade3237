package org.dawnsmith.lua.internal.checks;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Evaluator;

/** Everything that can be said against one text. */
public final class ScriptChecks {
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
    facts.chunk().error().ifPresent(report::error);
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
