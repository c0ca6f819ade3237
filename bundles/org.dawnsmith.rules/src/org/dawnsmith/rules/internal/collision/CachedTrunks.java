package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;

/**
 * A whole call of the {@link TrunkRule} in cached parts, so that a shape whose trees have not
 * changed is not even decoded. It writes what {@link MovedTrunks} would.
 */
record CachedTrunks(List<ObjectEdit> edits, RuleContext context) {
  void write() {
    var places = new HashMap<String, Integer>();
    var ofInstances = new BitSet();
    for (ObjectEdit edit : edits) {
      ofInstances.set(places.size(), isOfInstance(edit));
      places.put(edit.key(), places.size());
    }
    var placesByShape = new TreeMap<Tag, BitSet>();
    for (List<ObjectEdit> ofTag : bySource()) {
      List<String> shapes = context.cached("shapes", ofTag, () -> shapesOf(ofTag));
      for (int i = 0; i < ofTag.size(); i++) {
        for (Tag shape : parse(shapes.get(i))) {
          placesByShape
              .computeIfAbsent(shape, tag -> new BitSet())
              .set(places.get(ofTag.get(i).key()));
        }
      }
    }
    List<ObjectEdit> all = List.copyOf(edits);
    var boxes = new ArrayList<TrunkBox>();
    placesByShape.forEach(
        (shape, own) -> {
          // A moved trunk stays with its tree when the instance that holds it is edited.
          own.or(ofInstances);
          List<ObjectEdit> used = own.stream().mapToObj(all::get).toList();
          List<String> box = context.cached("trunks of " + shape, used, () -> write(shape, used));
          if (!box.isEmpty()) {
            boxes.add(TrunkBox.parse(box, key -> all.get(places.get(key))));
          }
        });
    TrunkBox.refit(boxes, context);
  }

  private Collection<List<ObjectEdit>> bySource() {
    return edits.stream()
        .collect(
            Collectors.groupingBy(
                edit -> edit.target().source(), LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  /** For each edit, the shapes that hold its trunks, end to end. */
  private List<String> shapesOf(List<ObjectEdit> some) {
    var shapes = new ArrayList<String>();
    for (ObjectEdit edit : some) {
      context.checkCanceled();
      var text = new StringBuilder();
      TrunkMove.byShape(edit, context).keySet().forEach(text::append);
      shapes.add(text.toString());
    }
    return shapes;
  }

  private static List<Tag> parse(String shapes) {
    var tags = new ArrayList<Tag>();
    for (int at = 0; at < shapes.length(); at += 8) {
      tags.add(new Tag(HexFormat.fromHexDigits(shapes, at, at + 8)));
    }
    return tags;
  }

  private List<String> write(Tag shape, List<ObjectEdit> used) {
    List<List<TrunkMove>> moves =
        used.stream()
            .map(edit -> TrunkMove.byShape(edit, context).getOrDefault(shape, List.of()))
            .toList();
    return new TrunkShape(TrunkMove.strongest(moves), used, context)
        .write()
        .map(TrunkBox::words)
        .orElse(List.of());
  }

  private static boolean isOfInstance(ObjectEdit edit) {
    return edit.target().layout().equals(LayoutIds.COLLISION_INSTANCE);
  }
}
