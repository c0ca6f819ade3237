package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.compiler.RuleContext;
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

  /** Fits it to the current shape, but not for the editor, which has no use for the tree. */
  void refit(RuleContext context) {
    if (context.isBuild()) {
      context.write(
          Obstacles.blaming(blamed, TrunkMove.STUCK, () -> refitted(context.current())), causes);
    }
  }

  private TagData refitted(Catalog current) {
    Compound now = Compound.of(current.read(compound));
    CollisionOwner shapes = CollisionOwner.read(owner, current);
    return now.moved(
        Map.of(instance, now.pose(instance)), index -> now.shapeBounds(index, shapes, current));
  }
}
