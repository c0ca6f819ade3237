package org.dawnsmith.sample.internal.province;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Quayside;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.Grain;
import org.dawnsmith.sample.internal.plan.MissionPlan;
import org.dawnsmith.sample.internal.plan.Placed;
import org.dawnsmith.sample.internal.plan.PlacedModels;
import org.dawnsmith.sample.internal.plan.StaticSet;

/** One district of the province: a town of square lots, and the woods around it. */
final class Parish {
  /** Four paving blocks, a building, a lamp post and clutter. */
  private static final int STATICS_PER_LOT = 12;

  private static final double LOT = 2 * Quayside.BLOCK;
  private static final double KERB = LOT / 2 - 1;
  private static final int LOTS_PER_WAREHOUSE = 6;
  private static final int PLANTS_PER_TREE = 7;
  private static final double WOOD_SIDE = 384;
  private static final Grain GRAIN = new Grain(2, 64, 32, 32);

  private final Site site;
  private final Province.Builder builder;
  private final Kit kit;
  private final List<Pose> lamps = new ArrayList<>();

  /**
   * Where a parish lies and what it holds.
   *
   * @param rocks how many of its statics lie in the woods
   */
  record Site(String name, Area area, Quota quota, int rocks) {
    int lots() {
      return Math.ceilDiv(quota.statics() - rocks, STATICS_PER_LOT);
    }

    int columns() {
      return (int) Math.ceil(Math.sqrt(lots() * area.width() / area.depth()));
    }

    Area town() {
      double width = columns() * LOT;
      double depth = Math.ceilDiv(lots(), columns()) * LOT;
      return new Area(
          Math.round(area.middleX() - width / 2),
          Math.round(area.middleY() - depth / 2),
          width,
          depth);
    }
  }

  Parish(Site site, Province.Builder builder) {
    this.site = site;
    this.builder = builder;
    kit = builder.kit();
  }

  District build() {
    var statics = new ArrayList<>(town());
    if (site.rocks > 0) {
      PlacedModels rocks = builder.batch();
      for (int i = 0; i < site.rocks; i++) {
        rocks.add(
            builder.any(kit.rocks()), PlacedModels.scaled(inWoods(), builder.between(0.8, 3)));
      }
      statics.add(new StaticSet(site.name + "_rocks", StaticSet.Culling.BOX, rocks.members()));
    }
    PlacedModels props = builder.batch();
    for (int i = 0; i < site.quota.props(); i++) {
      props.add(builder.mostlyFirst(kit.props()), inStreet(i, site.quota.props()));
    }
    List<District.Spawn> spawns =
        IntStream.range(0, site.quota.spawns())
            .mapToObj(
                i ->
                    new District.Spawn(
                        i == 0 ? "default" : site.name + "_" + (i + 3) / 4,
                        inStreet(i, site.quota.spawns())))
            .toList();
    String title = site.name.substring(0, 1).toUpperCase(Locale.ROOT) + site.name.substring(1);
    return new District(
        site.name,
        title,
        statics,
        props.members(),
        woods(),
        Optional.empty(),
        lights(),
        spawns,
        List.of(Vec3.of(site.area.middleX(), site.area.middleY(), Land.TOWN_LEVEL + 20)),
        GRAIN);
  }

  /** A state with an object slot for every tenth prop, and a trigger for every spawn set or so. */
  MissionPlan.State state() {
    int objects = Math.ceilDiv(site.quota.props(), 10);
    int triggers = Math.ceilDiv(site.quota.spawns(), 4);
    return new MissionPlan.State(
        site.name + "_patrol",
        List.of(),
        IntStream.range(0, objects)
            .mapToObj(
                i ->
                    new Placed(
                        "o_" + site.name + "_" + (i + 1),
                        builder.mostlyFirst(kit.props()),
                        inStreet(i, objects)))
            .toList(),
        IntStream.range(0, triggers)
            .mapToObj(
                i -> {
                  Vec3 at = inStreet(i, triggers).position();
                  return new MissionPlan.Trigger(
                      site.name + "_" + (i + 1), ArtModel.block(at.x(), at.y(), at.z(), 8, 6, 4));
                })
            .toList(),
        List.of(),
        List.of());
  }

