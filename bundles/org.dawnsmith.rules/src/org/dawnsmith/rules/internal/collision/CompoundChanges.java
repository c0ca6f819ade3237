package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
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

  /** Turns gains into instances, and lists in the owner the shapes that are new to it. */
  private final class Appending {
    private final Compound before;
    private final Map<RowKey, Box> bounds = new HashMap<>();
    private final Map<Tag, Integer> modelShapes = new HashMap<>();
    private CollisionOwner owner;

    Appending(Compound before, CollisionOwner owner) {
      this.before = before;
      this.owner = owner;
    }

    Compound.Copy of(CopiedGain gain) {
      Box box =
          bounds.computeIfAbsent(
              gain.from().keyOf(gain.source()), key -> gain.shapeBounds(context.current()));
      return gain.isForeign()
          ? new Compound.Copy(
              gain.from().compound(),
              gain.source(),
              gain.pose(),
              box,
              OptionalInt.of(take(gain.listedIn(owner, context))))
          : new Compound.Copy(before, gain.source(), gain.pose(), box, OptionalInt.empty());
    }

    /** A shape is listed once, with the material near its first placement. */
    Compound.Imported of(ModelGain gain) {
      int number =
          modelShapes.computeIfAbsent(
              gain.shape().tag(), shape -> take(owner.withShape(shape, gain.materials(context))));
      return new Compound.Imported(gain.shape(), number, gain.pose());
    }

    private int take(CollisionOwner.Listing listing) {
      owner = listing.owner();
      return listing.shapeNumber();
    }
  }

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
    var appending = new Appending(before, listed);
    List<Compound.Appended> appended =
        gains.stream()
            .<Compound.Appended>map(
                gain ->
                    switch (gain) {
                      case CopiedGain copy -> appending.of(copy);
                      case ModelGain model -> appending.of(model);
                    })
            .toList();
    if (appending.owner != listed) {
      context.write(appending.owner.data(), causes);
    }
    TagData data = before.rewritten(dropped, appended);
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
