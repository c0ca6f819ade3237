package org.dawnsmith.rules.internal.collision;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.Holdings;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.dawnsmith.rules.internal.revisions.Revision;

/** One call of the collision rule: turns the edits that come and go into claims on instances. */
final class PackageMoves {
  /** In metres; more than packing a shape again can shift it by. */
  private static final float DISPLACED = 0.02f;

  private final Revision<State> revision;
  private final RuleContext context;
  private final int packageId;
  private final State before;
  private final SortedMap<Tag, CompoundMoves> changed = new TreeMap<>();

  /**
   * What one call leaves to the next.
   *
   * @param compounds those on which there are claims
   */
  record State(PersistentMap<Tag, CompoundMoves.State> compounds) {}

  PackageMoves(Revision<State> revision) {
    this.revision = revision;
    context = revision.context();
    packageId = revision.edits().getFirst().target().source().packageId();
    before = revision.state().orElseGet(() -> new State(PersistentMap.empty()));
  }

  State run() {
    revision.expect(
        change ->
            change.isOfInstances(revision.rowsOf(change.tag())::contains)
                || change.isOfPlacements(row -> !scene().uses(change.tag(), row)));
    revision.removed().forEach(this::remove);
    revision.added().forEach(this::add);
    var compounds = before.compounds;
    for (var entry : changed.entrySet()) {
      CompoundMoves.State compound = entry.getValue().settle();
      compounds =
          compound.claims().isEmpty()
              ? compounds.without(entry.getKey())
              : compounds.with(entry.getKey(), compound);
      if (compound.winners().isEmpty()) {
        revision.withdraw(entry.getKey());
      } else {
        context.write(compound.moved().data(), revision.causes(compound::causes));
      }
    }
    return new State(compounds);
  }

  private void remove(ObjectEdit edit) {
    switch (edit.target().layout()) {
      case LayoutIds.PLACEMENT -> revision.require(tablesOf(edit).isEmpty());
      case LayoutIds.STATIC_INSTANCE -> {
        for (Ties.Tie tie : Ties.of(edit, scene(), context).all()) {
          movesOf(tie.body().compound().tag(), edit).remove(tie.instance(), edit);
        }
      }
      default -> movesOf(edit.target().source(), edit).remove(edit.target().index(), edit);
    }
  }

  private void add(ObjectEdit edit) {
    context.checkCanceled();
    switch (edit.target().layout()) {
      case LayoutIds.PLACEMENT -> tablesOf(edit).forEach(table -> carry(table, edit));
      case LayoutIds.STATIC_INSTANCE -> {
        Ties ties = Ties.of(edit, scene(), context);
        for (Ties.Tie tie : ties.all()) {
          if (edit.isRemoval()) {
            release(tie, edit);
          } else {
            claim(
                edit,
                PoseClaim.Ground.MOVED,
                edit.target().key(),
                ties,
                tie,
                Ties.rowPose(edit, context.current()));
          }
        }
      }
      default -> {
        CompoundMoves moves = movesOf(edit.target().source(), edit);
        int instance = edit.target().index();
        moves.add(instance, PoseClaim.direct(edit, moves.baselinePose(instance)));
      }
    }
  }

  /**
   * Each static takes its installed pose along; one with an edit of its own claims more strongly.
   */
  private void carry(Tag tag, ObjectEdit edit) {
    PlacementRow placement = Holdings.rowOf(edit, context.installed());
    InstanceTable table = Obstacles.of(edit, () -> InstanceTable.read(context.installed(), tag));
    for (int row = 0; row < table.rows().count(); row++) {
      ObjectEdit held = Holdings.standIn(table, row);
      Ties ties = onBehalfOf(edit, () -> Ties.of(held, scene(), context));
      for (Ties.Tie tie : ties.all()) {
        if (tie.isUnder(placement)) {
          requireShapeInPlace(tie, edit);
          claim(edit, PoseClaim.Ground.CARRIED, held.target().key(), ties, tie, ties.pose());
        }
      }
    }
  }

  /** A group that holds a placement and parts of its collision may have moved those as bytes. */
  private void requireShapeInPlace(Ties.Tie tie, ObjectEdit edit) {
    CollisionOwner owner = tie.body().owner();
    Compound compound = tie.body().compound();
    Optional<Tag> shape =
        compound
            .instance(tie.instance())
            .importName()
            .flatMap(name -> owner.imported(name, context.installed()));
    if (shape.isEmpty()
        || context.baseline().read(shape.get()).equals(context.installed().read(shape.get()))) {
      return;
    }
    Box was =
        onBehalfOf(edit, () -> compound.shapeBounds(tie.instance(), owner, context.installed()));
    Box now =
        onBehalfOf(edit, () -> compound.shapeBounds(tie.instance(), owner, context.baseline()));
    if (now.min().minus(was.min()).length() > DISPLACED
        && now.max().minus(was.max()).length() > DISPLACED) {
      throw edit.refusal(
          "the byte delta of "
              + shape.get()
              + " has moved collision that would follow this placement, so it could move twice; revert that delta");
    }
  }

  private void claim(
      ObjectEdit edit, PoseClaim.Ground ground, RowKey subject, Ties ties, Ties.Tie tie, Pose now) {
    CompoundMoves moves = movesOf(tie.body().compound().tag(), edit);
    InstancePose pose =
        ties.follow(tie, moves.baselinePose(tie.instance()), now, edit, context.current());
    moves.add(tie.instance(), new PoseClaim(edit, ground, subject, pose, tie.sharers()));
  }

  private void release(Ties.Tie tie, ObjectEdit removal) {
    CompoundMoves moves = movesOf(tie.body().compound().tag(), removal);
    moves.add(
        tie.instance(),
        new PoseClaim(
            removal,
            PoseClaim.Ground.REMOVED,
            removal.target().key(),
            moves.baselinePose(tie.instance()),
            tie.sharers()));
  }

  private List<Tag> tablesOf(ObjectEdit placement) {
    Catalog installed = context.installed();
    return onBehalfOf(
        placement, () -> Holdings.tables(Holdings.rowOf(placement, installed), installed));
  }

  private static <T> T onBehalfOf(ObjectEdit placement, Supplier<T> work) {
    return Obstacles.blaming(placement, "the collision of what it holds cannot follow", work);
  }

  /** Not read for a package in which only entities are moved. */
  private PackageScene scene() {
    return PackageScene.of(packageId, context);
  }

  private CompoundMoves movesOf(Tag compound, ObjectEdit edit) {
    return changed.computeIfAbsent(
        compound,
        first ->
            new CompoundMoves(
                before.compounds.get(compound) instanceof CompoundMoves.State kept
                    ? kept
                    : CompoundMoves.unmoved(compound, scene(), edit, context),
                context));
  }
}