  private List<StaticSet> town() {
    PlacedModels buildings = builder.batch();
    PlacedModels streets = builder.batch();
    for (int lot = 0; lot < site.lots(); lot++) {
      ArtModel building =
          builder.mostlyFirst(lot % LOTS_PER_WAREHOUSE == 0 ? kit.warehouses() : kit.houses());
      buildings.add(
          lot == 0 ? kit.warehouses().getFirst() : building,
          onLot(lot, 0, 0, 90 * builder.random().nextInt(4)));
      for (int corner = 0; corner < 4; corner++) {
        buildings.add(
            kit.paving(),
            onLot(
                lot, (corner % 2 - 0.5) * Quayside.BLOCK, (corner / 2 - 0.5) * Quayside.BLOCK, 0));
      }
      lamps.add(onLot(lot, -KERB, -KERB, 0));
      streets.add(kit.lampPost(), lamps.getLast());
      for (int i = 0; i < STATICS_PER_LOT - 6; i++) {
        streets.add(
            builder.any(kit.clutter()),
            PlacedModels.scaled(
                onLot(lot, KERB, 2.2 * i - 5.5, builder.between(0, 360)), builder.between(0.5, 1)));
      }
    }
    return List.of(
        new StaticSet(
            site.name + "_buildings", StaticSet.Culling.VISIBILITY_ID, buildings.members()),
        new StaticSet(site.name + "_streets", StaticSet.Culling.VISIBILITY_ID, streets.members()));
  }

  private List<District.Light> lights() {
    int count = site.quota.lights();
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new District.Light(
                    site.name + "_light_" + (i + 1),
                    lamps
                        .get(i * lamps.size() / count)
                        .position()
                        .plus(Vec3.of(0, 0, Quayside.LAMP_HEIGHT)),
                    6))
        .toList();
  }

  private List<District.Wood> woods() {
    PlacedModels plants = builder.batch();
    for (int i = 0; i < site.quota.plants(); i++) {
      plants.add(
          builder.any(i % PLANTS_PER_TREE == 0 ? kit.trees() : kit.bushes()),
          PlacedModels.scaled(inWoods(), builder.between(0.75, 1.3)));
    }
    var woods = new ArrayList<District.Wood>();
    for (List<Placed> wood :
        plants.members().stream()
            .collect(Collectors.groupingBy(this::woodOf, LinkedHashMap::new, Collectors.toList()))
            .values()) {
      woods.add(
          new District.Wood(
              site.name + "_wood_" + (woods.size() + 1),
              wood,
              wood.stream().filter(plant -> kit.isTree(plant.model())).toList()));
    }
    return woods;
  }

  private List<Integer> woodOf(Placed plant) {
    Vec3 at = plant.pose().position();
    return List.of(
        (int) ((at.x() - site.area.west()) / WOOD_SIDE),
        (int) ((at.y() - site.area.south()) / WOOD_SIDE));
  }

  private Pose onLot(int lot, double east, double north, double heading) {
    Area town = site.town();
    return PlacedModels.pose(
        town.west() + (lot % site.columns() + 0.5) * LOT + east,
        town.south() + (lot / site.columns() + 0.5) * LOT + north,
        Land.TOWN_LEVEL,
        heading);
  }

  /** One of so many places that are spread over the town. */
  private Pose inStreet(int index, int count) {
    return onLot(
        index * site.lots() / count, builder.between(-5, 5), -KERB, builder.between(0, 360));
  }

  private Pose inWoods() {
    Area area = site.area;
    Area town = site.town();
    while (true) {
      double x = builder.between(area.west(), area.west() + area.width());
      double y = builder.between(area.south(), area.south() + area.depth());
      if (town.distance(x, y) > 2) {
        return PlacedModels.pose(x, y, builder.land().heightAt(x, y), builder.between(0, 360));
      }
    }
  }
}
