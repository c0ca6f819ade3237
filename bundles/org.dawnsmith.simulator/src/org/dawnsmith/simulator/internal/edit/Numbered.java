package org.dawnsmith.simulator.internal.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;

/** An object's numbers under their names on the socket link, where angles are in radians. */
final class Numbered {
  private static final List<String> AXES = List.of("X", "Y", "Z");

  private final Map<String, Float> members = new LinkedHashMap<>();

  Numbered(Pose pose, Optional<Box> bounds) {
    put("", pose.position());
    put("Rotation", pose.rotation().toEuler().times((float) Math.toRadians(1)));
    members.put("Scale", pose.scale());
    bounds.ifPresent(
        box -> {
          put("Minimum", box.min());
          put("Maximum", box.max());
        });
  }

  void set(String member, float value) {
    if (members.replace(member, value) == null) {
      throw new IllegalArgumentException("the object has no " + member);
    }
  }

  Map<String, Float> members() {
    return new LinkedHashMap<>(members);
  }

  Pose pose() {
    return new Pose(
        vector(""),
        Quat.fromEuler(vector("Rotation").times((float) Math.toDegrees(1))),
        number("Scale"));
  }

  Optional<Box> bounds() {
    return members.containsKey("MinimumX")
        ? Optional.of(new Box(vector("Minimum"), vector("Maximum")))
        : Optional.empty();
  }

  void put(String prefix, Vec3 vector) {
    for (int axis = 0; axis < AXES.size(); axis++) {
      members.put(prefix + AXES.get(axis), vector.get(axis));
    }
  }

  private Vec3 vector(String prefix) {
    return new Vec3(number(prefix + "X"), number(prefix + "Y"), number(prefix + "Z"));
  }

  private float number(String member) {
    return Objects.requireNonNull(members.get(member));
  }
}
