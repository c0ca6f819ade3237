package org.dawnsmith.rules.internal.tomes;

import java.util.List;
import java.util.Set;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.occlusion.Mesh;
import org.dawnsmith.occlusion.Move;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BubbleScope;

/**
 * What has moved in some bubbles, and what stays beside the old places. A bubble's fine and coarse
 * tome share it.
 */
record MovedScenery(List<Move> moves, List<Mesh> kept) {
  /**
   * @throws Refusal if a mesh does not decode
   */
  static MovedScenery of(
      AffectedTome tome, ShapeTriangles installed, ShapeTriangles current, RuleContext context) {
    List<Move> moves =
        tome.moved().values().stream()
            .flatMap(instance -> instance.toMove(installed, current).stream())
            .toList();
    var neighbours = new NearbyGeometry(installed, tome.moved().keySet(), moves);
    for (Tag bubble : moves.isEmpty() ? Set.<Tag>of() : tome.bubbles()) {
      context.checkCanceled();
      neighbours.search(BubbleScope.read(context.installed(), bubble));
    }
    return new MovedScenery(moves, neighbours.found());
  }
}
