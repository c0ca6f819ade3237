package org.dawnsmith.editing.operations;

import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;

/** Collision that follows an edited static is not where its own values say. */
final class FollowingCollision {
  private FollowingCollision() {}

  /**
   * The rule refuses an edit of such collision, but a move back to its installed place is no edit.
   *
   * @throws Refusal unless the draft gives the instance these values
   */
  static void requireAt(Draft draft, RowKey key, Values values) {
    CompileResult result = draft.state().editorResult(draft.monitor());
    for (Problem problem : result.problems()) {
      if (key.toString().equals(problem.key())) {
        throw new Refusal(problem);
      }
    }
    Pose pose = result.values(key).over(Pose.IDENTITY);
    if (!InstancePose.of(pose).matches(InstancePose.of(values.over(pose)))) {
      throw Refusal.about(
          key,
          "it follows a static that the project has moved; move that static instead, or revert it");
    }
  }
}
