package org.dawnsmith.ui.assets.internal.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.TypedNumbers;
import org.dawnsmith.editing.operations.MaterialConstant;
import org.dawnsmith.editing.operations.MaterialEdits;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.FieldSelection;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * The numbers that a material gives its shaders, above a line in which the chosen row is edited.
 */
final class ConstantsPage extends TagPage {
  private static final int LANES = 4;

  private final LazyTree tree;
  private final Text value;
  private final LatestRequest reading;
  private ConstantRows rows = new ConstantRows(Tag.NONE, Map.of());
  private String shownValue = "";

  /** The rows are the ids, which stay the same while the values change. */
  private record ConstantRows(Tag material, Map<String, String> values)
      implements LazyTree.Content {
    static ConstantRows read(LoadedTag loaded) {
      var values = new LinkedHashMap<String, String>();
      for (MaterialConstant constant : MaterialConstant.of(loaded.catalog(), loaded.tag())) {
        values.put(
            constant.id(),
            constant.values().stream()
                .map(lane -> lane.toString().replaceFirst("\\.0$", ""))
                .collect(Collectors.joining("  ")));
      }
      return new ConstantRows(loaded.tag(), values);
    }

    @Override
    public List<?> children(Object parent) {
      return parent instanceof ConstantRows ? List.copyOf(values.keySet()) : List.of();
    }

    @Override
    public Look look(Object id) {
      return Look.of("field", id + ":  " + values.get(id));
    }
  }

  ConstantsPage(CTabFolder tabs, ProjectSession session) {
    super(tabs, "Constants", session);
    tree = new LazyTree(body());
    Composite bar = Controls.bar(body(), 2);
    Controls.label(bar, "Values");
    value = Controls.field(bar, "Values of the constant");
    value.addListener(SWT.DefaultSelection, event -> chosen().ifPresent(this::submit));
    tree.onSelect(() -> showChosen(false));
    tree.onOpen(
        row -> {
          value.selectAll();
          return value.setFocus();
        });
    reading = new LatestRequest(body());
    showChosen(false);
  }

  @Override
  void show(LoadedTag loaded) {
    reading.start(
        new BackgroundTask<>("Read constants", monitor -> ConstantRows.read(loaded))
            .onDone(
                read -> {
                  rows = read;
                  tree.update(read);
                  showChosen(!value.getText().equals(shownValue));
                  notice().inform(read.values.isEmpty() ? "This material has no constants." : "");
                })
            .onRefused(refusal -> notice().refuse(refusal.getMessage())));
  }

  private Optional<String> chosen() {
    return tree.selected(String.class).stream().findFirst();
  }

  private void showChosen(boolean keepsTyping) {
    shownValue = chosen().map(id -> rows.values.getOrDefault(id, "")).orElse("");
    if (!keepsTyping) {
      FieldSelection.setText(value, shownValue);
    }
    value.setEnabled(chosen().isPresent());
    value.setMessage(chosen().isPresent() ? "" : "Choose a constant to edit it");
  }

  private void submit(String id) {
    String typed = value.getText();
    try {
      String[] words = typed.strip().split("\\s+");
      if (words.length != LANES) {
        throw new Refusal("Type four numbers with spaces between them");
      }
      List<Float> lanes = Stream.of(words).map(TypedNumbers::parse).toList();
      save(
          MaterialEdits.setConstant(
              rows.material, id, lanes.get(0), lanes.get(1), lanes.get(2), lanes.get(3)),
          () -> shownValue = typed);
    } catch (Refusal refusal) {
      notice().refuse(refusal.getMessage());
    }
  }
}
