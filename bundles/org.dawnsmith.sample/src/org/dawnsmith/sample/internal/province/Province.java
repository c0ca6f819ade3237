package org.dawnsmith.sample.internal.province;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Figures;
import org.dawnsmith.sample.internal.art.Noise;
import org.dawnsmith.sample.internal.art.Props;
import org.dawnsmith.sample.internal.oasis.Oasis;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.GamePlan;
import org.dawnsmith.sample.internal.plan.MissionPlan;
import org.dawnsmith.sample.internal.plan.Place;
import org.dawnsmith.sample.internal.plan.PlacedModels;

/** Farrowmark, the large sample world, and the planning names of what stands out in it. */
public final class Province {
  /** The names of the parishes, from the largest to the smallest. */
  private static final List<String> NAMES =
      List.of(
          "highmarket",
          "kilnside",
          "otterford",
          "stonewick",
          "aldermoor",
          "tanners",
          "ropewalk",
          "cinderhill",
          "longacre",
          "saltgate",
          "wrenfield",
          "coldwell",
          "hawkridge");

  public static final String LIGHT = "highmarket_light_4";
  public static final String SPAWN = "default";
  public static final String SUPPLIES = "o_highmarket_1";
  public static final String TRIGGER = "tv_highmarket_1";
  public static final String FIRST_LAMP = "lamp_post_01";
  public static final String FIRST_LIGHT = "highmarket_light_1";

  private static final double SIDE = 2_800;
  private static final int PARISHES_PER_ROCKY_ONE = 3;
  private static final int STATICS_PER_ROCK = 8;

  private Province() {}

  /** What the parishes share while they are laid out. */
  record Builder(Kit kit, Land land, Random random, Map<String, Integer> counts) {
    PlacedModels batch() {
      return new PlacedModels(counts);
    }

    /** A random number in whole hundredths, which read well in an editor. */
    double between(double least, double most) {
      return Math.round(Noise.mix(least, most, random.nextDouble()) * 100) / 100.0;
    }

    ArtModel any(List<ArtModel> models) {
      return models.get(random.nextInt(models.size()));
    }

    /** A few models are common and the others are rare. */
    ArtModel mostlyFirst(List<ArtModel> models) {
      return models.get(random.nextInt(1 + random.nextInt(models.size())));
    }
  }

  /**
   * A fraction has both fewer parishes and smaller ones, so that either kind of growth shows in a
   * measurement.
   */
  public static GamePlan plan(long seed, double fraction) {
    double side = Math.round(SIDE * Math.sqrt(fraction));
    var whole = new Area(-side / 2, -side / 2, side, side);
    List<Parish.Site> sites = sites(whole, fraction);
    var land = new Land(seed, whole, sites.stream().map(Parish.Site::town).toList());
    var builder = new Builder(Kit.make(), land, new Random(seed), new HashMap<>());
    var districts = new ArrayList<District>();
    var states = new HashMap<String, List<MissionPlan.State>>();
    for (Parish.Site site : sites) {
      var parish = new Parish(site, builder);
      districts.add(parish.build());
      states.put(site.name(), List.of(parish.state()));
    }
    return new GamePlan(
        new Place("farrowmark", "Farrowmark", land.landscape(), districts, List.of(), List.of()),
        new MissionPlan("long_patrol", "The Long Patrol", states),
        Oasis.plan(seed),
        List.of(Figures.sailor(), Figures.gull()),
        Props.anchor());
  }

  private static List<Parish.Site> sites(Area whole, double fraction) {
    int count = Math.max(2, (int) Math.round(NAMES.size() * Math.sqrt(fraction)));
    List<Double> weights = IntStream.range(0, count).mapToObj(i -> 1.0 / (i + 2)).toList();
    List<Area> areas = whole.divided(weights);
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              Quota quota = Quota.WHOLE.times(fraction * weights.get(i) / Area.sum(weights));
              int rocks = i % PARISHES_PER_ROCKY_ONE == 0 ? quota.statics() / STATICS_PER_ROCK : 0;
              return new Parish.Site(NAMES.get(i), areas.get(i), quota, rocks);
            })
        .toList();
  }
}
