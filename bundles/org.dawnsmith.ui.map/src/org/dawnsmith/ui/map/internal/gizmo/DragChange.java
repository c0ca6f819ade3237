package org.dawnsmith.ui.map.internal.gizmo;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.render.internal.view.Axis;

/** What a drag has done so far. */
sealed interface DragChange {
  /** Whether everything is as it was. */
  boolean isNothing();

  /** The verb of its undo step. */
  String verb();

  /** Its amount, for the user to read while dragging. */
  String amount();

  record Shift(Vec3 by) implements DragChange {
    @Override
    public boolean isNothing() {
      return by.length() == 0;
    }

    @Override
    public String verb() {
      return "Move";
    }

    @Override
    public String amount() {
      return "by " + lengths(by);
    }
  }

  record Turn(Vec3 axis, float degrees) implements DragChange {
    @Override
    public boolean isNothing() {
      return degrees % 360 == 0;
    }

    @Override
    public String verb() {
      return "Rotate";
    }

    @Override
    public String amount() {
      return "by " + Numbers.rounded(degrees, 1) + "°";
    }
  }

  record Growth(float factor) implements DragChange {
    @Override
    public boolean isNothing() {
      return factor == 1;
    }

    @Override
    public String verb() {
      return "Scale";
    }

    @Override
    public String amount() {
      return "× " + Numbers.rounded(factor, 2);
    }
  }

  record Resize(Box before, Box after) implements DragChange {
    @Override
    public boolean isNothing() {
      return before.sameAs(after);
    }

    @Override
    public String verb() {
      return "Resize";
    }

    @Override
    public String amount() {
      return "to " + lengths(after.size());
    }
  }

  private static String lengths(Vec3 vector) {
    return Stream.of(Axis.values())
        .map(axis -> axis + " " + Numbers.rounded(vector.dot(axis.unit()), 2) + " m")
        .collect(Collectors.joining(", "));
  }
}
