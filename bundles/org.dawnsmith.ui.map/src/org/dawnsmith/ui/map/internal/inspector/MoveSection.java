package org.dawnsmith.ui.map.internal.inspector;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Moves, turns and scales several objects or any collision parts as one, in the world. */
public final class MoveSection extends BuiltInSection {
  private static final String SHIFT = "Move by";
  private static final String TURN = "Turn by";
  private static final String SCALE = "Scale by";
  private static final List<String> AXES = List.of(" X", " Y", " Z");

  private final Map<String, TypedField> fields = new LinkedHashMap<>();

  @Override
  Predicate<InspectorInput> create(Composite parent) {
    Label extent = Controls.paragraph(parent);
    Composite grid = Controls.grid(parent, 7);
    createLine(grid, SHIFT, AXES);
    createLine(grid, TURN, AXES);
    createLine(grid, SCALE, List.of(""));
    GridDataFactory.swtDefaults()
        .align(SWT.END, SWT.CENTER)
        .span(4, 1)
        .applyTo(Controls.button(grid, "Apply", this::apply));
    return input -> {
      fields.forEach((name, field) -> field.show("", neutral(name)));
      Box parts = input.partBounds();
      extent.setText(
          parts.isEmpty()
              ? ""
              : "Collision centre: "
                  + Numbers.rounded(parts.center())
                  + "\nCollision size: "
                  + Numbers.rounded(parts.size()));
      Controls.setShown(extent, !parts.isEmpty());
      return input.objects().size() > 1 || !input.parts().isEmpty();
    };
  }

  private void createLine(Composite grid, String name, List<String> axes) {
    Controls.label(grid, name);
    NumberDrag.Pace pace =
        name.equals(SHIFT)
            ? NumberDrag.METRES
            : name.equals(TURN) ? NumberDrag.DEGREES : NumberDrag.FACTOR;
    for (String axis : axes) {
      fields.put(
          name + axis,
          new TypedField(this, grid, name + axis, this::apply)
              .draggedBy(axis.isEmpty() ? "×" : axis.strip(), pace, number -> {}, () -> {}));
    }
  }

  private void apply() {
    var notes = new CopyOnWriteArrayList<String>();
    saveTyped(
        fields,
        (members, texts) -> {
          var motion =
              new Motion(
                  vector(texts, SHIFT),
                  Quat.fromEuler(vector(texts, TURN)),
                  number(texts, SCALE),
                  null);
          return Transforms.move("Move Selection", members, motion, notes::add);
        },
        () -> notice().inform(String.join("\n", notes)));
  }

  private static Vec3 vector(Map<String, String> texts, String line) {
    List<Float> numbers = AXES.stream().map(axis -> number(texts, line + axis)).toList();
    return new Vec3(numbers.get(0), numbers.get(1), numbers.get(2));
  }

  private static float number(Map<String, String> texts, String name) {
    String text = texts.getOrDefault(name, "");
    return Arithmetic.evaluate(text.isBlank() ? neutral(name) : text);
  }

  private static String neutral(String name) {
    return name.equals(SCALE) ? "1" : "0";
  }
}
