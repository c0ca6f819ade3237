package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;

/**
 * An edit's wish for the pose of one collision instance.
 *
 * @param subject the static on whose account it is made, or the instance itself
 * @param sharers the other statics that the instance belongs to
 */
record PoseClaim(
    ObjectEdit edit, Ground ground, RowKey subject, InstancePose pose, List<RowKey> sharers) {
  /** Why a claim is made. Of the claims for one static, those on the latest ground count. */
  enum Ground {
    /** The instance itself is edited. */
    DIRECT,
    /** The placement that holds the static is. */
    CARRIED,
    MOVED,
    /** The static is removed, and wishes nothing. */
    REMOVED
  }

  /** The wish of an edit of the instance itself. */
  static PoseClaim direct(ObjectEdit edit, InstancePose old) {
    InstancePose set =
        InstancePose.of(edit.values().over(new Pose(old.position(), old.rotation(), 1)));
    return new PoseClaim(
        edit,
        Ground.DIRECT,
        edit.target().key(),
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
  static Optional<PoseClaim> strongest(List<PoseClaim> claims) {
    List<PoseClaim> statics = ofStatics(claims);
    if (statics.isEmpty()) {
      return claims.stream().filter(PoseClaim::isDirect).findFirst();
    }
    PoseClaim first = statics.getFirst();
    for (PoseClaim claim : statics) {
      for (RowKey sharer : claim.sharers) {
        if (claims.stream().noneMatch(other -> other.subject.equals(sharer))) {
          throw claim.sharing(sharer + ", which stays");
        }
      }
      if (claim != first && !first.pose.matches(claim.pose)) {
        throw claim.sharing(first.subject + ", which is moved elsewhere");
      }
    }
    for (PoseClaim claim : claims) {
      if (claim.isDirect() && !first.pose.matches(direct(claim.edit, first.pose).pose)) {
        throw first.ground == Ground.CARRIED
            ? first.edit.refusal(
                "it holds "
                    + first.subject
                    + ", whose collision "
                    + claim.subject
                    + " has been given a place of its own; revert that, so that it can follow")
            : claim.edit.refusal(
                "this collision follows the edited static "
                    + first.edit.key()
                    + ", so it cannot have a place of its own. Move only the static, or revert one of the two");
      }
    }
    return Optional.of(first);
  }

  /** The claims of statics that want the instance somewhere, by the keys of their edits. */
  static List<PoseClaim> ofStatics(List<PoseClaim> claims) {
    var wishes = new ArrayList<PoseClaim>();
    for (PoseClaim claim : claims) {
      if (!claim.isDirect()
          && claim.ground != Ground.REMOVED
          && claims.stream().noneMatch(claim::yieldsTo)) {
        wishes.add(claim);
      }
    }
    wishes.sort(Comparator.comparing(claim -> claim.edit.key()));
    return wishes;
  }

  boolean isDirect() {
    return ground == Ground.DIRECT;
  }

  private boolean yieldsTo(PoseClaim other) {
    return other.subject.equals(subject) && other.ground.compareTo(ground) > 0;
  }

  private Refusal sharing(String other) {
    return edit.refusal(
        (ground == Ground.CARRIED ? "its static " + subject : "it")
            + " shares its collision with "
            + other
            + "; move both alike, as a group");
  }
}
