package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.Meadow;
import org.dawnsmith.sample.internal.plan.Place;
import org.dawnsmith.sample.internal.plan.Placed;

/** Writes one district as a bubble with one layer, both of the district's ordinal. */
final class Bubbles {
  private static final int CONTAINER_REFERENCE = 0x808084C1;

  private final Shelf shelf;
  private final SharedAssets assets;
  private final Keys keys;
  private final Place place;
  private final District district;
  private final int ordinal;

  Bubbles(Shelf shelf, SharedAssets assets, Keys keys, Place place, int ordinal) {
    this.shelf = shelf;
    this.assets = assets;
    this.keys = keys;
    this.place = place;
    this.ordinal = ordinal;
    district = place.districts().get(ordinal);
  }

  static String staticsName(District district) {
    return district.name() + ":statics";
  }

  /**
   * @param scenery further placement tables for the bubble to hold
   */
  Tag add(List<Tag> scenery) {
    String name = district.name();
    var roots = new ArrayList<>(List.of(staticsName(district), name + ":scenery"));
    Containers.root(shelf, roots.get(0), ordinal, statics());
    Containers.root(shelf, roots.get(1), ordinal, scenery(scenery));
    place.layers().stream()
        .filter(layer -> layer.isIn(district))
        .forEach(layer -> roots.add(Maps.containerName(place, layer)));
    var listed =
        new ArrayList<>(
            List.of(
                Containers.listed(shelf, name + ":objects", ordinal, objects()),
                Containers.listedAlways(
                    shelf, name + ":collision", List.of(Collision.add(shelf, assets, district)))));
    district.meadow().ifPresent(meadow -> listed.add(meadow(meadow)));
    var bubble =
        new TagEditor(0x50)
            .put(0x08, containerList(roots, listed))
            .put64(0x10, 64)
            .put32(0x18, References.nameHash(name));
    TagEncodings.layers(bubble, 0x1C, Maps.layersOf(place, ordinal));
    return shelf.key(shelf.addRoot(Classes.BUBBLE, bubble), name);
  }

  /** The game has both forms of reference: roots are named by key, and the rest by tag. */
  private Tag containerList(List<String> roots, List<Tag> listed) {
    var list = new TagEditor(0x18);
    Rows rows = list.appendArray(8, CONTAINER_REFERENCE, roots.size() + listed.size(), 16);
    int row = 0;
    for (String root : roots) {
      TagEncodings.byKey(list, rows.offset(row++), root);
    }
    for (Tag container : listed) {
      int at = rows.offset(row++);
      list.put(at, container).put32(at + 4, 1);
    }
    Tag tag = shelf.addRoot(Classes.CONTAINER_LIST, list);
    // A bubble always loads its statics, so a list with this key brings in nothing extra.
    shelf.requestWith(tag, Shelf.keyOf(staticsName(district)));
    return shelf.key(tag, district.name() + ":containers");
  }

  private Tag meadow(Meadow meadow) {
    Tag set = Decorators.meadow(shelf, assets, meadow);
    Tag table = new PlacementTable().holding("meadow", Classes.DECORATOR_PAYLOAD, set).addTo(shelf);
    return Containers.listed(shelf, district.name() + ":meadow", ordinal, List.of(table));
  }

  private List<Tag> statics() {
    var statics = new Statics(shelf, assets, keys, district.grain());
    var tables = new ArrayList<Tag>();
    district.statics().forEach(set -> tables.add(statics.add(set)));
    Tag idMap = OcclusionTags.add(shelf, ordinal, district, statics.visible());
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
                  Decorators.trees(shelf, assets, wood.plants(), district.grain(), keys))
              .addTo(shelf));
    }
    if (!district.lights().isEmpty()) {
      tables.add(MarkerRows.lights(shelf, district.lights(), keys));
    }
    // With no probes this is an empty table, of which the game's containers hold many.
    tables.add(MarkerRows.probes(shelf, district.probes()));
    return tables;
  }

  /** Half of the props arrive with the package's second generation, as in an update of the game. */
  private List<Tag> objects() {
    List<Placed> props = district.props();
    Tag table = PlacementTable.ofProps(shelf, assets, props, keys);
    shelf.draft(table, PlacementTable.props(assets, props.subList(0, props.size() / 2)));
    return List.of(table, MarkerRows.spawns(shelf, district.spawns(), keys));
  }
}
