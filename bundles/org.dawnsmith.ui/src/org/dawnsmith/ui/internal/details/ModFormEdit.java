package org.dawnsmith.ui.internal.details;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Validators;

/**
 * A change that the form makes. It is kept as a function, so that it lands on whatever is saved
 * when its turn comes.
 */
record ModFormEdit(String label, UnaryOperator<Manifest> change) {
  static ModFormEdit ofMod(String label, Consumer<ModDraft> change) {
    return new ModFormEdit(
        label, manifest -> manifest.withMod(ModDraft.changed(ModDraft.of(manifest), change)));
  }

  /** The first problem that it would add. Those that are there already may be mended one by one. */
  Optional<String> fault(Manifest before) {
    Set<Problem> old = Set.copyOf(problems(before));
    return problems(change.apply(before)).stream()
        .filter(problem -> !old.contains(problem))
        .map(Problem::message)
        .findFirst();
  }

  Operation operation() {
    return new Operation(
        label,
        draft -> {
          fault(draft.manifest())
              .ifPresent(
                  fault -> {
                    throw new Refusal(fault);
                  });
          draft.set(change.apply(draft.manifest()));
        });
  }

  /** Only what the form shows is checked, since this runs for each key that is typed. */
  private static List<Problem> problems(Manifest manifest) {
    Manifest shown =
        Manifest.named(manifest.name())
            .withMod(manifest.mod().orElse(null))
            .withBindings(manifest.bindings())
            .withAssets(manifest.assets());
    return Stream.concat(
            manifest.mod().stream().flatMap(mod -> mod.problems().stream()),
            Validators.check(shown).stream().filter(Problem::isError))
        .toList();
  }
}
