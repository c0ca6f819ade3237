package org.dawnsmith.rules.internal.statics;

import java.util.HashMap;
import java.util.List;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;
import org.dawnsmith.rules.internal.maps.Obstacles;

/**
 * The generated entries that draw the moved rows of one table wherever the table is placed.
 *
 * @param edits by ascending row
 */
record Replacement(List<ObjectEdit> edits, TablePlacements placements, RuleContext context) {

  /** The order is part of the format, since it decides the entries' tags. */
  void generate() {
    var source = InstanceTable.read(context.current(), sourceTag());
    List<Integer> rows = edits.stream().map(edit -> edit.target().index()).toList();
    Tag bounds =
        generate("bounds", "bounds " + sourceTag(), source.boundsTag(), CopiedTags.emptyBounds());
    Tag table =
        generate(
            "table",
            "instances " + sourceTag(),
            sourceTag(),
            CopiedTags.table(source, rows, box(source), bounds));
    var owners = new HashMap<Tag, Tag>();
    for (StaticOwner owner : placements.owners()) {
      Tag tag = owner.data().tag();
      owners.put(
          tag, generate("owner/" + tag, "owner " + tag, tag, CopiedTags.owner(owner, table)));
    }
    placements
        .rows()
        .forEach(
            (list, placing) ->
                join(
                    list,
                    generate(
                        "list/" + list,
                        "placement " + list,
                        list,
                        CopiedTags.list(asEdited(list, placing), owners))));
  }

  private Tag sourceTag() {
    return edits.getFirst().target().source();
  }

  private Box box(InstanceTable source) {
    var bounds = BoundsTable.read(context.current(), source.boundsTag());
    Box all = Box.EMPTY;
    for (ObjectEdit edit : edits) {
      Box box = bounds.box(edit.target().index());
      if (!box.isFinite() || box.isEmpty()) {
        throw Obstacles.refusal(
            edit, "Its box in " + source.boundsTag() + " is inverted or not finite");
      }
      all = all.union(box);
    }
    return all;
  }

  private List<PlacementRow> asEdited(Tag list, List<PlacementRow> rows) {
    TagData current = context.current().read(list);
    return rows.stream().map(row -> new PlacementRow(current, row.offset())).toList();
  }

  private Tag generate(String id, String name, Tag source, byte[] bytes) {
    requireInstalled(source);
    return context.generate(
        "static/" + sourceTag() + "/" + id, "Edited static " + name, source, bytes, edits);
  }

  private void join(Tag sourceList, Tag list) {
    for (Tag container : placements.containers().getOrDefault(sourceList, List.of())) {
      requireInstalled(container);
      context.write(
          TagData.wrap(container, CopiedTags.joined(context.current().read(container), list)),
          edits);
    }
  }

  /** A generated entry loads through the game's own dependency records, which list no added tag. */
  private void requireInstalled(Tag tag) {
    if (context.installed().find(tag).isEmpty()) {
      throw new Refusal("It is placed through " + tag + ", which the project adds to the game");
    }
  }
}
