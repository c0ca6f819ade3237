package org.dawnsmith.ui.map.internal.additions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;

/**
 * A selection, divided into the objects that a command can act on and the rest.
 *
 * @param firstReason why the first of the rest is left alone, as a sentence; empty if there is none
 */
public record EligibleObjects(List<RowKey> keys, int others, String firstReason) {
  /**
   * @param whyNot the words that follow the KEY of an object that the command cannot take
   */
  public static EligibleObjects of(
      MapDocument map, BiFunction<Registry, RowKey, Optional<String>> whyNot) {
    ProjectState state = map.project().state().orElseThrow();
    var keys = new ArrayList<RowKey>();
    Optional<String> first = Optional.empty();
    for (RowKey key : map.selected().objects()) {
      Optional<String> reason =
          state.manifest().removalOf(key).isPresent()
              ? Optional.of("it is removed")
              : whyNot.apply(state.registry(), key);
      if (reason.isEmpty()) {
        keys.add(key);
      } else if (first.isEmpty()) {
        first = Optional.of(key + ": " + reason.get());
      }
    }
    MapSelection selection = map.selection();
    Scene scene = map.content().orElseThrow().scene();
    // Several objects of the scene may be one row, so they cannot simply be counted.
    int others = map.selected().objects().size() - keys.size() + selection.parts().size();
    for (int object : selection.objects()) {
      others += scene.editable(object) == Scene.NONE ? 1 : 0;
    }
    String ofTheRest =
        selection.parts().isEmpty()
            ? "Scenery cannot be edited"
            : "Collision parts can only be moved";
    return new EligibleObjects(keys, others, first.orElse(others > 0 ? ofTheRest : ""));
  }

  /** The refusal for a selected group of which only some objects can be copied. */
  public static Optional<Refusal> whyNoWholeGroup(MapDocument map) {
    ProjectState state = map.project().state().orElseThrow();
    Set<RowKey> selected = Set.copyOf(map.selected().objects());
    return Groups.holding(state.manifest(), map.selected()).stream()
        .filter(
            group ->
                Members.of(group).objects().stream()
                    .allMatch(
                        key ->
                            selected.contains(key) || state.manifest().removalOf(key).isPresent()))
        .flatMap(group -> Groups.whyNotCopied(state, group).stream())
        .findFirst();
  }

  /** A line for the status bar, such as "Deleted 3 objects". */
  String report(String verb) {
    String done = verb + " " + Numbers.count(keys.size(), "object");
    return others == 0 ? done : done + ", and left " + others + " alone. " + firstReason;
  }
}
