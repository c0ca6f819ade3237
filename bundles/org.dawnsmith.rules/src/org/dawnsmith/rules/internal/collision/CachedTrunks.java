package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    var keysByShape = new TreeMap<Tag, Set<String>>();
    for (List<ObjectEdit> ofTag : bySource()) {
      List<String> shapes = context.cached("shapes", ofTag, () -> shapesOf(ofTag));
      for (int i = 0; i < ofTag.size(); i++) {
        for (Tag shape : parse(shapes.get(i))) {
          keysByShape.computeIfAbsent(shape, tag -> new HashSet<>()).add(ofTag.get(i).key());
        }
      }
    }
    Map<String, ObjectEdit> byKey =
        edits.stream().collect(Collectors.toMap(ObjectEdit::key, edit -> edit));
    var boxes = new ArrayList<TrunkBox>();
    keysByShape.forEach(
        (shape, keys) -> {
          // A moved trunk stays with its tree when the instance that holds it is edited.
          List<ObjectEdit> used =
              edits.stream()
                  .filter(edit -> isOfInstance(edit) || keys.contains(edit.key()))
                  .toList();
          List<String> box = context.cached("trunks of " + shape, used, () -> write(shape, used));
          if (!box.isEmpty()) {
            boxes.add(TrunkBox.parse(box, byKey::get));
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
