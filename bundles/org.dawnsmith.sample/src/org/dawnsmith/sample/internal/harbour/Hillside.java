package org.dawnsmith.sample.internal.harbour;

import static org.dawnsmith.sample.internal.art.SharedSurfaces.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Buildings;
import org.dawnsmith.sample.internal.art.Nature;
import org.dawnsmith.sample.internal.art.Noise;
import org.dawnsmith.sample.internal.art.Towers;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.Grain;
import org.dawnsmith.sample.internal.plan.Meadow;
import org.dawnsmith.sample.internal.plan.Placed;
import org.dawnsmith.sample.internal.plan.PlacedModels;
import org.dawnsmith.sample.internal.plan.StaticSet;

/** The district behind the town: the mill, cottages, woods, flowers and the rocks of the shore. */
final class Hillside {
  static final String NAME = "hillside";
  private static final int TREE_TRIES = 700;
  private static final int ROCK_TRIES = 330;
  private static final int FLOWER_TRIES = 2_500;

  private final HarbourSite site;
  private final List<Vec3> taken = new ArrayList<>();

  private Hillside(HarbourSite site) {
    this.site = site;
  }

  static District of(HarbourSite site) {
    var hillside = new Hillside(site);
    List<StaticSet> statics = List.of(hillside.buildings(), hillside.rocks());
    List<Placed> trees = hillside.trees();
    return new District(
        NAME,
        "Mill Hill",
        statics,
        hillside.props(),
        List.of(new District.Wood(NAME, trees, trees)),
        Optional.of(hillside.meadow()),
        List.of(),
        List.of(new District.Spawn("mill", site.onGround(-3, 54, -80))),
        List.of(),
        Grain.FINE);
  }

  private StaticSet buildings() {
    List<ArtModel> cottages =
        List.of(
            Buildings.cottage("cream_cottage", CREAM, TILES),
            Buildings.cottage("red_cottage", RED, SLATES));
    PlacedModels buildings =
        site.batch().add(Towers.windmill(), site.onGround(Island.MILL.x(), Island.MILL.y(), 10));
    for (int i = 0; i < Island.COTTAGES.size(); i++) {
      Vec3 plot = Island.COTTAGES.get(i);
      buildings.add(
          cottages.get(i % 2), site.onGround(plot.x(), plot.y(), Math.round(-plot.x() / 3)));
    }
    return new StaticSet("hill_buildings", StaticSet.Culling.VISIBILITY_ID, buildings.members());
  }

  private List<Placed> props() {
    return site.batch()
        .add(site.barrel(), site.onGround(Island.MILL.x() - 3, Island.MILL.y() - 3.4, 0))
        .add(site.crate(), site.onGround(Island.MILL.x() + 4.3, Island.MILL.y() - 1, 20))
        .members();
  }

  private StaticSet rocks() {
    PlacedModels rocks = site.batch();
    for (int i = 0; i < ROCK_TRIES; i++) {
      double x = site.between(-74, 74);
      double y = site.between(2, 100);
      double height = site.heightAt(x, y);
      boolean onShore = height > -0.7 && height < 0.9;
      if ((onShore || height > 3 && i % 8 == 0) && claim(x, y)) {
        site.rock(rocks, x, y, site.between(0.7, 2));
      }
    }
    return new StaticSet("shore_rocks", StaticSet.Culling.BOX, rocks.members());
  }

  /** Pines keep to the back of the hill, where they hide nothing of the town. */
  private List<Placed> trees() {
    ArtModel pine = Nature.pine();
    ArtModel maple = Nature.maple();
    PlacedModels trees = site.batch();
    for (int i = 0; i < TREE_TRIES; i++) {
      double x = site.between(-66, 66);
      double y = site.between(8, 92);
      if (site.heightAt(x, y) > 1.5 && Island.distance(Island.MILL, x, y) > 13 && claim(x, y)) {
        ArtModel broadleaf = i % 4 == 0 ? maple : site.oak();
        trees.add(
            y > site.between(30, 70) ? pine : broadleaf,
            PlacedModels.scaled(
                site.onGround(x, y, site.between(0, 360)), site.between(0.75, 1.2)));
      }
    }
    return trees.members();
  }

  /**
   * Drifts of poppies and daisies below the mill. The bluebells are over, so their band is empty.
   */
  private Meadow meadow() {
    var noise = new Noise(5);
    var poppies = new ArrayList<Pose>();
    var daisies = new ArrayList<Pose>();
    for (int i = 0; i < FLOWER_TRIES; i++) {
      double x = -24 + 44.0 * i / FLOWER_TRIES;
      double y = 44 + 14 * noise.cell(i, 0);
      double drift = noise.at(x / 5, y / 5) + 0.2 * noise.cell(i, 1);
      if (Math.abs(drift) > 0.45
          && Island.toLane(x, y) > 1.8
          && Island.plots().stream().allMatch(plot -> Island.distance(plot, x, y) > 5.5)) {
        Pose foot = site.onGround(x, y, 180 * noise.cell(i, 2));
        (drift > 0 ? poppies : daisies).add(PlacedModels.scaled(foot, 1 + 0.25 * noise.cell(i, 3)));
      }
    }
    return new Meadow(Nature.flowers(), List.of(poppies, List.of(), daisies));
  }

  /** Takes a spot, unless something is in the way. */
  private boolean claim(double x, double y) {
    boolean free =
        Island.toTown(x, y) > 3.5
            && Island.toLane(x, y) > 3.8
            && Island.plots().stream().allMatch(plot -> Island.distance(plot, x, y) > 8.2)
            && taken.stream().allMatch(spot -> Island.distance(spot, x, y) > 4.8);
    return free && taken.add(Vec3.of(x, y, 0));
  }
}
