package org.dawnsmith.ui.assets.internal.own;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.authoring.internal.models.DetailLevels;
import org.dawnsmith.authoring.internal.models.ModelRequest;
import org.dawnsmith.authoring.internal.reading.ModelFile;
import org.dawnsmith.authoring.internal.reading.UpAxis;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.TypedNumbers;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.ui.internal.ImportChoices;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The fields that say which model to import, and how. */
final class ModelForm {
  private static final int FROM_FILE = ModelRequest.Own.values().length;

  private final Composite grid;
  private final FileField file;
  private final Text name;
  private final Combo up;
  private final Combo collision;
  private final FileField collisionFile;
  private final Combo levels;
  private final List<FileField> coarser = new ArrayList<>();
  private final List<Distance> switches = new ArrayList<>();
  private final Distance drawDistance;

  /** Never remembered, so that nothing is given up unasked. */
  private final Button discards;

  /** An optional number of metres. */
  private record Distance(Label label, Text field) {
    static Distance in(Composite grid, String name) {
      var distance = new Distance(Controls.label(grid, name), wide(Controls.field(grid, name)));
      distance.field.setMessage("Metres; by default from its size");
      return distance;
    }

    Optional<Float> get() {
      try {
        return field.getText().isBlank()
            ? Optional.empty()
            : Optional.of(TypedNumbers.parse(field.getText().strip()));
      } catch (Refusal refusal) {
        throw new Refusal(label.getText() + ": " + refusal.getMessage());
      }
    }

    void setShown(boolean isShown) {
      Stream.of(label, field).forEach(control -> Controls.setShown(control, isShown));
    }
  }

  ModelForm(Composite parent) {
    grid = Controls.grid(parent, 3);
    file =
        new FileField(grid, ImportChoices.FILE, "A .glb, .gltf or .obj file", ModelFile.EXTENSIONS);
    Controls.label(grid, "Name");
    name = wide(Controls.field(grid, "Name"));
    up = choice("Up in the file", "Y", "Z");
    collision =
        choice("Collision", "Its triangles", "Its convex hull", "None", "From another file");
    collisionFile = new FileField(grid, "Collision file", "", ModelFile.EXTENSIONS);
    levels = choice("Levels of detail", "One", "Two", "Three");
    for (String level : List.of("Second", "Third")) {
      coarser.add(new FileField(grid, level + " level", "A simpler model", ModelFile.EXTENSIONS));
      switches.add(Distance.in(grid, level + " from"));
    }
    drawDistance = Distance.in(grid, "Drawn up to");
    discards = new Button(grid, SWT.CHECK);
    discards.setText("Discard changes made by hand to an earlier import");
    discards.setLayoutData(new GridData(SWT.BEGINNING, SWT.CENTER, false, false, 3, 1));
    file.suggestNameIn(name);
    file.setFocus();
    onChange(this::showWhatApplies);
    showWhatApplies();
  }

  void onChange(Runnable action) {
    discards.addListener(SWT.Selection, event -> action.run());
    inputs()
        .forEach(
            input ->
                input.addListener(
                    input instanceof Combo ? SWT.Selection : SWT.Modify, event -> action.run()));
  }

  void setFile(Path path) {
    file.set(path);
  }

  void setEnabled(boolean isEnabled) {
    grid.setEnabled(isEnabled);
  }

  /** Fills in how a model was last imported here, as far as that is known, and fixes its name. */
  void recall(AssetGroup model, IDialogSettings settings) {
    collision.select(
        (model.part(AssetGroup.COLLISION).isPresent()
                ? ModelRequest.Own.MESH
                : ModelRequest.Own.NONE)
            .ordinal());
    for (Control input : inputs()) {
      if (settings.get(input.getToolTipText()) instanceof String saved) {
        if (input instanceof Combo choice) {
          choice.select(choice.indexOf(saved));
        } else {
          ((Text) input).setText(saved);
        }
      }
    }
    name.setText(model.name());
    name.setEnabled(false);
    showWhatApplies();
  }

  void remember(IDialogSettings settings) {
    inputs()
        .forEach(
            input ->
                settings.put(
                    input.getToolTipText(),
                    input instanceof Combo choice ? choice.getText() : ((Text) input).getText()));
  }

  /**
   * Empty until a file is chosen.
   *
   * @throws Refusal naming the field that is wrong
   */
  Optional<ModelRequest> request() {
    return file.get()
        .map(
            path ->
                new ModelRequest(
                    path,
                    name.getText().strip(),
                    solidity(),
                    detailLevels(),
                    UpAxis.values()[up.getSelectionIndex()],
                    discards.getSelection()));
  }

  private ModelRequest.Solidity solidity() {
    return collision.getSelectionIndex() == FROM_FILE
        ? new ModelRequest.OtherFile(collisionFile.require())
        : ModelRequest.Own.values()[collision.getSelectionIndex()];
  }

  private DetailLevels detailLevels() {
    int count = levels.getSelectionIndex();
    Optional<Float> farthest = drawDistance.get();
    return new DetailLevels(
        coarser.stream().limit(count).map(FileField::require).toList(),
        switches.stream().limit(count).flatMap(distance -> distance.get().stream()).toList(),
        farthest.isPresent() ? farthest.get() : null);
  }

  private void showWhatApplies() {
    collisionFile.setShown(collision.getSelectionIndex() == FROM_FILE);
    for (int level = 0; level < coarser.size(); level++) {
      coarser.get(level).setShown(level < levels.getSelectionIndex());
      switches.get(level).setShown(level < levels.getSelectionIndex());
    }
  }

  private List<Control> inputs() {
    return Stream.of(grid.getChildren())
        .filter(child -> child instanceof Text || child instanceof Combo)
        .toList();
  }

  private Combo choice(String title, String... items) {
    Controls.label(grid, title);
    Combo choice = wide(Controls.choice(grid, title));
    choice.setItems(items);
    choice.select(0);
    return choice;
  }

  private static <T extends Control> T wide(T control) {
    ((GridData) control.getLayoutData()).horizontalSpan = 2;
    return control;
  }
}
