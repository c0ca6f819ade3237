package org.dawnsmith.cli.internal.commands;

import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.Values;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The options that give an object's values. */
public final class ValueOptions {
  @Option(
      names = "--position",
      arity = "3",
      paramLabel = "X Y Z",
      hideParamSyntax = true,
      description = "In metres; Z is up.")
  float[] position = {};

  @Option(
      names = "--rotation",
      arity = "4",
      paramLabel = "X Y Z W",
      hideParamSyntax = true,
      description = "A quaternion; it is normalised.")
  float[] rotation = {};

  @Option(
      names = "--euler",
      arity = "3",
      paramLabel = "X Y Z",
      hideParamSyntax = true,
      description = "Degrees about fixed X, then Y, then Z.")
  float[] euler = {};

  @Option(names = "--scale", paramLabel = "S", description = "One factor for all axes; not zero.")
  @Nullable
  Float scale;

  @Option(
      names = "--bounds",
      arity = "6",
      paramLabel = "X Y Z X Y Z",
      hideParamSyntax = true,
      description = "A trigger volume's minimum and maximum.")
  float[] bounds = {};

  Values values(CommandContext run) {
    if (rotation.length > 0 && euler.length > 0) {
      throw run.usage("Give --rotation or --euler, not both");
    }
    Values values = Values.NONE.withScale(scale);
    if (given(run, "--position", position, 3)) {
      values = values.withPosition(vector(position, 0));
    }
    if (given(run, "--rotation", rotation, 4)) {
      values = values.withRotation(new Quat(rotation[0], rotation[1], rotation[2], rotation[3]));
    }
    if (given(run, "--euler", euler, 3)) {
      values = values.withRotation(Quat.fromEuler(vector(euler, 0)));
    }
    return given(run, "--bounds", bounds, 6)
        ? values.withBounds(new Box(vector(bounds, 0), vector(bounds, 3)))
        : values;
  }

  /** Whether an option of several numbers was given; the parser would join a repeated one. */
  static boolean given(CommandContext run, String option, float[] numbers, int count) {
    if (numbers.length > count) {
      throw run.usage("Give " + option + " only once");
    }
    return numbers.length == count;
  }

  static Vec3 vector(float[] numbers, int first) {
    return new Vec3(numbers[first], numbers[first + 1], numbers[first + 2]);
  }
}
