package org.dawnsmith.bench.map;

import java.io.IOException;
import java.util.ArrayList;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorAxes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.scene.ObjectKind;

/** A camera path over the large map. No two frames are alike. */
enum Route {
  STREET("street level"),
  FLIGHT("from the street up to the whole map"),

  /**
   * The game stops drawing a bush some 200 m away, so here each plant is made large enough to show
   * from any distance on the path.
   */
  FOREST("the whole map with every tree in sight");

  static final int FRAMES = 360;

  private static final float GROWTH = 40;
  private static final float EYE_HEIGHT = 1.7f;
  private static final float STREET_DISTANCE = 10;

  final String label;

  Route(String label) {
    this.label = label;
  }

  LargeMap load() throws IOException {
    return LargeMap.of(this == FOREST ? withGiantTrees(LargeMap.game()) : LargeMap.game());
  }

  /** One whole turn. The street is that of the first spawn point. */
  Camera[] cameras(LargeMap map) {
    Vec3 start =
        map.scene
            .worldPose(map.scene.ofKind(ObjectKind.SPAWN).findFirst().orElseThrow())
            .position()
            .plus(new Vec3(0, 0, EYE_HEIGHT));
    return IntStream.range(0, FRAMES)
        .mapToObj(
            frame -> {
              float height = this == STREET ? 0 : this == FOREST ? 1 : frame / (FRAMES - 1f);
              Vec3 street = start.plus(new Vec3(frame / 2f, 0, 0));
              return map.overview
                  .facing(frame, map.overview.pitch() * height)
                  .aimedAt(
                      street.plus(map.overview.target().minus(street).times(height)),
                      STREET_DISTANCE + height * map.overview.distance());
            })
        .toArray(Camera[]::new);
  }

  private static Catalog withGiantTrees(Catalog game) {
    var items = new ArrayList<OverlayCatalog.Item>();
    for (Tag tag : game.ofClass(Classes.DECORATOR_SET)) {
      TagData ranges = DecoratorSet.read(game, tag).quantisation();
      TagEditor grown = ranges.edit();
      for (int group : new int[] {DecoratorAxes.HALF_RANGE, DecoratorAxes.MIDDLE}) {
        int scale = group + 3 * Float.BYTES;
        grown.put32(scale, Float.floatToIntBits(GROWTH * ranges.f32(scale)));
      }
      items.add(new OverlayCatalog.Item(game.entry(ranges.tag()), grown.toData(ranges.tag())));
    }
    return new OverlayCatalog(game, items);
  }
}
