package org.dawnsmith.sample.internal.harbour;

import static org.dawnsmith.sample.internal.harbour.Island.QUAY_LEVEL;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Boats;
import org.dawnsmith.sample.internal.art.Figures;
import org.dawnsmith.sample.internal.art.Props;
import org.dawnsmith.sample.internal.oasis.Oasis;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.GamePlan;
import org.dawnsmith.sample.internal.plan.MissionPlan;
import org.dawnsmith.sample.internal.plan.Place;
import org.dawnsmith.sample.internal.plan.Placed;
import org.dawnsmith.sample.internal.plan.PlacedModels;

/** Gullhaven, the small sample world, and the planning names of what stands out in it. */
public final class Harbour {
  public static final String CRATE = "crate_01";

  public static final String BOLLARD = "bollard_05";
  public static final String WALL = "warehouse_wall_01";
  public static final String TREE = "oak_01";

  public static final String LIGHT = "lamp_light_4";

  public static final String SUPPLIES = "o_supplies";
  public static final String TRIGGER = "tv_pier";
  public static final String SPAWN = "lighthouse";

  /** A model that only the Waterfront has. */
  public static final String CRANE = "crane";

  /** On the quay, between the market and the yard. */
  public static final Vec3 FREE_SPOT = Vec3.of(0.5, 4.5, QUAY_LEVEL);

  // What the sample project edits.
  public static final String SLOOP = "navy_sloop_01";
  public static final String OIL = "o_lamp_oil";
  public static final String MARKET_TRIGGER = "tv_market";
  public static final String MILL_SPAWN = "mill";
  public static final String MARKET_LAMP = "lamp_post_03";
  public static final String MARKET_LIGHT = "lamp_light_3";
  public static final String OLD_OAK = "oak_02";

  private Harbour() {}

  /** The seed shapes the coast and scatters the trees and rocks; the town is always the same. */
  public static GamePlan plan(long seed) {
    var island = new Island(seed);
    var site = new HarbourSite(island, seed);
    List<District> districts = List.of(Waterfront.of(site), Hillside.of(site));
    return new GamePlan(
        new Place(
            "gullhaven",
            "Gullhaven",
            IslandPainter.of(island),
            districts,
            List.of(regatta(site)),
            List.of(fairway())),
        mission(site),
        Oasis.plan(seed),
        List.of(Figures.sailor(), Figures.gull()),
        Props.anchor());
  }

  /** Flags along the long pier, for a feast that is not on the day of the mission. */
  private static Place.Layer regatta(HarbourSite site) {
    ArtModel bunting = Props.bunting();
    PlacedModels flags =
        site.batch()
            .add(bunting, Waterfront.LONG_PIER_X - 1.3, -5, QUAY_LEVEL, 90)
            .add(bunting, Waterfront.LONG_PIER_X - 1.3, -18, QUAY_LEVEL, 90);
    return new Place.Layer("regatta", List.of(Waterfront.NAME), false, flags.members());
  }

  /** Its legs are 12, 13 and 10 metres long. */
  private static Place.Route fairway() {
    ArtModel buoy = Boats.buoy();
    var waypoints = new ArrayList<Placed>();
    for (double[] at : new double[][] {{0, 0}, {12, 0}, {24, 5}, {32, 11}}) {
      waypoints.add(
          new Placed(
              "fairway_buoy_" + (waypoints.size() + 1),
              buoy,
              PlacedModels.pose(at[0], at[1], 0, 0)));
    }
    return new Place.Route("fairway", PlacedModels.pose(6, -12, 0, -90), waypoints);
  }

  private static MissionPlan mission(HarbourSite site) {
    var arrival =
        new MissionPlan.State(
            "arrival",
            site.batch()
                .add(site.barrel(), Waterfront.LONG_PIER_X - 1, -14, QUAY_LEVEL, 0)
                .members(),
            List.of(
                new Placed(SUPPLIES, site.crate(), PlacedModels.pose(-22, 6, QUAY_LEVEL, 15)),
                new Placed(OIL, site.barrel(), PlacedModels.pose(-20.3, 6.4, QUAY_LEVEL, 0))),
            List.of(
                new MissionPlan.Trigger(
                    "pier", ArtModel.block(Waterfront.LONG_PIER_X, -3, QUAY_LEVEL, 4, 5, 3)),
                new MissionPlan.Trigger("market", ArtModel.block(-8.5, 7, QUAY_LEVEL, 14, 6, 3.5))),
            HarbourCast.squads(),
            HarbourCast.onArrival());
    var delivery =
        new MissionPlan.State(
            "delivery",
            site.batch()
                .add(site.crate(), Waterfront.MOLE_X + 1, -21, QUAY_LEVEL, 12)
                .add(Props.handcart(), Waterfront.MOLE_X + 1.2, -24, QUAY_LEVEL, 80)
                .members(),
            List.of(
                new Placed(
                    "o_delivered_oil",
                    site.barrel(),
                    PlacedModels.pose(
                        Waterfront.MOLE_X + 2, Waterfront.LIGHTHOUSE_Y + 4, QUAY_LEVEL + 0.2, 0))),
            List.of(
                new MissionPlan.Trigger(
                    "lighthouse", ArtModel.block(Waterfront.MOLE_X, -31, QUAY_LEVEL, 5, 6, 3))),
            List.of(),
            HarbourCast.onDelivery());
    Vec3 door = site.onGround(Island.MILL.x(), Island.MILL.y() - 5, 0).position();
    var mill =
        new MissionPlan.State(
            "mill",
            List.of(),
            List.of(),
            List.of(
                new MissionPlan.Trigger(
                    "mill", ArtModel.block(door.x(), door.y(), door.z() - 0.5, 6, 4, 4))),
            List.of(),
            HarbourCast.atTheMill());
    return new MissionPlan(
        "lamp_oil",
        "Oil for the Lamp",
        Map.of(Waterfront.NAME, List.of(arrival, delivery), Hillside.NAME, List.of(mill)));
  }
}
