package org.dawnsmith.rules.internal.collision;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;

/**
 * An edit's wish for the pose of one collision instance.
 *
 * @param sharers for an edit of a static, the other statics that the instance belongs to
 */
record PoseClaim(ObjectEdit edit, InstancePose pose, List<RowKey> sharers) {
  /** The wish of an edit of the instance itself. */
  static PoseClaim direct(ObjectEdit edit, InstancePose old) {
    InstancePose set =
        InstancePose.of(edit.values().over(new Pose(old.position(), old.rotation(), 1)));
    return new PoseClaim(
        edit,
        new InstancePose(
            set.position(),
            set.rotation(),
            edit.values().has(Values.Field.SCALE) ? set.scale() : old.scale()),
        List.of());
  }

  /**
   * The claim that counts, of all on one instance: the first static's, else the instance's own.
   *
   * @throws Refusal if the statics that the instance belongs to would come apart, or its own edit
   *     would take it from them
   */
  static PoseClaim strongest(List<PoseClaim> claims) {
    if (claims.size() == 1 && claims.getFirst().sharers.isEmpty()) {
      return claims.getFirst();
    }
    List<PoseClaim> statics =
        claims.stream()
            .filter(claim -> !claim.isDirect())
            .sorted(Comparator.comparing(claim -> claim.edit.key()))
            .toList();
    Set<RowKey> edited =
        statics.stream().map(claim -> claim.edit.target().key()).collect(Collectors.toSet());
    PoseClaim first = statics.getFirst();
    for (PoseClaim claim : statics) {
      for (RowKey sharer : claim.sharers) {
        if (!edited.contains(sharer)) {
          throw claim.edit.refusal(
              "it shares its collision with "
                  + sharer
                  + ", which stays; move both alike, as a group");
        }
      }
      if (claim != first && !first.pose.matches(claim.pose)) {
        throw claim.edit.refusal(
            "it shares its collision with "
                + first.edit.key()
                + ", which is moved elsewhere; move both alike, as a group");
      }
    }
    for (PoseClaim claim : claims) {
      if (claim.isDirect() && !first.pose.matches(direct(claim.edit, first.pose).pose)) {
        throw claim.edit.refusal(
            "this collision follows the edited static "
                + first.edit.key()
                + ", so it cannot have a place of its own. Move only the static, or revert one of the two");
      }
    }
    return first;
  }

  boolean isDirect() {
    return edit.target().layout().equals(LayoutIds.COLLISION_INSTANCE);
  }
}
