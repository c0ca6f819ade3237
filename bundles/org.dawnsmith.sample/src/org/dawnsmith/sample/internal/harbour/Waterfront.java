package org.dawnsmith.sample.internal.harbour;

import static org.dawnsmith.sample.internal.art.SharedSurfaces.*;
import static org.dawnsmith.sample.internal.harbour.Island.QUAY_LEVEL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Boats;
import org.dawnsmith.sample.internal.art.Buildings;
import org.dawnsmith.sample.internal.art.Props;
import org.dawnsmith.sample.internal.art.Quayside;
import org.dawnsmith.sample.internal.art.Towers;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.Grain;
import org.dawnsmith.sample.internal.plan.PlacedModels;
import org.dawnsmith.sample.internal.plan.StaticSet;

/** The district of the quay: the town, the piers, the mole and the boats. */
final class Waterfront {
  static final String NAME = "waterfront";
  static final double MOLE_X = -37.5;
  static final double LIGHTHOUSE_Y = -37.5;
  static final double LONG_PIER_X = -18;
  private static final double SHORT_PIER_X = -2;

  private final HarbourSite site;
  private final PlacedModels statics;
  private final PlacedModels props;
  private final ArtModel lampPost = Quayside.lampPost();
  private final List<District.Light> lights = new ArrayList<>();

  private Waterfront(HarbourSite site) {
    this.site = site;
    statics = site.batch();
    props = site.batch();
  }

  static District of(HarbourSite site) {
    return new Waterfront(site).build();
  }

  private District build() {
    quay();
    buildings();
    piers();
    mole();
    cargo();
    market();
    boats();
    PlacedModels trees =
        site.batch()
            .add(site.oak(), 3.3, 11, QUAY_LEVEL, 0)
            .add(site.oak(), -36.5, 9.5, QUAY_LEVEL, 70);
    return new District(
        NAME,
        "Waterfront",
        List.of(
            new StaticSet("town", StaticSet.Culling.VISIBILITY_ID, statics.members()),
            moleRocks(),
            skerries(),
            markers()),
        props.members(),
        List.of(new District.Wood(NAME, trees.members(), trees.members())),
        Optional.empty(),
        lights,
        spawns(),
        List.of(Vec3.of(-8, 6, QUAY_LEVEL + 4)),
        Grain.FINE);
  }

  private void quay() {
    ArtModel edge = Quayside.quayEdge();
    ArtModel block = Quayside.quayBlock();
    ArtModel bollard = Quayside.bollard();
    for (int column = 0; column < 10; column++) {
      double x = (column - 4.5) * Quayside.BLOCK;
      for (int row = 0; row < 3; row++) {
        statics.add(
            row == 0 && column > 0 ? edge : block, x, (row + 0.5) * Quayside.BLOCK, QUAY_LEVEL, 0);
      }
      if (column > 0) {
        statics.add(bollard, x - 2, 1.2, QUAY_LEVEL, 0);
      }
    }
    for (double x : new double[] {-32, -21, -10, 3.5, 12, 36}) {
      lamp(x, 2.6);
    }
  }

  private void buildings() {
    List<ArtModel> houses =
        List.of(
            Buildings.townHouse("red_house", RED, SLATES, 6, 2),
            Buildings.townHouse("yellow_house", YELLOW, TILES, 5.6, 3),
            Buildings.townHouse("blue_house", BLUE, TILES, 6.4, 2),
            Buildings.townHouse("cream_house", CREAM, SLATES, 5.6, 3),
            Buildings.townHouse("pink_house", PINK, TILES, 6, 3),
            Buildings.townHouse("green_house", GREEN, TILES, 6.2, 2));
    double west = -39.4;
    for (ArtModel house : houses) {
      double width = house.bounds().size().x() + 0.1;
      statics.add(house, Math.round((west + width / 2) * 20) / 20.0, 18, QUAY_LEVEL, 0);
      west += width;
    }
    statics
        .add(Buildings.warehouseWall(), 11, 17, QUAY_LEVEL, 0)
        .add(Buildings.warehouse("brick_warehouse", BRICKS, SLATES, GREEN), 21, 17, QUAY_LEVEL, 0)
        .add(Buildings.warehouse("timber_warehouse", BOARDS, TILES, RED), 33, 17, QUAY_LEVEL, 0)
        .add(Towers.crane(), 26, 3.8, QUAY_LEVEL, 0);
  }

