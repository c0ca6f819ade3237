package com.example.waypoints;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;

/** Copies objects of any kind to random places around them. */
record Scatter(int copies, float radius) {
  /**
   * One operation, and so one undo step, for the command line and the IDE alike.
   *
   * @param made hears the KEY of each copy
   */
  Operation around(List<RowKey> sources, RandomGenerator random, Consumer<RowKey> made) {
    return Additions.add(
        "Scatter",
        state -> {
          var additions = new ArrayList<Addition>();
          for (RowKey source : sources) {
            Addition copy = Addition.copyOf(state, source);
            Vec3 centre = copy.values().over(Pose.IDENTITY).position();
            for (int i = 0; i < copies; i++) {
              additions.add(copy.with(Values.NONE.withPosition(centre.plus(inDisc(random)))));
            }
          }
          return additions;
        },
        made);
  }

  /** In the XY plane of the object's row, in which its values are. */
  private Vec3 inDisc(RandomGenerator random) {
    double distance = radius * Math.sqrt(random.nextDouble());
    double angle = random.nextDouble(2 * Math.PI);
    return new Vec3((float) (distance * Math.cos(angle)), (float) (distance * Math.sin(angle)), 0);
  }
}
