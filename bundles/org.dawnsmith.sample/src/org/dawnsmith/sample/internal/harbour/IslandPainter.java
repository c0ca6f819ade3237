package org.dawnsmith.sample.internal.harbour;

import static org.dawnsmith.sample.internal.art.Noise.ramp;

import java.util.List;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Colours;
import org.dawnsmith.sample.internal.art.Noise;
import org.dawnsmith.sample.internal.art.RepeatingTexture;
import org.dawnsmith.sample.internal.art.ShapeBuilder;
import org.dawnsmith.sample.internal.plan.HeightField;
import org.dawnsmith.sample.internal.plan.Place;
import org.dawnsmith.sample.internal.plan.Placed;

/** Paints the island and the sea around it from the height of the ground. */
final class IslandPainter {
  private static final int DEEP_WATER = 0x2E7FA6;
  private static final int SHALLOWS = 0x6CCBC8;
  private static final int FOAM = 0xE4F5F0;
  private static final int WET_SAND = 0xC9B686;
  private static final int SAND = 0xEBDCAC;
  private static final int GRASS = 0x8DBB58;
  private static final int DARK_GRASS = 0x689F4A;
  private static final int EARTH = 0xCDB488;

  private final HeightField ground;
  private final Noise noise;

  private IslandPainter(Island island) {
    ground = island.ground();
    noise = island.noise();
  }

  static Place.Landscape of(Island island) {
    var scenery = new IslandPainter(island);
    return new Place.Landscape(
        List.of(island.ground()),
        scenery.surface("island", 512, scenery::land),
        scenery.water(),
        openSea());
  }

  private Placed water() {
    double side = ground.side();
    Vec3 toMiddle = Vec3.of(side / 2, -side / 2, 0);
    // Drawn from the north-west corner, where the texture starts.
    var shape = new ShapeBuilder();
    shape
        .at(-toMiddle.x(), -toMiddle.y(), 0)
        .face(
            surface("sea", 256, this::sea),
            ShapeBuilder.rectangle(side, side, 0).stream().map(toMiddle::plus).toList());
    return new Placed(
        "water", ArtModel.of("water", shape), Pose.at(ground.corner().plus(toMiddle)));
  }

  /** A disc that lies just under the map's water and carries its colour to the horizon. */
  private static ArtModel openSea() {
    return ArtModel.of(
        "open_sea",
        new ShapeBuilder()
            .lathe(RepeatingTexture.plain("deep_water", DEEP_WATER), 32, 700, -0.5, 0, -0.5));
  }

  private RepeatingTexture surface(String name, int pixels, RepeatingTexture.Paint byPosition) {
    return new RepeatingTexture(
        name,
        ground.side(),
        pixels,
        (u, v) ->
            byPosition.at(
                ground.corner().x() + u * ground.side(), ground.corner().y() - v * ground.side()));
  }

  private int land(double x, double y) {
    double height = ground.heightAt(x, y);
    if (height < -1) {
      return WET_SAND;
    }
    double ragged = noise.at(x / 1.7, y / 1.7);
    int beach = Colours.mix(WET_SAND, SAND, ramp(0, 0.4, height));
    int meadow =
        Colours.mix(
            GRASS, DARK_GRASS, ramp(-0.7, 0.9, noise.at(x / 11, y / 11 + 30) + 0.25 * ragged));
    int colour = Colours.mix(beach, meadow, ramp(1.05, 1.3, height + 0.1 * ragged));
    colour = Colours.mix(EARTH, colour, ramp(1.1, 1.7, Island.toLane(x, y) + 0.25 * ragged));
    return Colours.shade(colour, 1 + 0.025 * noise.at(x * 2, y * 2));
  }

  private int sea(double x, double y) {
    double depth = -ground.heightAt(x, y);
    int colour = Colours.mix(SHALLOWS, DEEP_WATER, ramp(-0.5, 5, depth));
    colour = Colours.mix(FOAM, colour, ramp(0, 0.35, depth + 0.1 * noise.at(x / 2, y / 2)));
    // Ripples die away towards the edge, which must match the open sea.
    double fromMiddle = Island.distance(ground.point(ground.cells() / 2, ground.cells() / 2), x, y);
    double ripple =
        ramp(0.35, 0.9, noise.at(x / 3.5, y / 1.1)) * ramp(1, 0.75, 2 * fromMiddle / ground.side());
    return Colours.mix(colour, FOAM, 0.1 * ripple);
  }
}
