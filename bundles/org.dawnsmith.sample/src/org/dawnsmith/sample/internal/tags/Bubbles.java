package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.Placed;

/** Writes one district as a bubble with one layer, both of the district's ordinal. */
final class Bubbles {
  private static final int CONTAINER_REFERENCE = 0x808084C1;

  private final Shelf shelf;
  private final Assets assets;
  private final Keys keys;
  private final District district;
  private final int ordinal;

  Bubbles(Shelf shelf, Assets assets, Keys keys, District district, int ordinal) {
    this.shelf = shelf;
    this.assets = assets;
    this.keys = keys;
    this.district = district;
    this.ordinal = ordinal;
  }

  /**
   * @param scenery further placement tables for the bubble to hold
   */
  Tag add(List<Tag> scenery) {
    List<Tag> containers =
        List.of(
            container("statics", statics()),
            container("scenery", scenery(scenery)),
            container("objects", objects()),
            collision());
    var list = new TagEditor(0x18);
    // The game has both forms of reference: the first container is named by key, the rest by tag.
    Fields.array(
        list,
        8,
        CONTAINER_REFERENCE,
        16,
        containers,
        (row, container) -> {
          if (container.equals(containers.getFirst())) {
            list.put(row, Tag.NONE).put64(row + 8, shelf.key(container));
          } else {
            list.put(row, container).put32(row + 4, 1);
          }
        });
    var bubble =
        new TagEditor(0x50)
            .put(0x08, shelf.addRoot(Classes.CONTAINER_LIST, list))
            .put64(0x10, 64)
            .put32(0x18, References.nameHash(district.name()));
    return shelf.addRoot(Classes.BUBBLE, Fields.layer(bubble, 0x1C, ordinal));
  }

  private List<Tag> statics() {
    var statics = new Statics(shelf, assets, keys, district.grain());
    var tables = new ArrayList<Tag>();
    district.statics().forEach(set -> tables.add(statics.add(set)));
    Tag idMap = Visibility.add(shelf, ordinal, district, statics.visible());
    tables.add(
        new PlacementTable().holding("visibility", Classes.ID_MAP_PAYLOAD, idMap).addTo(shelf));
    return tables;
  }

  private List<Tag> scenery(List<Tag> given) {
    var tables = new ArrayList<>(given);
    for (District.Wood wood : district.woods()) {
      tables.add(
          new PlacementTable()
              .holding(
                  "trees",
                  Classes.DECORATOR_PAYLOAD,
                  new Trees(shelf, assets, wood.plants(), district.grain()).add(keys))
              .addTo(shelf));
    }
    if (!district.lights().isEmpty()) {
      tables.add(Markers.lights(shelf, district.lights(), keys));
    }
    // With no probes this is an empty table, of which the game's containers hold many.
    tables.add(Markers.probes(shelf, district.probes()));
    return tables;
  }

  /** Half of the props arrive with the package's second generation, as in an update of the game. */
  private List<Tag> objects() {
    List<Placed> props = district.props();
    Tag table = PlacementTable.ofProps(shelf, assets, props, keys);
    shelf.draft(table, PlacementTable.props(assets, props.subList(0, props.size() / 2)));
    return List.of(table, Markers.spawns(shelf, district.spawns(), keys));
  }

  /** Collision is in no layer. */
  private Tag collision() {
    return container(
        "collision", new TagEditor(0x38), List.of(Collision.add(shelf, assets, district)));
  }

  private Tag container(String purpose, List<Tag> tables) {
    return container(purpose, Fields.layer(new TagEditor(0x38), 0x08, ordinal), tables);
  }

  private Tag container(String purpose, TagEditor header, List<Tag> tables) {
    return shelf.name(
        shelf.addRoot(Classes.CONTAINER, header.appendTags(0x28, Classes.CONTAINER_MEMBER, tables)),
        district.name() + ":" + purpose);
  }
}
