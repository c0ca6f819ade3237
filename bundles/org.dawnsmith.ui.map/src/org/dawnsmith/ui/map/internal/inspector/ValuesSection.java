package org.dawnsmith.ui.map.internal.inspector;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.TypedNumbers;
import org.dawnsmith.editing.operations.Coordinate;
import org.dawnsmith.editing.operations.Reverts;
import org.dawnsmith.editing.operations.TypedAngles;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Position, rotation, scale and bounds, each above its installed value where that differs. */
public final class ValuesSection extends BuiltInSection {
  private static final int DECIMALS = 4;
  private static final int DEGREE_DECIMALS = 3;
  private static final List<Line> LINES =
      List.of(
          new Line("Position", "metres", List.of(Coordinate.X, Coordinate.Y, Coordinate.Z)),
          new Line(
              "Rotation",
              "degrees",
              List.of(Coordinate.ROTATION_X, Coordinate.ROTATION_Y, Coordinate.ROTATION_Z)),
          new Line("Scale", "", List.of(Coordinate.SCALE)),
          new Line(
              "Minimum",
              "metres",
              List.of(Coordinate.MINIMUM_X, Coordinate.MINIMUM_Y, Coordinate.MINIMUM_Z)),
          new Line(
              "Maximum",
              "metres",
              List.of(Coordinate.MAXIMUM_X, Coordinate.MAXIMUM_Y, Coordinate.MAXIMUM_Z)));

  private final Map<Coordinate, TypedField> fields = new EnumMap<>(Coordinate.class);
  private final TypedAngles angles = new TypedAngles();

  private record Line(String name, String unit, List<Coordinate> coordinates) {
    String nameOf(int axis) {
      return coordinates.size() == 1 ? name : name + " " + "XYZ".charAt(axis);
    }
  }

  @Override
  Predicate<InspectorInput> create(Composite parent) {
    List<Consumer<InspectorInput>> lines =
        LINES.stream().map(line -> createLine(parent, line)).toList();
    Button revert = Controls.button(parent, "Revert", this::revert);
    revert.setToolTipText("Drop the project's edits of the selection");
    return input -> {
      lines.forEach(line -> line.accept(input));
      Controls.setShown(revert, Reverts.applyTo(input.manifest(), input.selected()));
      return !input.objects().isEmpty();
    };
  }

  private Consumer<InspectorInput> createLine(Composite parent, Line line) {
    Composite grid = Controls.grid(parent, 3);
    ((GridLayout) grid.getLayout()).makeColumnsEqualWidth = true;
    ((GridLayout) grid.getLayout()).verticalSpacing = 2;
    GridDataFactory.swtDefaults()
        .span(3, 1)
        .applyTo(
            Controls.label(
                grid, line.unit.isEmpty() ? line.name : line.name + " (" + line.unit + ")"));
    for (int axis = 0; axis < line.coordinates.size(); axis++) {
      fields.put(
          line.coordinates.get(axis),
          new TypedField(this, grid, line.nameOf(axis), this::submit).savedOnLeaving());
    }
    Label installed = Controls.paragraph(grid);
    ((GridData) installed.getLayoutData()).horizontalSpan = 3;
    installed.setEnabled(false);
    return input -> {
      Values.Field field = line.coordinates.getFirst().field();
      boolean applies = input.objects().stream().allMatch(key -> input.values(key).has(field));
      Controls.setShown(grid, applies);
      if (applies) {
        showLine(line, installed, input);
      } else {
        line.coordinates.forEach(coordinate -> fields.get(coordinate).show("", ""));
      }
    };
  }

  private void showLine(Line line, Label installed, InspectorInput input) {
    for (Coordinate coordinate : line.coordinates) {
      fields.get(coordinate).show(common(coordinate, input::values).orElse(""), "mixed");
    }
    Values.Field field = line.coordinates.getFirst().field();
    installed.setText(
        line.coordinates.stream()
            .map(coordinate -> common(coordinate, input::installedValues).orElse("mixed"))
            .collect(
                Collectors.joining(
                    "   ",
                    input.objects().stream().allMatch(RowKey::isAddition)
                        ? "Source: "
                        : "Installed: ",
                    "")));
    Controls.setShown(
        installed,
        input.objects().stream()
            .anyMatch(
                key ->
                    !key.isPlacedModel()
                        && !input.values(key).agrees(input.installedValues(key), field)));
  }

  /** The number as text, if every selected object has the same. */
  private Optional<String> common(Coordinate coordinate, Function<RowKey, Values> values) {
    int decimals = coordinate.field() == Values.Field.ROTATION ? DEGREE_DECIMALS : DECIMALS;
    List<String> texts =
        shown().objects().stream()
            .map(key -> coordinate.of(key, values.apply(key), angles))
            .distinct()
            .map(number -> Numbers.rounded(number, decimals))
            .distinct()
            .limit(2)
            .toList();
    return texts.size() == 1 ? Optional.of(texts.getFirst()) : Optional.empty();
  }

  /** Saves every typed number together, so that two that are only valid as a pair can be set. */
  private void submit() {
    saveTyped(
        fields,
        (members, texts) -> {
          var numbers = new EnumMap<Coordinate, Float>(Coordinate.class);
          texts.forEach((coordinate, text) -> numbers.put(coordinate, TypedNumbers.parse(text)));
          return Coordinate.set(members.objects(), numbers, angles);
        },
        () -> {});
  }

  private void revert() {

    fields.values().forEach(TypedField::reset);
    save(Reverts::of, () -> {});
  }
}
