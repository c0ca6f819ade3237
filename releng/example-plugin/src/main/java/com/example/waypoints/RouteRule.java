package com.example.waypoints;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/** Builds an edited route: inserts and drops waypoints, and measures its legs and their sum. */
public final class RouteRule implements Rule {
  /**
   * @param row the offset of its own row, or of the one that it is a copy of
   */
  private record Waypoint(RowKey key, int row, Pose pose) {
    float distanceTo(Waypoint other) {
      return other.pose.position().minus(pose.position()).length();
    }
  }

  /** Routes do not depend on each other, so an edit builds only its own. */
  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Tag tag = edits.getFirst().target().source();
    // The current tag has the edited positions of its own rows in it already.
    Route route = Route.read(context.current(), tag);
    List<Waypoint> waypoints = waypoints(route, edits);
    if (waypoints.size() < 2) {
      throw new Refusal("a route needs two waypoints");
    }
    TagEditor bytes = route.data().edit();
    boolean keepsRows = edits.stream().allMatch(ObjectEdit::isChange);
    Rows rows = keepsRows ? route.waypoints() : writeRows(route, waypoints, bytes);
    measure(waypoints, rows, bytes);
    context.write(bytes.toData(tag), edits);

    // KEYs name rows as they are installed, so Dawnsmith must hear where each is now.
    var keys = new HashMap<Integer, RowKey>();
    for (int i = 0; i < waypoints.size(); i++) {
      keys.put(rows.offset(i), waypoints.get(i).key);
    }
    if (!keepsRows) {
      context.identifyRows(tag, Route.LAYOUT, keys);
    }
    noteStackedCopies(waypoints, context);
  }

  /**
   * Copies follow their source, the nearest first. That order does not depend on who added which
   * when, so every merge of the same edits gives the same route.
   */
  private static List<Waypoint> waypoints(Route route, List<ObjectEdit> edits) {
    var waypoints = new ArrayList<Waypoint>();
    for (int row : route.waypoints().offsets()) {
      var own =
          new Waypoint(new RowKey(route.data().tag(), Route.LAYOUT, row), row, route.pose(row));
      var copies = new ArrayList<Waypoint>();
      boolean isRemoved = false;
      for (ObjectEdit edit : edits) {
        if (edit.target().key().equals(own.key)) {
          isRemoved |= edit.isRemoval();
          if (edit.isAddition()) {
            copies.add(new Waypoint(edit.object(), row, edit.values().over(own.pose)));
          }
        }
      }
      if (!isRemoved) {
        waypoints.add(own);
      }
      copies.sort(Comparator.comparingDouble(own::distanceTo).thenComparing(Waypoint::key));
      waypoints.addAll(copies);
    }
    return waypoints;
  }

  /** A new array at the end of the tag, so that nothing else in it moves. */
  private static Rows writeRows(Route route, List<Waypoint> waypoints, TagEditor bytes) {
    Rows rows =
        bytes.appendArray(
            Route.WAYPOINTS, Route.WAYPOINT_CLASS, waypoints.size(), Route.WAYPOINT_SIZE);
    for (int i = 0; i < waypoints.size(); i++) {
      Waypoint waypoint = waypoints.get(i);
      int row = rows.offset(i);
      bytes.put(row, route.data().bytes(waypoint.row, Route.WAYPOINT_SIZE));
      bytes.put(row + Route.ROTATION, waypoint.pose.rotation());
      bytes.put(row + Route.POSITION, waypoint.pose.position());
      if (waypoint.key.isAddition()) {
        // A name tells a waypoint from the others, so a copy cannot keep its source's.
        bytes.put32(row + Route.NAME_HASH, Long.hashCode(waypoint.key.addition()));
      }
    }
    bytes.putSizeWord();
    return rows;
  }

  private static void measure(List<Waypoint> waypoints, Rows rows, TagEditor bytes) {
    float total = 0;
    for (int i = 0; i + 1 < waypoints.size(); i++) {
      Waypoint from = waypoints.get(i);
      Waypoint to = waypoints.get(i + 1);
      float leg = from.distanceTo(to);
      if (leg == 0 && !from.key.isAddition() && !to.key.isAddition()) {
        throw new Refusal("waypoints " + (i + 1) + " and " + (i + 2) + " would be in one place");
      }
      bytes.putFloat(rows.offset(i) + Route.LEG_LENGTH, leg);
      total += leg;
    }
    bytes.putFloat(rows.offset(waypoints.size() - 1) + Route.LEG_LENGTH, 0);
    bytes.putFloat(Route.TOTAL_LENGTH, total);
  }

  /** Duplicate puts a copy onto its source, so that cannot be refused. */
  private static void noteStackedCopies(List<Waypoint> waypoints, RuleContext context) {
    var notes = new HashMap<String, String>();
    for (int i = 0; i + 1 < waypoints.size(); i++) {
      if (waypoints.get(i).distanceTo(waypoints.get(i + 1)) == 0) {
        RowKey copy = waypoints.get(waypoints.get(i + 1).key.isAddition() ? i + 1 : i).key;
        notes.put(
            copy.toString(),
            "The new waypoint " + copy + " is just where its neighbour is; move it.");
      }
    }
    context.notes(notes);
  }
}
