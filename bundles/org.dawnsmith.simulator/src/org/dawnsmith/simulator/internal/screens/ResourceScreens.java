package org.dawnsmith.simulator.internal.screens;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.References;

/**
 * Opens the first few interface resources of a game as flat screens, so that their bound values
 * show.
 */
final class ResourceScreens {
  private static final int RESOURCE = 0x80804825;
  private static final int OPENED = 4;
  private static final int MOST_NODES = 1024;
  private static final int NAMES = 24;
  private static final int NODES = 56;
  private static final int OBJECTS = 72;

  /** The selectors of x, y, width and height follow each other. */
  private static final long X = 0x206;

  private ResourceScreens() {}

  static List<Screen> in(Catalog catalog, Consumer<String> warnings) {
    var screens = new ArrayList<Screen>();
    for (Tag tag : catalog.ofClass(RESOURCE).stream().limit(OPENED).toList()) {
      try {
        screens.add(
            new Screen(
                tag.value(),
                References.nameHash(catalog.name(tag).orElse("")),
                0,
                widgets(catalog.read(tag))));
      } catch (Refusal malformed) {
        warnings.accept(malformed.problem().message());
      }
    }
    return screens;
  }

  private static List<Widget> widgets(TagData resource) {
    Map<Long, float[]> areas = areas(resource);
    Rows names = resource.array(NAMES, 4);
    Rows nodes = resource.array(NODES, 16);
    var widgets = new ArrayList<Widget>();
    widgets.add(
        new Widget(Widget.CONTAINER, References.NO_NAME, 0, -1, true, Widget.Area.WHOLE, ""));
    for (int node = 0; node < Math.min(nodes.count(), MOST_NODES); node++) {
      int id = resource.u16(nodes.offset(node) + 10);
      float[] area = areas.getOrDefault((long) id, new float[4]);
      widgets.add(
          new Widget(
              resource.i64(nodes.offset(node)),
              node < names.count() ? resource.i32(names.offset(node)) : References.NO_NAME,
              id,
              0,
              true,
              new Widget.Area(area[0], area[1], area[2], area[3]),
              ""));
    }
    return List.copyOf(widgets);
  }

  /** By node id, from the properties of every object's components. */
  private static Map<Long, float[]> areas(TagData resource) {
    var areas = new HashMap<Long, float[]>();
    for (int object : resource.array(OBJECTS, 64).offsets()) {
      for (int component : resource.array(object + 32, 24).offsets()) {
        float[] area = areas.computeIfAbsent(resource.i64(component), node -> new float[4]);
        for (int property : resource.array(component + 8, 24).offsets()) {
          long lane = resource.i64(property + 8) - X;
          if (lane >= 0 && lane < area.length) {
            resource.pointer(property + 16).stream()
                .mapToObj(resource::f32)
                .filter(Float::isFinite)
                .forEach(value -> area[(int) lane] = value);
          }
        }
      }
    }
    return areas;
  }
}
