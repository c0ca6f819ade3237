package org.dawnsmith.debug.ui.internal.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.dawnsmith.debug.internal.wire.ToGame;
import org.dawnsmith.debug.internal.wire.ToIde.Binding;
import org.eclipse.debug.core.model.IVariable;
import org.eclipse.jdt.annotation.Nullable;

/** The variables of a frame or the fields of a value, asked of the game when first wanted. */
final class FetchedVariables {
  private final ScriptThread thread;
  private final int pause;
  private final int reference;
  private Map<String, String> earlier = Map.of();
  private @Nullable CompletableFuture<List<ScriptVariable>> fetched;

  /**
   * @param pause the one in which the reference is valid
   */
  FetchedVariables(ScriptThread thread, int pause, int reference) {
    this.thread = thread;
    this.pause = pause;
    this.reference = reference;
  }

  /** Has the variables say whether they differ from those of the last pause. */
  void compareWith(FetchedVariables last) {
    earlier =
        last.known().stream()
            .map(ScriptVariable::binding)
            .collect(Collectors.toMap(Binding::name, Binding::text, (first, second) -> second));
  }

  /** Waits for the game. There are none once the script has gone on. */
  IVariable[] get() {
    return fetch().join().toArray(IVariable[]::new);
  }

  /**
   * @param names one of these variables, and then its fields
   */
  Optional<String> textOf(List<String> names) {
    return fetch().join().stream()
        .filter(variable -> variable.getName().equals(names.getFirst()))
        .findFirst()
        .map(ScriptVariable::getValue)
        .flatMap(
            value ->
                names.size() == 1
                    ? Optional.of(value.getValueString())
                    : value.fields().textOf(names.subList(1, names.size())));
  }

  private synchronized List<ScriptVariable> known() {
    CompletableFuture<List<ScriptVariable>> asked = fetched;
    return asked == null ? List.of() : asked.getNow(List.of());
  }

  private synchronized CompletableFuture<List<ScriptVariable>> fetch() {
    CompletableFuture<List<ScriptVariable>> asked = fetched;
    if (asked == null) {
      asked =
          thread
              .game()
              .ask(number -> new ToGame.Expand(number, pause, reference))
              .thenApply(answer -> answer.bindings().stream().map(this::variable).toList());
      fetched = asked;
    }
    return asked;
  }

  private ScriptVariable variable(Binding binding) {
    return new ScriptVariable(
        new ScriptValue(thread, binding, new FetchedVariables(thread, pause, binding.reference())),
        !earlier.getOrDefault(binding.name(), binding.text()).equals(binding.text()));
  }
}
