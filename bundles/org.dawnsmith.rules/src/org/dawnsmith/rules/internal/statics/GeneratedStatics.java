package org.dawnsmith.rules.internal.statics;

import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;

/**
 * The generated entries that draw one small table wherever its source is placed.
 *
 * @param prefix of the entries' ids
 * @param adjective starts their names
 */
record GeneratedStatics(
    String prefix, String adjective, Collection<ObjectEdit> causes, RuleContext context) {
  /** An addition's identity as the ids of its entries spell it. */
  static String identityOf(ObjectEdit edit) {
    return HexFormat.of().withUpperCase().toHexDigits(edit.target().identity());
  }

  /**
   * The order is part of the format, since it decides the entries' tags.
   *
   * @param tableBytes the new table, given the tag of its bounds table
   * @return the new table
   */
  TagData generate(
      InstanceTable source, Function<Tag, byte[]> tableBytes, TablePlacements placements) {
    var joins = new ContainerJoins();
    TagData table = generate(source, tableBytes, placements, joins);
    joins.write(context);
    return table;
  }

  /** As above, but the caller writes the containers. */
  TagData generate(
      InstanceTable source,
      Function<Tag, byte[]> tableBytes,
      TablePlacements placements,
      ContainerJoins joins) {
    Tag from = source.data().tag();
    Tag bounds = generate("bounds", "bounds " + from, source.boundsTag(), CopiedTags.emptyBounds());
    byte[] bytes = tableBytes.apply(bounds);
    Tag table = generate("table", "instances " + from, from, bytes);
    var owners = new HashMap<Tag, Tag>();
    for (StaticOwner owner : placements.owners()) {
      Tag tag = owner.data().tag();
      owners.put(
          tag, generate("owner/" + tag, "owner " + tag, tag, CopiedTags.owner(owner, table)));
    }
    placements
        .rows()
        .forEach(
            (list, placing) -> {
              Tag copy =
                  generate(
                      "list/" + list,
                      "placement " + list,
                      list,
                      PlacementRow.tableOf(
                              placing, owner -> Objects.requireNonNull(owners.get(owner)))
                          .toArray());
              for (Tag container : placements.containers().getOrDefault(list, List.of())) {
                requireInstalled(container);
                joins.add(container, copy, causes);
              }
            });
    return TagData.wrap(table, bytes);
  }

  private Tag generate(String id, String name, Tag source, byte[] bytes) {
    requireInstalled(source);
    return context.generate(
        prefix + "/" + id, adjective + " static " + name, source, bytes, causes);
  }

  /** A generated entry loads through the game's own dependency records, which list no added tag. */
  private void requireInstalled(Tag tag) {
    if (context.installed().find(tag).isEmpty()) {
      throw new Refusal("It is placed through " + tag + ", which the project adds to the game");
    }
  }
}
