package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.MovedCompound;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;

/** Revises the claims on one compound's instances, and then the compound. For one call. */
final class CompoundMoves {
  private final State before;
  private final RuleContext context;
  private final SortedMap<Integer, List<PoseClaim>> changed = new TreeMap<>();
  private PersistentMap<String, Box> boundsByImport;

  private record UnmovedOf(Tag compound) {}

  /**
   * What one call leaves to the next.
   *
   * @param current the compound as the rule found it
   * @param winners the claim that counts, for each instance that moves
   */
  record State(
      CompoundPlacement body,
      Compound baseline,
      Compound current,
      MovedCompound moved,
      PersistentMap<Integer, List<PoseClaim>> claims,
      PersistentMap<Integer, PoseClaim> winners,
      PersistentMap<String, Box> boundsByImport) {
    /** The edits that the compound's bytes follow from. */
    Set<ObjectEdit> causes() {
      var causes = new HashSet<ObjectEdit>();
      winners.values().forEach(claim -> causes.add(claim.edit()));
      claims
          .values()
          .forEach(all -> PoseClaim.ofStatics(all).forEach(claim -> causes.add(claim.edit())));
      return causes;
    }
  }

  CompoundMoves(State before, RuleContext context) {
    this.before = before;
    this.context = context;
    boundsByImport = before.boundsByImport;
  }

  /**
   * The state of a compound in which nothing is moved.
   *
   * @param first the edit that a refusal names
   */
  static State unmoved(Tag tag, PackageScene scene, ObjectEdit first, RuleContext context) {
    CompoundPlacement body = scene.onlyBody(tag, first, context.installed());
    Compound baseline = body.baseline(first, context);
    Compound current = baseline.in(context.current());
    MovedCompound moved =
        current == baseline
            ? context.remember(new UnmovedOf(tag), baseline::unmoved)
            : current.unmoved();
    return new State(
        body,
        baseline,
        current,
        moved,
        PersistentMap.empty(),
        PersistentMap.empty(),
        PersistentMap.empty());
  }

  InstancePose baselinePose(int instance) {
    return before.baseline.pose(instance);
  }

  void add(int instance, PoseClaim claim) {
    claimsOn(instance).add(claim);
  }

  void remove(int instance, ObjectEdit edit) {
    claimsOn(instance).removeIf(claim -> claim.edit().key().equals(edit.key()));
  }

  /** Moves or restores each instance whose claims have changed. */
  State settle() {
    var claims = before.claims;
    var winners = before.winners;
    var poses = new TreeMap<Integer, InstancePose>();
    var restored = new ArrayList<Integer>();
    for (var entry : changed.entrySet()) {
      int instance = entry.getKey();
      List<PoseClaim> all = List.copyOf(entry.getValue());
      claims = all.isEmpty() ? claims.without(instance) : claims.with(instance, all);
      if (PoseClaim.strongest(all).orElse(null) instanceof PoseClaim winner) {
        winners = winners.with(instance, winner);
        poses.put(instance, winner.pose());
      } else {
        winners = winners.without(instance);
        restored.add(instance);
      }
    }
    MovedCompound moved = before.moved.with(poses, restored, this::shapeBoundsInReach);
    return new State(
        before.body, before.baseline, before.current, moved, claims, winners, boundsByImport);
  }

  private List<PoseClaim> claimsOn(int instance) {
    return changed.computeIfAbsent(
        instance, first -> new ArrayList<>(before.claims.getOrDefault(instance, List.of())));
  }

  private Box shapeBoundsInReach(int instance) {
    Box bounds = shapeBounds(instance);
    if (PoseClaim.strongest(claimsOn(instance)).orElse(null) instanceof PoseClaim winner
        && !CompoundReach.holds(bounds.mapped(winner.pose()::apply))) {
      throw winner.edit().refusal("its collision cannot move there: " + CompoundReach.EXCEEDED);
    }
    return bounds;
  }

  private Box shapeBounds(int instance) {
    Optional<String> name = before.current.instance(instance).importName();
    return name.map(boundsByImport::get)
        .orElseGet(
            () -> {
              Box bounds = readBounds(instance);
              name.ifPresent(imported -> boundsByImport = boundsByImport.with(imported, bounds));
              return bounds;
            });
  }

  private Box readBounds(int instance) {
    CollisionOwner owner = CollisionOwner.read(before.body.owner().tag(), context.current());
    try {
      return before.current.shapeBounds(instance, owner, context.current());
    } catch (Refusal unknown) {
      throw PoseClaim.strongest(claimsOn(instance))
          .orElseThrow()
          .edit()
          .refusal(
              "collision instance "
                  + instance
                  + " of "
                  + before.current.tag()
                  + " cannot move: "
                  + unknown.problem().message());
    }
  }
}
