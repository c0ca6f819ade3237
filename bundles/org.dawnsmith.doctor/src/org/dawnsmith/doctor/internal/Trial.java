package org.dawnsmith.doctor.internal;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.compiler.internal.Compiler;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/** Compiles edits that put objects where they already are, to run the real rules on real data. */
final class Trial {
  private final Registry registry;
  private final Baseline baseline;

  Trial(Catalog game, Registry registry) {
    this.registry = registry;
    baseline = Baseline.of(game, List.of());
  }

  /** An edit for each row of a tag, which sets the position that it has. */
  List<ObjectEdit> editsOf(Tag source) {
    Catalog game = baseline.installed();
    InstalledLayout layout =
        registry.layoutsIn(game.entry(source)).stream()
            .filter(each -> each.bundle().startsWith(Contribution.BUILT_IN))
            .findFirst()
            .orElseThrow();
    return layout.rows(game, source).stream()
        .map(
            row ->
                new ObjectEdit(
                    layout.kind(),
                    layout.reference(game, layout.key(row)),
                    layout.read(game, row).keeping(Values.Field.POSITION::equals)))
        .toList();
  }

  /** Runs the chosen rules as the editor would. The first edit that they refuse is a limit. */
  CompileResult compile(List<ObjectEdit> edits, Predicate<String> rules, Tally tally) {
    Set<String> skipped =
        registry.rules().stream()
            .map(InstalledRule::id)
            .filter(rules.negate())
            .collect(Collectors.toSet());
    CompileResult result =
        Compiler.compile(
            registry,
            baseline,
            Manifest.named("doctor").withEdits(edits),
            new CompilePurpose(false, skipped),
            null,
            tally.monitor());
    result.problems().stream()
        .findFirst()
        .ifPresent(
            problem ->
                tally.limit(
                    problem.key() instanceof String key ? key : "the game", problem.message()));
    return result;
  }
}
