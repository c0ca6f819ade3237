package org.dawnsmith.rules.internal.collision;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;

/**
 * Moves collision instances, both those of edited statics and those edited directly, and refits
 * their compounds.
 */
public final class StaticCollisionRule implements Rule {
  @Override
  public String partition(ObjectEdit edit) {
    return Tag.of(edit.target().source().packageId(), 0).toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    int packageId = edits.getFirst().target().source().packageId();
    PackageScene scene = PackageScene.read(packageId, context);
    var compounds = new TreeMap<Tag, CompoundMoves>();
    BiFunction<Tag, ObjectEdit, CompoundMoves> movesOf =
        (tag, edit) ->
            compounds.computeIfAbsent(tag, first -> new CompoundMoves(tag, scene, edit, context));
    List<ObjectEdit> statics = ofLayout(edits, LayoutIds.STATIC_INSTANCE);
    var unmatched = new LinkedHashSet<>(statics);
    if (!statics.isEmpty()) {
      var join = new StaticJoin(scene, context);
      for (StaticJoin.Match match : join.matches(statics)) {
        CompoundMoves moves = movesOf.apply(match.member().body().compound().tag(), match.edit());
        int instance = match.member().index();
        moves.follow(instance, join.newPose(match, moves.baselinePose(instance)), match.edit());
        unmatched.remove(match.edit());
      }
    }
    ofLayout(edits, LayoutIds.COLLISION_INSTANCE)
        .forEach(edit -> movesOf.apply(edit.target().source(), edit).set(edit));
    compounds.values().forEach(CompoundMoves::write);
    var foreign =
        new ForeignCollision(
            context.installed(),
            packageId,
            StaticJoin.installedPoses(unmatched, scene, context.installed()));
    unmatched.forEach(
        edit -> foreign.noteFor(edit, scene.placementsOf(edit)).ifPresent(context::note));
  }

  private static List<ObjectEdit> ofLayout(List<ObjectEdit> edits, String layout) {
    return edits.stream().filter(edit -> edit.target().layout().equals(layout)).toList();
  }
}
