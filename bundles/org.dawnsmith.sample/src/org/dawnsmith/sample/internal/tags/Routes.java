package org.dawnsmith.sample.internal.tags;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.Place;
import org.dawnsmith.sample.internal.plan.Placed;

/**
 * Writes routes. Their classes are the sample's invention and nothing built in reads them, so that
 * a plugin has a kind of row to add.
 */
final class Routes {
  static final int ROUTE = 0x8080F102;
  private static final int PAYLOAD = 0x8080F101;
  private static final int WAYPOINT = 0x8080F103;

  private Routes() {}

  /** Returns the placement table that holds the route. */
  static Tag add(SharedAssets assets, Place.Route route) {
    Shelf shelf = assets.shelf();
    List<Placed> waypoints = route.waypoints();
    var tag = new TagEditor(0x20);
    Rows rows = tag.appendArray(8, WAYPOINT, waypoints.size(), 0x30);
    float total = 0;
    for (int i = 0; i < waypoints.size(); i++) {
      Placed waypoint = waypoints.get(i);
      Vec3 next = waypoints.get(Math.min(i + 1, waypoints.size() - 1)).pose().position();
      float leg = next.minus(waypoint.pose().position()).length();
      total += leg;
      int row = rows.offset(i);
      tag.put(row, waypoint.pose())
          .putFloat(row + 0x1C, leg)
          .put(row + 0x20, assets.entity(waypoint.model()))
          .put32(row + 0x24, References.nameHash(waypoint.name()));
    }
    TagEncodings.strings(tag.putFloat(0x18, total), waypoints.stream().map(Placed::name).toList());
    return new PlacementTable()
        .holding(route.name(), Tag.NONE, route.pose(), PAYLOAD, shelf.add(ROUTE, tag))
        .addTo(shelf);
  }
}
