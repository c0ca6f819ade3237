package com.example.waypoints;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.PlacementRow;

/** One waypoint of a route. It has a position and a rotation, but no scale. */
public final class WaypointLayout implements Layout {
  @Override
  public List<Row> rows(Catalog tags, Tag source) {
    Route route = Route.read(tags, source);
    return IntStream.range(0, route.waypoints().count())
        .mapToObj(index -> row(route, index))
        .toList();
  }

  @Override
  public Values read(Catalog tags, Row row) {
    return Values.of(Route.read(tags, row.source()).pose(row.offset())).withScale(null);
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    if (values.rotation() instanceof Quat rotation) {
      bytes.put(Route.ROTATION, rotation);
    }
    if (values.position() instanceof Vec3 position) {
      bytes.put(Route.POSITION, position);
    }
  }

  /** Copies are named after this. */
  @Override
  public Optional<String> label(Catalog tags, Row row) {
    return Optional.of("Waypoint " + (row.index() + 1));
  }

  /** Lets a drag or a group's move, which are in the world, be turned into the row's values. */
  @Override
  public List<Space> spaces(Catalog tags, Row row) {
    return PlacementRow.placing(tags, Route.PAYLOAD_CLASS, row.source()).stream()
        .map(Space::of)
        .toList();
  }

  /**
   * By its name, {@code rebase} finds a waypoint again after an update of the game has moved its
   * row.
   */
  private static Row row(Route route, int index) {
    int offset = route.waypoints().offset(index);
    long name = Integer.toUnsignedLong(route.data().i32(offset + Route.NAME_HASH));
    return new Row(route.data().tag(), offset, Route.WAYPOINT_SIZE, index, name);
  }
}