  private void piers() {
    ArtModel pier = Quayside.pier();
    for (int i = 0; i < 4; i++) {
      double y = -0.15 - (i + 0.5) * Quayside.PIER_LENGTH;
      statics.add(pier, LONG_PIER_X, y, QUAY_LEVEL, 0);
      if (i < 3) {
        statics.add(pier, SHORT_PIER_X, y, QUAY_LEVEL, 0);
      }
    }
    lamp(LONG_PIER_X - 1.1, -23.6);
    lamp(SHORT_PIER_X + 1.1, -17.6);
  }

  private void mole() {
    ArtModel mole = Quayside.mole();
    for (int i = 0; i < 4; i++) {
      statics.add(mole, MOLE_X, -(i + 0.5) * Quayside.BLOCK, QUAY_LEVEL, 0);
    }
    lamp(MOLE_X - 1.4, -10);
    lamp(MOLE_X - 1.4, -24);
    statics.add(Towers.lighthouse(), MOLE_X, LIGHTHOUSE_Y, QUAY_LEVEL, 0);
    lights.add(
        new District.Light(
            "beacon", Vec3.of(MOLE_X, LIGHTHOUSE_Y, QUAY_LEVEL + Towers.BEACON_HEIGHT), 20));
  }

  private void lamp(double x, double y) {
    statics.add(lampPost, x, y, QUAY_LEVEL, 0);
    lights.add(
        new District.Light(
            "lamp_light_" + (lights.size() + 1),
            Vec3.of(x, y, QUAY_LEVEL + Quayside.LAMP_HEIGHT),
            6));
  }

  private void cargo() {
    props.add(site.crate(), 7, 4, QUAY_LEVEL, 0);
    for (double[] stack : new double[][] {{15.5, 5.5, 3}, {31.5, 5, 2}, {35.5, 8.5, 2}}) {
      int base = (int) stack[2];
      for (int layer = 0; layer < base; layer++) {
        for (int i = 0; i < base - layer; i++) {
          props.add(
              site.crate(),
              stack[0] + (i + layer / 2.0) * 1.45,
              stack[1],
              QUAY_LEVEL + layer * Props.CRATE_SIZE,
              site.between(-7, 7));
        }
      }
    }
    props
        .add(site.crate(), 14, 14, QUAY_LEVEL, 10)
        .add(site.crate(), 14, 19, QUAY_LEVEL, -5)
        .add(site.crate(), SHORT_PIER_X - 0.7, -13, QUAY_LEVEL, 8);
    for (double[] huddle : new double[][] {{13.2, 9.2}, {25.5, 9}, {-30, 4.5}, {20.5, 2}}) {
      props
          .add(site.barrel(), huddle[0], huddle[1], QUAY_LEVEL, 0)
          .add(site.barrel(), huddle[0] + 1, huddle[1] + 0.1, QUAY_LEVEL, 20)
          .add(site.barrel(), huddle[0] + 0.45, huddle[1] + 0.95, QUAY_LEVEL, 50);
    }
    props.add(site.barrel(), LONG_PIER_X + 1, -9, QUAY_LEVEL, 0);
  }

  private void market() {
    props
        .add(Props.stall("fruit_stall", RED), -13, 8, QUAY_LEVEL, 4)
        .add(Props.stall("fish_stall", BLUE), -8.5, 8.2, QUAY_LEVEL, -3)
        .add(Props.stall("flower_stall", GREEN), -4, 7.8, QUAY_LEVEL, -8);
    ArtModel bench = Props.bench();
    props
        .add(bench, -25.5, 3, QUAY_LEVEL, 0)
        .add(bench, -5.5, 2.8, QUAY_LEVEL, 0)
        .add(bench, MOLE_X - 1.3, -17, QUAY_LEVEL, 90);
  }

