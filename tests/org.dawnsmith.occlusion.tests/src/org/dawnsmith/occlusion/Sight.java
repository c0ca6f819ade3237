package org.dawnsmith.occlusion;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.KdTree;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Tome;

/**
 * Follows one line of sight through a tome's portals, with every gate open. It shares nothing with
 * the edit, and decodes portal words itself.
 *
 * @param inUse the slots of the levels of detail that are in use
 */
record Sight(Tome tome, IntPredicate inUse) {
  private static final double SLACK = 2e-3;

  /** Sight through the leaf tiles. */
  static Sight near(Tome tome) {
    return new Sight(tome, slot -> tome.tiles().get(slot).isLeaf());
  }

  /** Sight through the coarsest tiles that do not hold the eye. */
  static Sight far(Tome tome, Vec3 eye) {
    KdTree tree = tome.tileTree().tree();
    List<Box> boxes = tree.boxes(tome.box());
    var slots = new HashSet<Integer>();
    int node = 0;
    while (!tree.isLeaf(node)) {
      int low = tree.low(node);
      node = boxes.get(low).contains(eye) ? low : low + 1;
      slots.add(node == low ? low + 1 : low);
    }
    slots.add(node);
    return new Sight(tome, slots::contains);
  }

  /** Whether portals, met in order along the line, lead to a cell that lists the object. */
  boolean surelySees(Vec3 eye, int object) {
    return flood(eye, object, true);
  }

  /** The same in any order, which is all that a rasteriser of portals can tell. */
  boolean maySee(Vec3 eye, int object) {
    return flood(eye, object, false);
  }

  private boolean flood(Vec3 eye, int object, boolean ordered) {
    Vec3 target = tome.objects().boxes().get(object).center();
    CellId start = tome.cellAt(eye).orElseThrow(() -> new AssertionError("No cell at " + eye));
    var entered = new HashMap<>(Map.of(start, 0.0));
    var pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      CellId id = pending.poll();
      if (tome.objectRuns().ids(tome.cell(id).objects()).get(object)) {
        return true;
      }
      for (Portal portal : tome.cell(id).portals()) {
        var next = new CellId(portal.link() & 0x1FFFFFF, portal.cell());
        double along = crossing(tome.tiles().get(id.slot()).box(), portal, eye, target);
        double earliest = ordered ? entered.get(id) - SLACK : -SLACK;
        if ((portal.link() >> 28 & 1) == 0
            && inUse.test(next.slot())
            && along >= earliest
            && along <= 1
            && along < entered.getOrDefault(next, 2.0)) {
          entered.put(next, along);
          pending.add(next);
        }
      }
    }
    return false;
  }

  /** How far along the line it passes through the portal; NaN if it does not. */
  private double crossing(Box tile, Portal portal, Vec3 eye, Vec3 target) {
    int axis = portal.link() >>> 30;
    Vec3 direction = target.minus(eye);
    if (direction.get(axis) == 0 || direction.get(axis) > 0 != ((portal.link() >> 29 & 1) == 1)) {
      return Double.NaN;
    }
    double along = (world(tile, axis, portal.plane()) - eye.get(axis)) / direction.get(axis);
    Vec3 point = eye.plus(direction.times((float) along));
    if ((portal.link() >> 27 & 1) == 1) {
      List<Vec3> corners = tome.gates().vertices();
      return new Box(corners.get(portal.second() >>> 12), corners.get((portal.second() >>> 12) + 1))
              .grownBy((float) SLACK)
              .contains(point)
          ? along
          : Double.NaN;
    }
    return within(tile, (axis + 1) % 3, portal.first(), point)
            && within(tile, (axis + 2) % 3, portal.second(), point)
        ? along
        : Double.NaN;
  }

  private static boolean within(Box tile, int axis, int span, Vec3 point) {
    return point.get(axis) >= world(tile, axis, span >>> 16) - SLACK
        && point.get(axis) <= world(tile, axis, span & 0xFFFF) + SLACK;
  }

  private static double world(Box tile, int axis, int coordinate) {
    return tile.min().get(axis) + tile.size().get(axis) * (coordinate / 65535.0);
  }
}
