package org.dawnsmith.sample.internal.oasis;

import static org.dawnsmith.sample.internal.art.Desert.CLAY;
import static org.dawnsmith.sample.internal.art.Desert.LIME;
import static org.dawnsmith.sample.internal.oasis.Dunes.LEVEL;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Desert;
import org.dawnsmith.sample.internal.art.Nature;
import org.dawnsmith.sample.internal.art.Noise;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.Grain;
import org.dawnsmith.sample.internal.plan.Place;
import org.dawnsmith.sample.internal.plan.Placed;
import org.dawnsmith.sample.internal.plan.PlacedModels;
import org.dawnsmith.sample.internal.plan.StaticSet;

/** Tamarisk Wells: a village around a desert pool, and the ruins along the road to it. */
public final class Oasis {
  public static final String OBELISK = "obelisk";
  public static final String JAR = "jar";

  static final double ROAD_Y = -18;

  private static final String WELLS = "wells";
  private static final String ROAD = "old_road";

  private final Dunes dunes;
  private final Map<String, Integer> counts = new HashMap<>();
  private final ArtModel palm = Desert.palm();
  private final ArtModel jar = Desert.jar();

  private Oasis(long seed) {
    dunes = new Dunes(seed);
  }

  public static Place plan(long seed) {
    var oasis = new Oasis(seed);
    return new Place(
        "tamarisk",
        "Tamarisk Wells",
        oasis.dunes.landscape(),
        List.of(oasis.village(), oasis.ruins()),
        List.of(new Place.Layer("caravan", List.of(WELLS, ROAD), true, oasis.caravan())),
        List.of());
  }

  private District village() {
    ArtModel low = Desert.house("low_house", CLAY, 6, 1);
    ArtModel tall = Desert.house("tall_house", CLAY, 5.5, 2);
    ArtModel shrine = Desert.domedHouse("shrine", LIME, 6, 1);
    PlacedModels houses =
        batch()
            .add(Desert.domedHouse("great_hall", LIME, 11, 2), 0, 22, LEVEL, 0)
            .add(Desert.watchtower(), 9.5, 19, LEVEL, 0)
            .add(tall, -10.5, 20, LEVEL, 15)
            .add(low, -17, 15.5, LEVEL, 35)
            .add(shrine, -23, 8, LEVEL, 65)
            .add(low, -25, -1, LEVEL, 90)
            .add(tall, -19, 24, LEVEL, 30)
            .add(low, 17, 16, LEVEL, -30)
            .add(tall, 23, 10, LEVEL, -55)
            .add(shrine, 16, 25, LEVEL, -20);
    PlacedModels props =
        batch()
            .add(Desert.tent("red_tent", Desert.MADDER), -20, -13, LEVEL, 60)
            .add(Desert.tent("yellow_tent", Desert.SAFFRON), -13, -19, LEVEL, 25);
    for (double[] at : new double[][] {{-3, 15.4}, {3, 15.4}, {4.1, 15}, {-15.5, -14}, {20, 6}}) {
      props.add(jar, onGround(at[0], at[1], 0));
    }
    double[][] palms = {
      {-14, 3}, {-15, -3}, {-11, 8}, {-9, -9}, {8, 9}, {13, 5}, {16, 0}, {13, -6}, {25, 1},
      {-28, 17}
    };
    return district(WELLS, "The Wells", houses, props, palms, "default", onGround(0, ROAD_Y, 90));
  }

  private District ruins() {
    ArtModel obelisk = Desert.obelisk();
    List<ArtModel> columns =
        List.of(Desert.column("tall_column", 4.6), Desert.column("broken_column", 2.2));
    PlacedModels stones =
        batch()
            .add(Desert.gate(), onGround(24, ROAD_Y, 90))
            .add(obelisk, onGround(48, ROAD_Y + 5, 0))
            .add(obelisk, onGround(48, ROAD_Y - 5, 0));
    for (int i = 0; i < 6; i++) {
      stones.add(
          columns.get(i % 3 % 2), onGround(30 + i / 2 * 6, ROAD_Y + (i % 2 * 2 - 1) * 4.5, 0));
    }
    ArtModel boulder = Nature.rock("red_boulder", Desert.RED_STONE, new Noise(21));
    for (double[] at :
        new double[][] {{30, -31, 2.6}, {33.5, -29, 1.4}, {35, -3, 2}, {8, -28, 1.2}}) {
      stones.add(boulder, PlacedModels.scaled(onGround(at[0], at[1], 40 * at[0] % 360), at[2]));
    }
    PlacedModels props = batch().add(jar, onGround(25.5, ROAD_Y - 4.6, 0));
    double[][] palms = {{21, -26}, {25, -9}};
    return district(ROAD, "Old Road", stones, props, palms, "road", onGround(54, ROAD_Y, 180));
  }

  /** It stands where the districts meet, and so belongs to both. */
  private List<Placed> caravan() {
    ArtModel camel = Desert.camel();
    PlacedModels camels = batch();
    for (int i = 0; i < 4; i++) {
      camels.add(camel, onGround(6 + 4.2 * i, ROAD_Y + i % 2 * 0.6, 180));
    }
    return camels.members();
  }

  private District district(
      String name,
      String title,
      PlacedModels statics,
      PlacedModels props,
      double[][] palms,
      String spawnSet,
      Pose spawn) {
    PlacedModels trees = batch();
    for (int i = 0; i < palms.length; i++) {
      Pose foot = onGround(palms[i][0], palms[i][1], i * 137 % 360);
      trees.add(palm, PlacedModels.scaled(foot, 0.85 + 0.125 * (i % 4)));
    }
    return new District(
        name,
        title,
        List.of(
            new StaticSet(name + "_stones", StaticSet.Culling.VISIBILITY_ID, statics.members())),
        props.members(),
        List.of(new District.Wood(name, trees.members(), trees.members())),
        Optional.empty(),
        List.of(),
        List.of(new District.Spawn(spawnSet, spawn)),
        List.of(),
        Grain.FINE);
  }

  private PlacedModels batch() {
    return new PlacedModels(counts);
  }

  private Pose onGround(double x, double y, double heading) {
    return PlacedModels.pose(x, y, Math.round(dunes.heightAt(x, y) * 100) / 100.0, heading);
  }
}
