package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.rules.internal.maps.Obstacles;

/** The instances that one compound loses and gains in a build. */
final class CompoundChanges {
  private final CompoundPlacement body;
  private final RuleContext context;
  private final SortedSet<Integer> dropped = new TreeSet<>();
  private final List<Gain> gains = new ArrayList<>();
  private final Set<ObjectEdit> causes = new LinkedHashSet<>();

  private record Rewritable(Tag compound) {}

  CompoundChanges(CompoundPlacement body, RuleContext context) {
    this.body = body;
    this.context = context;
  }

  /**
   * @throws Refusal about the edit, if the compound cannot lose or gain instances
   */
  static void requireRewritable(CompoundPlacement body, ObjectEdit edit, RuleContext context) {
    Tag tag = body.compound().tag();
    body.scene(context).onlyBody(tag, edit, context.installed());
    Compound baseline = body.baseline(edit, context);
    Obstacles.blaming(
        edit,
        "its collision compound " + tag + " cannot lose or gain an instance",
        () ->
            context.remember(
                new Rewritable(tag),
                () -> {
                  baseline.requireRewritable();
                  return tag;
                }));
  }

  void drop(int instance, ObjectEdit removal) {
    dropped.add(instance);
    causes.add(removal);
  }

  void add(Gain gain, ObjectEdit addition) {
    gains.add(gain);
    causes.add(addition);
  }

  void write() {
    Catalog current = context.current();
    Compound before = body.compound().in(current);
    CollisionOwner listed = CollisionOwner.read(body.owner().tag(), current);
    CollisionOwner owner = listed;
    var bounds = new HashMap<RowKey, Box>();
    var copies = new ArrayList<Compound.Copy>();
    for (Gain gain : gains) {
      OptionalInt shape = OptionalInt.empty();
      if (gain.isForeign()) {
        CollisionOwner.Listing listing = gain.listedIn(owner, context);
        owner = listing.owner();
        shape = OptionalInt.of(listing.shapeNumber());
      }
      Box box =
          bounds.computeIfAbsent(
              gain.from().keyOf(gain.source()), key -> gain.shapeBounds(current));
      Compound from = gain.isForeign() ? gain.from().compound() : before;
      copies.add(new Compound.Copy(from, gain.source(), gain.pose(), box, shape));
    }
    if (owner != listed) {
      context.write(owner.data(), causes);
    }
    TagData data = before.rewritten(dropped, copies);
    context.write(data, causes);
    identify(before, Compound.of(data));
  }

  /** A compound that would be empty keeps its instances, which are then no objects. */
  private void identify(Compound before, Compound after) {
    var objects = new HashMap<Integer, RowKey>();
    for (int index = 0; index < before.instanceCount(); index++) {
      if (!dropped.contains(index)) {
        objects.put(
            after.rows().offset(objects.size()),
            new RowKey(before.tag(), LayoutIds.COLLISION_INSTANCE, before.rows().offset(index)));
      }
    }
    context.identifyRows(before.tag(), LayoutIds.COLLISION_INSTANCE, objects);
  }
}
