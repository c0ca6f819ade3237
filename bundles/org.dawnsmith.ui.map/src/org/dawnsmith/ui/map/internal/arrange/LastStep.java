package org.dawnsmith.ui.map.internal.arrange;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.RowKey;

/** What Repeat does. Copying, and the moves of those copies that follow, count as one step. */
public final class LastStep {
  private Optional<RepeatableStep> step = Optional.empty();
  private Set<RowKey> copies = Set.of();

  public Optional<RepeatableStep> get() {
    return step;
  }

  /** Takes note of a step that was saved. */
  public void did(RepeatableStep next, Members on, List<RowKey> made) {
    if (next instanceof RepeatableStep.Moving move
        && step.orElse(null) instanceof RepeatableStep.Copying copying
        && copies.equals(Set.copyOf(on.objects()))) {
      step = Optional.of(copying.then(move));
    } else {
      step = Optional.of(next);
      copies = Set.copyOf(made);
    }
  }
}
