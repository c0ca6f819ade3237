package org.dawnsmith.props.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.CullingBoxes;
import org.dawnsmith.packages.world.FreshIds;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;

/**
 * A new light is a collection of one. An installed collection never grows: its first rows have a
 * meaning, and its arrays would move under other edits.
 */
final class NewLights implements NewLists {
  private static final int COLLECTION_HEADER_SIZE = 0x60;
  private static final int BOX = 0x10;
  private static final int LIGHTS = 0x30;
  private static final int TRANSFORMS = 0x40;
  private static final int PROBE_COUNT = 0x50;
  private static final int VOLUMETRIC_COUNT = 0x54;
  private static final int BOUNDS = 0x58;

  private static final int LIGHT_CLASS = 0x8080713E;
  private static final int LIGHT_SIZE = 0xA0;
  private static final int VOLUMETRIC_MATERIAL = 0x84;
  private static final int TRANSFORM_CLASS = 0x80809F75;

  private final RuleContext context;
  private final TagData collection;
  private final Rows lights;
  private final BoundsTable bounds;
  private final FreshIds ids;
  private final SortedMap<Tag, List<PlacementRow>> placing = new TreeMap<>();
  private final Map<Tag, List<Tag>> containers = new HashMap<>();

  NewLights(Tag source, RuleContext context) {
    this.context = context;
    collection = context.current().read(source);
    lights = collection.array(LIGHTS, LIGHT_CLASS, LIGHT_SIZE);
    bounds = BoundsTable.read(context.baseline(), collection.tagAt(BOUNDS));
    ids = new FreshIds(source, bounds);
    for (PlacementRow row :
        PlacementRow.placing(context.baseline(), Classes.LIGHT_PAYLOAD, source)) {
      Tag list = row.source().tag();
      placing.computeIfAbsent(list, first -> new ArrayList<>()).add(row);
      containers.computeIfAbsent(list, first -> MapTree.containersOf(context.baseline(), list));
    }
  }

  @Override
  public List<Generated> generate(ObjectEdit edit) {
    int index = collection.array(TRANSFORMS, TagData.POSE_SIZE).indexAt(edit.target().offset());
    // A moved light keeps its old box, so the box goes with the pose from before the move.
    Pose boxed = context.baseline().read(collection.tag()).pose(edit.target().offset());
    PlainRows.refuse(edit, "copied", whyNotCopied(index, boxed).or(this::whyNotPlaced));
    Pose pose = edit.values().over(collection.pose(edit.target().offset()));
    Box box = boxAt(pose, boxed, index, edit);
    Tag boundsTag =
        generate(edit, "bounds", "bounds", bounds.data().tag(), boundsOfOne(index, box));
    Tag copy =
        generate(
            edit, "lights", "collection", collection.tag(), ofOne(index, pose, box, boundsTag));
    var lists = new ArrayList<Generated>();
    placing.forEach(
        (list, rows) ->
            lists.add(
                new Generated(
                    generate(edit, "list/" + list, "placement", list, listOf(rows, copy)),
                    Objects.requireNonNull(containers.get(list)))));
    return lists;
  }

  private Optional<String> whyNotCopied(int index, Pose boxed) {
    Tag table = bounds.data().tag();
    if (index < collection.i32(VOLUMETRIC_COUNT)
        || !collection.tagAt(lights.offset(index) + VOLUMETRIC_MATERIAL).isNone()) {
      return Optional.of("it is a volumetric light; copy a plain one");
    } else if (bounds.rows().count() != lights.count()) {
      return Optional.of("the bounds table " + table + " does not have a box for each light");
    } else if (context.installed().find(table).isEmpty()) {
      return Optional.of("its box is in " + table + ", which the project adds to the game");
    } else if (!boxed.isInvertible() || bounds.box(index).isEmpty()) {
      return Optional.of("it has no size, or its box in " + table + " is inverted");
    }
    return Optional.empty();
  }

  private Optional<String> whyNotPlaced() {
    if (placing.isEmpty()) {
      return Optional.of("no placement table places its collection");
    }
    for (Map.Entry<Tag, List<PlacementRow>> list : placing.entrySet()) {
      for (PlacementRow row : list.getValue()) {
        if (row.hasAttachment() || row.payloads().size() > 1) {
          return Optional.of(
              "its placement " + RowKey.of(row) + " has an attachment or a second payload");
        }
      }
      List<Tag> holding = containers.getOrDefault(list.getKey(), List.of());
      Optional<String> reason = PlainRows.whyNotHeld(list.getKey(), holding, context.installed());
      if (reason.isPresent()) {
        return reason;
      }
    }
    return Optional.empty();
  }

  private Box boxAt(Pose pose, Pose boxed, int index, ObjectEdit edit) {
    try {
      return CullingBoxes.carried(bounds.box(index), boxed, pose);
    } catch (Refusal notFinite) {
      throw edit.refusal("it cannot be copied: its box would not be finite");
    }
  }

  private TagEditor boundsOfOne(int index, Box box) {
    TagEditor table = NewLists.headerOf(bounds.data(), HEADER_SIZE);
    int row = table.appendArray(8, Classes.BOUNDS_ROW, 1, BoundsTable.ROW_SIZE).start();
    return table
        .put(row, bounds.data().bytes(bounds.rows().offset(index), BoundsTable.ROW_SIZE))
        .put(row, box)
        .put64(row + BoundsTable.ID, ids.of(index, context.baseline()));
  }

  private TagEditor ofOne(int index, Pose pose, Box box, Tag boundsTag) {
    TagEditor copy =
        NewLists.headerOf(collection, COLLECTION_HEADER_SIZE)
            .put(BOX, box)
            .put32(PROBE_COUNT, index < collection.i32(PROBE_COUNT) ? 1 : 0)
            .put32(VOLUMETRIC_COUNT, 0)
            .put(BOUNDS, boundsTag);
    int light = copy.appendArray(LIGHTS, LIGHT_CLASS, 1, LIGHT_SIZE).start();
    int transform = copy.appendArray(TRANSFORMS, TRANSFORM_CLASS, 1, TagData.POSE_SIZE).start();
    return copy.put(light, collection.bytes(lights.offset(index), LIGHT_SIZE)).put(transform, pose);
  }

  private TagEditor listOf(List<PlacementRow> rows, Tag copy) {
    TagData current = context.current().read(rows.getFirst().source().tag());
    return PlacementRow.tableOf(
        rows.stream().map(row -> new PlacementRow(current, row.offset())).toList(), any -> copy);
  }

  private Tag generate(ObjectEdit edit, String id, String name, Tag source, TagEditor bytes) {
    return context.generate(
        NewLists.prefix("light", edit) + "/" + id,
        "Added light " + name + " " + source,
        source,
        bytes.putSizeWord().toArray(),
        List.of(edit));
  }
}
