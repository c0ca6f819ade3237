package org.dawnsmith.rules.internal.collision;

import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Predicate;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BubbleScope;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.Holdings;

/** Finds the collision of a static mesh, which is that of the first installed row that has some. */
final class MeshCollision {
  private static final Link BY_MESH =
      new Link(
          "instance table meshes 1",
          Classes.INSTANCE_TABLE,
          (table, keys) -> new InstanceTable(table).meshes());

  private final Tag mesh;
  private final RuleContext context;
  private Optional<Refusal> doubt = Optional.empty();

  private MeshCollision(Tag mesh, RuleContext context) {
    this.mesh = mesh;
    this.context = context;
  }

  /**
   * @throws Refusal if no row is known to have collision, and one may have
   */
  static List<Ties.Tie> inBubble(Tag mesh, Tag bubble, RuleContext context) {
    SortedSet<Tag> lists = BubbleScope.read(context.installed(), bubble).tables();
    return new MeshCollision(mesh, context).first(row -> lists.contains(row.source().tag()));
  }

  /** As {@link #inBubble}, in the whole game. */
  static List<Ties.Tie> anywhere(Tag mesh, RuleContext context) {
    return new MeshCollision(mesh, context).first(row -> true);
  }

  private List<Ties.Tie> first(Predicate<PlacementRow> wanted) {
    Catalog installed = context.installed();
    for (Tag tag : installed.referrers(BY_MESH, mesh)) {
      context.checkCanceled();
      var table = InstanceTable.read(installed, tag);
      for (PlacementRow placement : table.placements(installed)) {
        List<Ties.Tie> ties = wanted.test(placement) ? firstIn(table, placement) : List.of();
        if (!ties.isEmpty()) {
          return ties;
        }
      }
    }
    if (doubt.isPresent()) {
      throw doubt.get();
    }
    return List.of();
  }

  private List<Ties.Tie> firstIn(InstanceTable table, PlacementRow placement) {
    var scene = PackageScene.of(placement.source().tag().packageId(), context);
    List<Tag> meshes = table.meshes();
    for (InstanceTable.Range range : table.ranges()) {
      int count = meshes.get(range.mesh()).equals(mesh) ? range.count() : 0;
      for (int row = range.first(); row < range.first() + count; row++) {
        try {
          List<Ties.Tie> ties =
              Ties.of(Holdings.standIn(table, row), scene, context).all().stream()
                  .filter(tie -> tie.isUnder(placement))
                  .toList();
          if (!ties.isEmpty()) {
            return ties;
          }
        } catch (Refusal unclear) {
          if (unclear.problem().file() != null) {
            throw unclear;
          }
          doubt = doubt.or(() -> Optional.of(unclear));
        }
      }
    }
    return List.of();
  }
}
