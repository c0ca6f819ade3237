package org.dawnsmith.ui.internal.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.internal.TypedNumbers;
import org.dawnsmith.editing.internal.operations.Motion;
import org.dawnsmith.editing.internal.operations.Transforms;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Moves, turns and scales several objects or any collision parts as one, in the world. */
public final class MoveSection extends BuiltInSection {
  private final List<Text> shift = new ArrayList<>();
  private final List<Text> turn = new ArrayList<>();
  private final List<Text> scale = new ArrayList<>();

  @Override
  Predicate<Inspection> create(Composite parent) {
    Label extent = Controls.paragraph(parent);
    Composite grid = Controls.grid(parent, 4);
    createLine(grid, "Move by", shift, List.of(" X", " Y", " Z"), "0");
    createLine(grid, "Turn by", turn, List.of(" X", " Y", " Z"), "0");
    createLine(grid, "Scale by", scale, List.of(""), "1");
    GridDataFactory.swtDefaults()
        .align(SWT.END, SWT.CENTER)
        .span(2, 1)
        .applyTo(Controls.button(grid, "Apply", this::apply));
    return inspection -> {
      Box parts = inspection.partBounds();
      extent.setText(
          parts.isEmpty()
              ? ""
              : "Collision centre: "
                  + Numbers.rounded(parts.center())
                  + "\nCollision size: "
                  + Numbers.rounded(parts.size()));
      Controls.setShown(extent, !parts.isEmpty());
      return inspection.objects().size() > 1 || !inspection.parts().isEmpty();
    };
  }

  @Override
  void reset() {
    Stream.of(shift, turn, scale).flatMap(List::stream).forEach(field -> field.setText(""));
  }

  private void createLine(
      Composite grid, String name, List<Text> fields, List<String> axes, String neutral) {
    Controls.label(grid, name);
    for (String axis : axes) {
      Text field = Controls.field(grid, name + axis);
      field.setMessage(neutral);
      field.addListener(SWT.DefaultSelection, event -> apply());
      fields.add(field);
    }
  }

  private void apply() {
    try {
      var motion =
          new Motion(vector(shift), Quat.fromEuler(vector(turn)), number(scale.getFirst()), null);
      var notes = new CopyOnWriteArrayList<String>();
      save(
          Transforms.move("Move Selection", shown().members(), motion, notes::add),
          () -> {
            reset();
            notice().inform(String.join("\n", notes));
          });
    } catch (Refusal refusal) {
      notice().refuse(refusal.getMessage());
    }
  }

  private static Vec3 vector(List<Text> fields) {
    return new Vec3(number(fields.get(0)), number(fields.get(1)), number(fields.get(2)));
  }

  private static float number(Text field) {
    return TypedNumbers.parse(field.getText().isBlank() ? field.getMessage() : field.getText());
  }
}
