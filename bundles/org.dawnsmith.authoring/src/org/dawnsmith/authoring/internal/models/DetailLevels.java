package org.dawnsmith.authoring.internal.models;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The simpler forms of a model that the game draws from afar. Distances are in metres, for a
 * placement of scale 1; one that is not given follows from the model's size.
 *
 * @param coarser at most two files, the nearer first
 * @param switches the distance at which each of them takes over; or none
 * @param drawDistance beyond which nothing is drawn
 */
public record DetailLevels(List<Path> coarser, List<Float> switches, @Nullable Float drawDistance) {
  /** The game's three levels end at these multiples of a mesh's sizes, and never nearer. */
  private static final List<Integer> FACTORS = List.of(16, 30, 200);

  /** By the number of files, the category that has each drawn at its share of the three levels. */
  private static final List<List<Integer>> CATEGORIES =
      List.of(List.of(2), List.of(1, 7), List.of(10, 4, 7));

  /**
   * @throws Refusal if the game could not do as it says
   */
  public DetailLevels {
    coarser = List.copyOf(coarser);
    switches = List.copyOf(switches);
    if (coarser.size() >= CATEGORIES.size()) {
      throw new Refusal("A model can have at most two coarser levels of detail");
    } else if (!switches.isEmpty() && switches.size() != coarser.size()) {
      throw new Refusal("Give one distance for each coarser level of detail, or none");
    }
    var distances = new ArrayList<>(switches);
    if (drawDistance != null) {
      distances.add(drawDistance);
    }
    for (int i = 0; i < distances.size(); i++) {
      int least = FACTORS.get(2 - switches.size() + i);
      if (!(distances.get(i) >= least) || distances.get(i).isInfinite()) {
        throw new Refusal(
            (i < switches.size() ? "That level of detail cannot start" : "Drawing cannot end")
                + " at "
                + distances.get(i)
                + " m; the game needs a distance of at least "
                + least
                + " m");
      } else if (i > 0 && distances.get(i) <= distances.get(i - 1)) {
        throw new Refusal("Each distance must be greater than the one before it");
      }
    }
  }

  /** The category of a file's parts; the model's own file is 0. */
  int category(int file) {
    return CATEGORIES.get(coarser.size()).get(file);
  }

  /** The three sizes of the mesh's header. */
  Vec3 sizes(float radius) {
    float[] sizes = {radius, radius, radius};
    for (int i = 0; i < switches.size(); i++) {
      int level = 2 - switches.size() + i;
      sizes[level] = switches.get(i) / FACTORS.get(level);
    }
    if (drawDistance instanceof Float given) {
      sizes[2] = given / FACTORS.get(2);
    }
    // A size that follows from the radius must give way to the distances that were asked for.
    if (drawDistance == null) {
      sizes[2] = Math.max(sizes[2], switches.isEmpty() ? 0 : sizes[1]);
    }
    for (int level = 1; level >= 0; level--) {
      sizes[level] =
          Math.min(sizes[level], sizes[level + 1] * FACTORS.get(level + 1) / FACTORS.get(level));
    }
    return new Vec3(sizes[0], sizes[1], sizes[2]);
  }
}
