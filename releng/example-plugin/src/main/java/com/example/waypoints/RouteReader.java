package com.example.waypoints;

import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;
import org.dawnsmith.scene.geometry.EntityModels;

/** Shows each waypoint as its entity, under the key that makes it editable. */
public final class RouteReader implements PayloadReader {
  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    Route route = Route.read(context.catalog(), payload.target());
    for (int row : route.waypoints().offsets()) {
      context
          .add(ObjectKind.MARKER, route.pose(row))
          .key(new RowKey(payload.target(), Route.LAYOUT, row))
          .named(route.data().i32(row + Route.NAME_HASH))
          .drawing(new EntityModels(route.data().tagAt(row + Route.ENTITY)));
    }
  }
}
