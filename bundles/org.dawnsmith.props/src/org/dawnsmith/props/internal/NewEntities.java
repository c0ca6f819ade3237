package org.dawnsmith.props.internal;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.References;

/** A new entity is a table of one row, which is its source's but for pose, name and identity. */
final class NewEntities implements NewLists {
  private final RuleContext context;
  private final TagData table;
  private final List<Tag> containers;
  private final Optional<String> whyNotHeld;

  private record Loaded(Tag entity, Tag table) {}

  NewEntities(Tag source, RuleContext context) {
    this.context = context;
    table = context.current().read(source);
    containers = MapTree.containersOf(context.baseline(), source);
    whyNotHeld = PlainRows.whyNotHeld(source, containers, context.installed());
  }

  @Override
  public List<Generated> generate(ObjectEdit edit) {
    int offset =
        context
            .offsetOf(edit.target().key())
            .orElseThrow(() -> edit.refusal("another rule has dropped the row that it copies"));
    var source = new PlacementRow(table, offset);
    PlainRows.refuse(edit, "copied", PlainRows.whyNotPlain(source).or(() -> whyNotHeld));
    Tag entity = source.entity();
    if (edit.model() instanceof Tag model && !model.equals(entity)) {
      PlainRows.refuse(edit, "placed", whyNotPlaced(model));
      entity = model;
    }
    TagEditor list = NewLists.headerOf(table, HEADER_SIZE);
    int row = list.appendArray(8, Classes.PLACEMENT_ROW, 1, PlacementRow.SIZE).start();
    list.put(row, table.bytes(offset, PlacementRow.SIZE))
        .put(row, entity)
        .put(row + PlacementRow.POSE, edit.values().over(source.pose()))
        .put32(row + PlacementRow.NAME, References.NO_NAME)
        .put64(
            row + PlacementRow.IDENTITY,
            RowIdentityIndex.fresh(context.modId() + "/" + edit.key(), context.baseline()));
    Tag tag =
        context.generate(
            NewLists.prefix("entity", edit),
            "Added entity " + table.tag(),
            table.tag(),
            list.putSizeWord().toArray(),
            List.of(edit));
    return List.of(new Generated(tag, containers));
  }

  /** Nobody knows all that an entity needs, so it goes only where the game loads it already. */
  private Optional<String> whyNotPlaced(Tag entity) {
    if (!context.baseline().isOfClass(entity, Classes.ENTITY)) {
      return Optional.of(entity + " is not an entity (class 80809C0F)");
    }
    Catalog game = context.installed();
    Tag tag = table.tag();
    return context.remember(
            new Loaded(entity, tag), () -> !game.loadedWith(entity, List.of(tag)).isEmpty())
        ? Optional.empty()
        : Optional.of(
            "the game does not load the entity "
                + entity
                + " there; choose one that this part of the map has already");
  }
}
