package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.rules.internal.maps.Obstacles;

/** The box that a compound's tree has for an instance whose trunks have moved. */
record TrunkBox(Tag owner, Tag compound, int instance, ObjectEdit blamed, List<ObjectEdit> causes) {
  static TrunkBox parse(List<String> words, Function<String, ObjectEdit> editOfKey) {
    return new TrunkBox(
        new Tag(Integer.parseInt(words.get(0))),
        new Tag(Integer.parseInt(words.get(1))),
        Integer.parseInt(words.get(2)),
        editOfKey.apply(words.get(3)),
        words.stream().skip(4).map(editOfKey).toList());
  }

  List<String> words() {
    var words = new ArrayList<String>();
    List.of(owner.value(), compound.value(), instance).forEach(number -> words.add("" + number));
    words.add(blamed.key());
    causes.forEach(edit -> words.add(edit.key()));
    return words;
  }

  /**
   * Fits boxes to their current shapes, but not for the editor, which has no use for the trees. A
   * compound changes with every moved static and its shapes do not, so each is a cached part.
   */
  static void refit(List<TrunkBox> all, RuleContext context) {
    if (!context.isBuild()) {
      return;
    }
    var byCompound =
        all.stream()
            .collect(Collectors.groupingBy(TrunkBox::compound, TreeMap::new, Collectors.toList()));
    for (List<TrunkBox> boxes : byCompound.values()) {
      List<ObjectEdit> causes =
          boxes.stream().flatMap(box -> box.causes.stream()).distinct().toList();
      context.cached(
          "boxes " + boxes.stream().map(TrunkBox::words).toList(),
          causes,
          () -> {
            TrunkBox first = boxes.getFirst();
            context.write(first.blaming(() -> refitted(boxes, context.current())), causes);
            return List.of();
          });
    }
  }

  private static TagData refitted(List<TrunkBox> boxes, Catalog current) {
    Compound now = Compound.of(current.read(boxes.getFirst().compound));
    var poses = new HashMap<Integer, InstancePose>();
    var bounds = new HashMap<Integer, Box>();
    for (TrunkBox box : boxes) {
      poses.put(box.instance, now.pose(box.instance));
      bounds.put(
          box.instance,
          box.blaming(
              () ->
                  now.shapeBounds(box.instance, CollisionOwner.read(box.owner, current), current)));
    }
    return now.moved(poses, bounds::get);
  }

  private <T> T blaming(Supplier<T> work) {
    return Obstacles.blaming(blamed, TrunkMove.STUCK, work);
  }
}
