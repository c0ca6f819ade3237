package org.dawnsmith.editing.operations;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;

/**
 * Whether collision follows an edit, as it does by default, or stays as it is. The choice belongs
 * to the edit, and goes with it.
 */
public final class CollisionChoices {
  private CollisionChoices() {}

  /**
   * The edit that decides where an object's collision is: its removal, or else its own. Empty if it
   * has neither, or no rule makes collision follow that edit; then there is nothing to choose.
   */
  public static Optional<ObjectEdit> decidingEdit(ProjectState state, RowKey object) {
    Manifest manifest = state.manifest();
    return manifest
        .removalOf(object)
        .or(() -> Optional.ofNullable(manifest.edits().get(object.toString())))
        .filter(edit -> isOffered(state, edit));
  }

  /** Chooses for the edits that have these keys. To follow is refused where that cannot be done. */
  public static Operation choose(Collection<String> editKeys, boolean stays) {
    return new Operation(
        stays ? "Let Collision Stay" : "Let Collision Follow",
        draft -> {
          for (String key : editKeys) {
            if (!(draft.manifest().edits().get(key) instanceof ObjectEdit edit)) {
              throw Refusal.about(
                  key, "the project has no edit of this object, so its collision is as installed");
            } else if (stays && !isOffered(draft.state(), edit)) {
              throw Refusal.about(
                  key,
                  "this kind of object has no collision that follows it, so there is nothing to choose");
            }
          }
          draft.set(draft.manifest().withCollisionStaying(editKeys, stays));
        });
  }

  /**
   * An operation in which collision stays for just those edits that it would be {@linkplain
   * org.dawnsmith.editing.CollisionRefusal refused} for.
   */
  public static Operation stayingWhereStuck(Operation operation) {
    return new Operation(
        operation.label(),
        draft -> {
          ProjectState before = draft.state();
          draft.perform(operation);
          // Leaving one of two statics' shared collision can stop the other's from following.
          for (List<String> stuck = newlyStuck(before, draft);
              !stuck.isEmpty();
              stuck = newlyStuck(before, draft)) {
            draft.set(draft.manifest().withCollisionStaying(stuck, true));
          }
        });
  }

  private static List<String> newlyStuck(ProjectState before, Draft draft) {
    Set<String> earlier = before.editorResult(draft.monitor()).stuckCollision().keySet();
    return draft.state().editorResult(draft.monitor()).stuckCollision().keySet().stream()
        .filter(
            key ->
                !earlier.contains(key)
                    || !Objects.equals(
                        before.manifest().edits().get(key), draft.manifest().edits().get(key)))
        .toList();
  }

  /** A choice that is stored can always be taken back. */
  private static boolean isOffered(ProjectState state, ObjectEdit edit) {
    boolean asksRules = state.hasGame() && !state.manifest().collisionStays(edit.key());
    return state.registry().rules().stream()
        .anyMatch(
            rule ->
                asksRules
                    ? rule.mayMoveCollisionOf(edit, state.game())
                    : rule.makesCollisionFollow(edit));
  }
}
