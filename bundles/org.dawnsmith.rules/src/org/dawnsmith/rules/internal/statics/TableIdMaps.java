package org.dawnsmith.rules.internal.statics;

import java.util.List;
import java.util.TreeSet;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BubbleScope;
import org.dawnsmith.packages.world.IdMap;
import org.dawnsmith.packages.world.MapTree;

/** The id maps of all the bubbles that draw one table. */
record TableIdMaps(List<IdMap> maps) {
  private record IdMapOf(Tag bubble) {}

  /**
   * @throws Refusal unless each container is in bubbles that have exactly one id map each
   */
  static TableIdMaps of(RuleContext context, List<Tag> containers) {
    Catalog catalog = context.baseline();
    var bubbles = new TreeSet<Tag>();
    for (Tag container : containers) {
      List<Tag> around = MapTree.bubblesOf(catalog, container);
      if (around.isEmpty()) {
        throw new Refusal(
            "Its container "
                + container
                + " is in no bubble"
                + MapTree.suspect(catalog, container));
      }
      bubbles.addAll(around);
    }
    return new TableIdMaps(
        bubbles.stream()
            .map(bubble -> context.remember(new IdMapOf(bubble), () -> idMapOf(catalog, bubble)))
            .distinct()
            .map(map -> IdMap.read(catalog, map))
            .toList());
  }

  /**
   * Whether the game draws a row with that id.
   *
   * @throws Refusal if the bubbles disagree
   */
  boolean shows(long id) {
    IdMap first = maps.getFirst();
    boolean shown = first.contains(id);
    for (IdMap other : maps) {
      if (other.contains(id) != shown) {
        throw new Refusal(
            "Id maps "
                + first.data().tag()
                + " and "
                + other.data().tag()
                + " disagree on whether it is visible");
      }
    }
    return shown;
  }

  private static Tag idMapOf(Catalog catalog, Tag bubble) {
    var scope = BubbleScope.read(catalog, bubble);
    List<Tag> maps = scope.idMaps(catalog);
    if (maps.isEmpty() && !scope.unreadable().isEmpty()) {
      throw new Refusal(
          "Its bubble "
              + bubble
              + " holds "
              + scope.unreadable().first()
              + ", which is missing or cannot be read");
    }
    if (maps.size() != 1) {
      throw new Refusal("Its bubble " + bubble + " has " + maps.size() + " id maps instead of one");
    }
    return maps.getFirst();
  }
}
