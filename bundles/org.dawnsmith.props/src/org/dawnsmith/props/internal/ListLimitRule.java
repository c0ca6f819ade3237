package org.dawnsmith.props.internal;

import java.util.HashSet;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;

/**
 * Refuses new objects in a bubble that has no room for them: each is a placement table, of which
 * the game loads only so many. It writes nothing.
 */
public final class ListLimitRule implements Rule {
  private static final int MOST_TABLES = 1024;

  /** Up to here, reading every table and mission is left to the build's own strict load. */
  private static final int FAR_FROM_FULL = MOST_TABLES / 2;

  private record BubblesOf(Tag source) {}

  private record TablesOf(Tag bubble) {}

  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Tag source = edits.getFirst().target().source();
    Catalog baseline = context.baseline();
    for (Tag bubble : context.remember(new BubblesOf(source), () -> bubblesOf(source, baseline))) {
      var members = new HashSet<Tag>();
      for (Tag container : MapTree.containersIn(baseline, bubble)) {
        members.addAll(MapTree.membersOf(context.current().read(container)));
      }
      if (members.size() > FAR_FROM_FULL) {
        long count =
            members.stream().filter(table -> baseline.find(table).isEmpty()).count()
                + context.remember(
                    new TablesOf(bubble), () -> BubbleTables.count(baseline, bubble));
        if (count > MOST_TABLES) {
          throw new Refusal(
              "the bubble %s would load %d placement tables, and the game takes at most %d. Each new static, entity and light is one, so add %d fewer there"
                  .formatted(bubble, count, MOST_TABLES, count - MOST_TABLES));
        }
      }
    }
  }

  private static SortedSet<Tag> bubblesOf(Tag source, Catalog game) {
    var bubbles = new TreeSet<Tag>();
    holdersOf(source, game).forEach(holder -> bubbles.addAll(MapTree.bubblesOf(game, holder)));
    return bubbles;
  }

  /** The placement tables, or the container, that the new objects' tables go beside. */
  private static List<Tag> holdersOf(Tag source, Catalog game) {
    return switch (game.entry(source).reference()) {
      case Classes.LIGHT_COLLECTION ->
          tablesOf(PlacementRow.placing(game, Classes.LIGHT_PAYLOAD, source).stream());
      case Classes.INSTANCE_TABLE ->
          tablesOf(
              StaticOwner.of(game, source).stream()
                  .flatMap(owner -> owner.placements(game).stream()));
      default -> List.of(source);
    };
  }

  private static List<Tag> tablesOf(Stream<PlacementRow> rows) {
    return rows.map(row -> row.source().tag()).distinct().toList();
  }
}
