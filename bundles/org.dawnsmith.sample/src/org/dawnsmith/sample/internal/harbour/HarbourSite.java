package org.dawnsmith.sample.internal.harbour;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Nature;
import org.dawnsmith.sample.internal.art.Noise;
import org.dawnsmith.sample.internal.art.Props;
import org.dawnsmith.sample.internal.plan.PlacedModels;

/** What the districts share while they are laid out: the island, the dice and the common models. */
final class HarbourSite {
  private final Island island;
  private final Random random;
  private final Map<String, Integer> counts = new HashMap<>();
  private final ArtModel crate = Props.crate();
  private final ArtModel barrel = Props.barrel();
  private final ArtModel oak = Nature.oak();
  private final List<ArtModel> rocks =
      List.of(
          Nature.rock("round_rock", new Noise(11)),
          Nature.rock("rough_rock", new Noise(12)),
          Nature.rock("split_rock", new Noise(13)));

  HarbourSite(Island island, long seed) {
    this.island = island;
    random = new Random(seed);
  }

  ArtModel crate() {
    return crate;
  }

  ArtModel barrel() {
    return barrel;
  }

  ArtModel oak() {
    return oak;
  }

  ArtModel anyRock() {
    return rocks.get(random.nextInt(rocks.size()));
  }

  PlacedModels batch() {
    return new PlacedModels(counts);
  }

  /** A random number in whole hundredths, which read well in an editor. */
  double between(double least, double most) {
    return hundredths(Noise.mix(least, most, random.nextDouble()));
  }

  double heightAt(double x, double y) {
    return island.ground().heightAt(x, y);
  }

  Pose onGround(double x, double y, double heading) {
    return PlacedModels.pose(hundredths(x), hundredths(y), hundredths(heightAt(x, y)), heading);
  }

  void rock(PlacedModels batch, double x, double y, double scale) {
    batch.add(anyRock(), PlacedModels.scaled(onGround(x, y, between(0, 360)), scale));
  }

  private static double hundredths(double value) {
    return Math.round(value * 100) / 100.0;
  }
}
