package org.dawnsmith.ui.map.internal.arrange;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.render.internal.view.Axis;

/** Where the copies of an array go. Its counts include the original. */
public sealed interface ArrayPattern {
  /** The original and its copies. */
  long places();

  /**
   * What takes the original to a place, of which the original's own is 0.
   *
   * @param middle where the original is
   */
  Motion to(int place, Vec3 middle);

  /** One for each copy. */
  default List<Motion> motions(Vec3 middle) {
    return IntStream.range(1, Math.toIntExact(places()))
        .mapToObj(place -> to(place, middle))
        .toList();
  }

  record InLine(int count, Vec3 step) implements ArrayPattern {
    public InLine {
      if (step.length() == 0) {
        throw new Refusal("With no step, the copies would all be in one place");
      }
    }

    @Override
    public long places() {
      return count;
    }

    @Override
    public Motion to(int place, Vec3 middle) {
      return Motion.by(step.times(place));
    }
  }

  record InGrid(int alongX, int alongY, float stepX, float stepY) implements ArrayPattern {
    public InGrid {
      if (alongX > 1 && stepX == 0 || alongY > 1 && stepY == 0) {
        throw new Refusal("With a step of 0, copies would be in one place");
      }
    }

    @Override
    public long places() {
      return (long) alongX * alongY;
    }

    @Override
    public Motion to(int place, Vec3 middle) {
      int row = place / alongX;
      return Motion.by(new Vec3(place % alongX * stepX, row * stepY, 0));
    }
  }

  /**
   * @param toCentre from the original to the circle's centre
   * @param degrees the arc from the original to the last copy; a whole circle is divided evenly
   * @param turnsCopies whether each faces the centre as the original does
   */
  record InCircle(int count, Vec3 toCentre, float degrees, boolean turnsCopies)
      implements ArrayPattern {
    public InCircle {
      if (degrees == 0 || Math.abs(degrees) > 360) {
        throw new Refusal("The arc must be from -360° to 360°, and not 0°");
      } else if (toCentre.length() == 0 && !turnsCopies) {
        throw new Refusal(
            "The circle's centre is the selection's own, so the copies would all be in one place");
      }
    }

    @Override
    public long places() {
      return count;
    }

    @Override
    public Motion to(int place, Vec3 middle) {
      int gaps = Math.abs(degrees) == 360 ? count : count - 1;
      Quat turn = Quat.aboutAxis(Axis.Z.unit(), (double) degrees * place / gaps);
      return new Motion(
          toCentre.minus(turn.rotate(toCentre)), turnsCopies ? turn : Quat.IDENTITY, 1, middle);
    }
  }
}
