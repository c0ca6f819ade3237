package org.dawnsmith.ui.map.internal.inspector;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.Coordinate;
import org.dawnsmith.editing.operations.Reverts;
import org.dawnsmith.editing.operations.TypedAngles;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.internal.document.MapDocument;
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
    NumberDrag.Pace pace() {
      return switch (coordinates.getFirst().field()) {
        case ROTATION -> NumberDrag.DEGREES;
        case SCALE -> NumberDrag.FACTOR;
        default -> NumberDrag.METRES;
      };
    }

    String nameOf(int axis) {
      return coordinates.size() == 1 ? name : name + " " + "XYZ".charAt(axis);
    }
  }

  @Override
  Predicate<InspectorInput> create(Composite parent) {
    Label place = Controls.paragraph(parent);
    List<Consumer<InspectorInput>> lines =
        LINES.stream().map(line -> createLine(parent, line)).toList();
    Button revert = Controls.button(parent, "Revert", this::revert);
    revert.setToolTipText("Drop the project's edits of the selection");
    return input -> {
      lines.forEach(line -> line.accept(input));
      place.setText(placeOfVolume(input));
      Controls.setShown(place, !place.getText().isEmpty());
      Controls.setShown(revert, Reverts.applyTo(input.manifest(), input.selected()));
      return !input.objects().isEmpty();
    };
  }

  private Consumer<InspectorInput> createLine(Composite parent, Line line) {
    Composite grid = Controls.grid(parent, 6);
    ((GridLayout) grid.getLayout()).verticalSpacing = 2;
    Label heading = Controls.label(grid, "");
    GridDataFactory.fillDefaults().span(6, 1).applyTo(heading);
    for (int axis = 0; axis < line.coordinates.size(); axis++) {
      Coordinate coordinate = line.coordinates.get(axis);
      String caption = line.coordinates.size() == 1 ? "×" : "XYZ".substring(axis, axis + 1);
      fields.put(
          coordinate,
          new TypedField(this, grid, line.nameOf(axis), this::submit)
              .savedOnLeaving()
              .draggedBy(
                  caption, line.pace(), number -> preview(coordinate, number), this::endPreview));
    }
    Label installed = Controls.paragraph(grid);
    ((GridData) installed.getLayoutData()).horizontalSpan = 6;
    installed.setEnabled(false);
    return input -> {
      Values.Field field = line.coordinates.getFirst().field();
      boolean applies = input.objects().stream().allMatch(key -> input.values(key).has(field));
      Controls.setShown(grid, applies);
      boolean isOffset =
          field == Values.Field.POSITION
              && input.objects().stream()
                  .allMatch(key -> input.values(key).has(Values.Field.BOUNDS));
      heading.setText(
          (isOffset ? "Moved by" : line.name)
              + (line.unit.isEmpty() ? "" : " (" + line.unit + ")"));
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
    List<String> numbers =
        line.coordinates.stream()
            .flatMap(coordinate -> common(coordinate, input::installedValues).stream())
            .toList();
    installed.setText(
        (input.objects().stream().allMatch(RowKey::isAddition) ? "Source: " : "Installed: ")
            + (numbers.size() == line.coordinates.size()
                ? String.join("   ", numbers)
                : "differs between the objects"));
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
          texts.forEach((coordinate, text) -> numbers.put(coordinate, Arithmetic.evaluate(text)));
          return Coordinate.set(members.objects(), numbers, angles);
        },
        () -> {});
  }

  /** A trigger's position is only an offset, and its bounds leave that out. */
  private static String placeOfVolume(InspectorInput input) {
    Values values =
        input.objects().size() == 1 ? input.values(input.objects().getFirst()) : Values.NONE;
    if (!(values.bounds() instanceof Box bounds)) {
      return "";
    }
    Box world = bounds.mapped(values.over(Pose.IDENTITY)::apply);
    return "Centre in the world: "
        + Numbers.rounded(world.center())
        + "\nSize: "
        + Numbers.rounded(world.size());
  }

  /** Shows the objects with a number that is being dragged. */
  private void preview(Coordinate coordinate, float number) {
    Scene scene = scene();
    var poses = new HashMap<RowKey, Pose>();
    for (RowKey key : shown().objects()) {
      Values values = coordinate.with(key, shown().values(key), number, angles);
      if (coordinate.field() == Values.Field.BOUNDS && values.bounds() instanceof Box bounds) {
        scene.previewVolume(key, bounds);
      } else {
        poses.put(key, values.over(Pose.IDENTITY));
      }
    }
    scene.preview(poses);
  }

  private void endPreview() {
    Scene scene = scene();
    ((MapDocument) shown().openMap()).session().input().afterEditsForProject(scene::endPreview);
  }

  private Scene scene() {
    return ((MapDocument) shown().openMap()).content().orElseThrow().scene();
  }

  private void revert() {

    fields.values().forEach(TypedField::reset);
    save(Reverts::of, () -> {});
  }
}
