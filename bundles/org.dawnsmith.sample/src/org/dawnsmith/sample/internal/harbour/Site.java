package org.dawnsmith.sample.internal.harbour;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.sample.internal.art.Model;
import org.dawnsmith.sample.internal.art.Nature;
import org.dawnsmith.sample.internal.art.Noise;
import org.dawnsmith.sample.internal.art.Props;
import org.dawnsmith.sample.internal.plan.Batch;

/** What the districts share while they are laid out: the island, the dice and the common models. */
final class Site {
  private final Island island;
  private final Random random;
  private final Map<String, Integer> counts = new HashMap<>();
  private final Model crate = Props.crate();
  private final Model barrel = Props.barrel();
  private final Model oak = Nature.oak();
  private final List<Model> rocks =
      List.of(
          Nature.rock("round_rock", new Noise(11)),
          Nature.rock("rough_rock", new Noise(12)),
          Nature.rock("split_rock", new Noise(13)));

  Site(Island island, long seed) {
    this.island = island;
    random = new Random(seed);
  }

  Model crate() {
    return crate;
  }

  Model barrel() {
    return barrel;
  }

  Model oak() {
    return oak;
  }

  Model anyRock() {
    return rocks.get(random.nextInt(rocks.size()));
  }

  Batch batch() {
    return new Batch(counts);
  }

  /** A random number in whole hundredths, which read well in an editor. */
  double between(double least, double most) {
    return hundredths(Noise.mix(least, most, random.nextDouble()));
  }

  double heightAt(double x, double y) {
    return island.ground().heightAt(x, y);
  }

  Pose onGround(double x, double y, double heading) {
    return Batch.pose(hundredths(x), hundredths(y), hundredths(heightAt(x, y)), heading);
  }

  void rock(Batch batch, double x, double y, double scale) {
    batch.add(anyRock(), Batch.scaled(onGround(x, y, between(0, 360)), scale));
  }

  private static double hundredths(double value) {
    return Math.round(value * 100) / 100.0;
  }
}
