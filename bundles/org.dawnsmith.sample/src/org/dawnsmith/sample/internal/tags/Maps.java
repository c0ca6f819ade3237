package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.Place;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Writes a map: its bubbles, its definition, its root and its further layers. */
final class Maps {
  private static final int DEFINITION = 0x80809962;
  private static final int LAYER = 0x808098C4;
  private static final int BUBBLE_ROW = 0x808098C2;
  private static final int BUBBLE_REFERENCE = 0x80807D53;
  private static final int NAME_INDEX = 0x80809780;
  private static final int SHARED_LAYER = 2;

  private Maps() {}

  /** Each district gets a package, from that id on. Returns the root. */
  static Tag add(
      Library library,
      int firstPackage,
      SharedAssets assets,
      Keys keys,
      Place place,
      IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, place.districts().size());
    Shelf first = library.open(place.name(), firstPackage);
    var scenery = new ArrayList<>(List.of(Landscapes.add(first, assets, place.landscape())));
    place.routes().forEach(route -> scenery.add(Routes.add(assets, route)));
    var bubbles = new ArrayList<Tag>();
    for (int ordinal = 0; ordinal < place.districts().size(); ordinal++) {
      progress.split(1);
      Shelf shelf = ordinal == 0 ? first : library.open(place.name(), firstPackage + ordinal);
      bubbles.add(
          new Bubbles(shelf, assets, keys, place, ordinal).add(ordinal == 0 ? scenery : List.of()));
    }
    Tag root = root(first, place);
    first.listWith(root, bubbles);
    for (Place.Layer layer : place.layers()) {
      Tag table = PlacementTable.ofProps(first, assets, layer.props(), keys);
      Containers.root(first, containerName(place, layer), place.numberOf(layer), List.of(table));
    }
    return root;
  }

  static String containerName(Place place, Place.Layer layer) {
    return place.name() + ":" + layer.name();
  }

  /** The layers that a mission loads in a district. */
  static List<Integer> layersOf(Place place, int ordinal) {
    var layers = new ArrayList<>(List.of(ordinal));
    for (Place.Layer layer : place.layers()) {
      if (layer.inMissions() && layer.isIn(place.districts().get(ordinal))) {
        layers.add(place.numberOf(layer));
      }
    }
    return layers;
  }

  static Tag nameIndex(Shelf shelf) {
    return shelf.add(NAME_INDEX, new TagEditor(0x28));
  }

  private static Tag root(Shelf shelf, Place place) {
    // A key that has no record.
    Tag definition = shelf.key(definition(shelf, place), place.name() + ":definition");
    var root = new TagEditor(0x20).put(0x08, definition).put(0x0C, nameIndex(shelf));
    TagEncodings.array(
        root,
        0x10,
        BUBBLE_REFERENCE,
        16,
        place.districts(),
        (row, district) -> TagEncodings.byKey(root, row, district.name()));
    return shelf.name(shelf.addRoot(Classes.MAP_ROOT, root), "map:" + place.name() + ":root");
  }

  private static Tag definition(Shelf shelf, Place place) {
    List<String> districts = place.districts().stream().map(District::name).toList();
    var names = new ArrayList<>(districts);
    place.layers().forEach(layer -> names.add(layer.name()));
    var tag = new TagEditor(0x30);
    Rows layers = tag.appendArray(0x10, LAYER, names.size(), 0x18);
    for (int i = 0; i < names.size(); i++) {
      List<String> holders =
          i < districts.size()
              ? List.of(names.get(i))
              : place.layers().get(i - districts.size()).districts();
      boolean shared = holders.size() > 1;
      int at = layers.offset(i);
      tag.put64(at, i + 1)
          .put32(at + 0x08, References.nameHash(names.get(i)))
          .put16(at + 0x0C, shared ? SHARED_LAYER : 0)
          .put16(at + 0x0E, i)
          .put32(at + 0x10, shared ? -1 : districts.indexOf(holders.getFirst()));
    }
    Rows bubbles = tag.appendArray(0x20, BUBBLE_ROW, districts.size(), 0x50);
    for (int i = 0; i < districts.size(); i++) {
      int at = bubbles.offset(i);
      TagEncodings.layers(tag, at + 0x28, layersOf(place, i))
          .put32(at, References.nameHash(districts.get(i)))
          .put32(at + 0x04, i)
          .put32(at + 0x48, i);
    }
    names.addFirst(place.name());
    return shelf.add(DEFINITION, tag.putPointer(0x08, TagEncodings.strings(tag, names)));
  }
}