  private void boats() {
    ArtModel redRower = Boats.rowingBoat("red_rowing_boat", RED);
    ArtModel greenRower = Boats.rowingBoat("green_rowing_boat", GREEN);
    ArtModel buoy = Boats.buoy();
    props
        .add(Boats.steamer(), 23, -3.7, 0, 180)
        .add(Boats.fishingBoat("red_trawler", RED), LONG_PIER_X + 3.9, -15, 0, -88)
        .add(Boats.fishingBoat("blue_trawler", BLUE), SHORT_PIER_X - 3.9, -10, 0, -93)
        .add(Boats.sailingBoat("yellow_sloop", YELLOW), -27, -17, 0, -60)
        .add(Boats.sailingBoat("navy_sloop", NAVY), 17, -30, 0, 200)
        .add(redRower, LONG_PIER_X - 3.1, -6, 0, 95)
        .add(greenRower, -10, -1.8, 0, 5)
        .add(greenRower, SHORT_PIER_X + 3.1, -14, 0, -85)
        .add(redRower, 47, -9, 0, 40)
        .add(buoy, -20, -42, 0, 0)
        .add(buoy, 2, -38, 0, 0)
        .add(buoy, 34, -22, 0, 0);
  }

  private StaticSet moleRocks() {
    PlacedModels rocks = site.batch();
    for (double y = -2; y > -32; y -= 2.7) {
      site.rock(rocks, MOLE_X - site.between(3.6, 4.6), y, site.between(1.1, 1.7));
    }
    for (double degrees = 140; degrees < 290; degrees += 21) {
      double angle = Math.toRadians(degrees);
      site.rock(
          rocks,
          MOLE_X + 7.8 * StrictMath.cos(angle),
          LIGHTHOUSE_Y + 7.8 * StrictMath.sin(angle),
          site.between(1.6, 2.1));
    }
    return new StaticSet("mole_rocks", StaticSet.Culling.BOX, rocks.members());
  }

  /** One table under two owners, of which the second is turned and scaled. */
  private StaticSet skerries() {
    PlacedModels rocks = site.batch();
    for (double[] rock :
        new double[][] {{0.4, 0.2, 2.6}, {3.6, -1.2, 1.5}, {-2.9, 1.6, 1.3}, {-1, -3.4, 1}}) {
      rocks.add(
          site.anyRock(),
          PlacedModels.scaled(
              PlacedModels.pose(rock[0], rock[1], 0, site.between(0, 360)), rock[2]));
    }
    Vec3 second = Island.SKERRIES.get(1);
    return new StaticSet(
        "skerry",
        StaticSet.Culling.VISIBILITY_ID,
        rocks.members(),
        List.of(
            Pose.at(Island.SKERRIES.get(0)),
            PlacedModels.scaled(PlacedModels.pose(second.x(), second.y(), 0, 120), 1.25)));
  }

  /** The only statics that cannot be edited, so they stand far out. */
  private StaticSet markers() {
    ArtModel post = Quayside.markerPost();
    return new StaticSet(
        "channel_markers",
        StaticSet.Culling.WHOLE_TABLE,
        site.batch().add(post, 26, -52, 0, 0).add(post, 40, -46, 0, 0).members());
  }

  private static List<District.Spawn> spawns() {
    return List.of(
        new District.Spawn("default", PlacedModels.pose(LONG_PIER_X, -21, QUAY_LEVEL, 75)),
        new District.Spawn("default", PlacedModels.pose(SHORT_PIER_X, -16, QUAY_LEVEL, 100)),
        new District.Spawn("lighthouse", PlacedModels.pose(MOLE_X + 0.5, -28, QUAY_LEVEL, 50)));
  }
}
