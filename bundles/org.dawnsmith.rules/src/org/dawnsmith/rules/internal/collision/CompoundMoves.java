package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.MovedCompound;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DamagedTags;

/** Revises the claims on one compound's instances, and then the compound. For one call. */
final class CompoundMoves {
  private final State before;
  private final RuleContext context;
  private final SortedMap<Integer, List<PoseClaim>> changed = new TreeMap<>();
  private PersistentMap<String, Box> boundsByImport;

  private record BaselineOf(Tag compound) {}

  private record UnmovedOf(Tag compound) {}

  /**
   * What one call leaves to the next.
   *
   * @param current the compound as the rule found it
   */
  record State(
      CompoundPlacement body,
      Compound baseline,
      Compound current,
      MovedCompound moved,
      PersistentMap<Integer, List<PoseClaim>> claims,
      PersistentMap<String, Box> boundsByImport) {
    /** The edits that the compound's bytes follow from. */
    Set<ObjectEdit> causes() {
      return claims.values().stream()
          .flatMap(all -> all.stream().filter(claim -> all.size() == 1 || !claim.isDirect()))
          .map(PoseClaim::edit)
          .collect(Collectors.toSet());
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
    CompoundPlacement body = onlyBody(tag, scene, first, context.installed());
    Compound baseline =
        context.remember(new BaselineOf(tag), () -> baselineOf(body, first, context));
    Compound current = baseline.in(context.current());
    MovedCompound moved =
        current == baseline
            ? context.remember(new UnmovedOf(tag), baseline::unmoved)
            : current.unmoved();
    return new State(body, baseline, current, moved, PersistentMap.empty(), PersistentMap.empty());
  }

  InstancePose baselinePose(int instance) {
    return before.baseline.pose(instance);
  }

  void add(int instance, PoseClaim claim) {
    claimsOn(instance).add(claim);
  }

  void remove(int instance, ObjectEdit edit) {
    claimsOn(instance).removeIf(claim -> claim.edit().target().key().equals(edit.target().key()));
  }

  /** Moves or restores each instance whose claims have changed. */
  State settle() {
    var claims = before.claims;
    var poses = new TreeMap<Integer, InstancePose>();
    var restored = new ArrayList<Integer>();
    for (var entry : changed.entrySet()) {
      int instance = entry.getKey();
      List<PoseClaim> all = List.copyOf(entry.getValue());
      if (all.isEmpty()) {
        claims = claims.without(instance);
        restored.add(instance);
      } else {
        claims = claims.with(instance, all);
        poses.put(instance, PoseClaim.strongest(all).pose());
      }
    }
    MovedCompound moved = before.moved.with(poses, restored, this::shapeBounds);
    return new State(before.body, before.baseline, before.current, moved, claims, boundsByImport);
  }

  private List<PoseClaim> claimsOn(int instance) {
    return changed.computeIfAbsent(
        instance, first -> new ArrayList<>(before.claims.getOrDefault(instance, List.of())));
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
          .edit()
          .refusal(
              "collision instance "
                  + instance
                  + " of "
                  + before.current.tag()
                  + " cannot move: "
                  + unknown.problem().message()
                  + "; leave this object where it is, or move the whole placement");
    }
  }

  private static CompoundPlacement onlyBody(
      Tag compound, PackageScene scene, ObjectEdit first, Catalog installed) {
    List<CompoundPlacement> bodies = scene.bodiesOf(compound);
    if (bodies.isEmpty()) {
      throw first.refusal(
          "nothing in its package places the collision compound "
              + compound
              + DamagedTags.suspect(
                  installed, compound, Classes.COLLISION_OWNER, Classes.PLACEMENT_TABLE)
              + ", so its shapes cannot be found; revert this edit");
    }
    if (bodies.size() > 1) {
      throw first.refusal(
          "its collision compound "
              + compound
              + " is placed "
              + bodies.size()
              + " times, and every copy would change; move the whole placement instead");
    }
    return bodies.getFirst();
  }

  private static Compound baselineOf(
      CompoundPlacement body, ObjectEdit first, RuleContext context) {
    Compound baseline = body.compound().in(context.baseline());
    if (!baseline.keepsInstancesOf(body.compound())) {
      throw first.refusal(
          "the byte delta of "
              + baseline.tag()
              + " moves or replaces collision instances; revert that delta or this edit");
    }
    return baseline;
  }
}
