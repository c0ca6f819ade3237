package org.dawnsmith.ui.assets.internal.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.FieldDrop;
import org.dawnsmith.ui.internal.widgets.FieldSelection;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The known fields as a tree, above a line in which the chosen one is edited. */
final class FieldsPage extends TagPage {
  private final LazyTree tree;
  private final Text value;
  private final Button openTag;
  private final Button showBytes;
  private Optional<FieldRows> rows = Optional.empty();
  private String shownValue = "";

  private record FieldRows(LoadedTag loaded, TagFields fields) implements LazyTree.Content {
    @Override
    public List<?> children(Object parent) {
      return fields.children(parent instanceof Field field ? field : fields.root());
    }

    @Override
    public Look look(Object element) {
      var field = (Field) element;
      boolean isChanged =
          IntStream.range(
                  field.offset(), Math.min(loaded.data().length(), field.offset() + field.size()))
              .anyMatch(loaded::isChanged);
      return Look.of(
              fields.isLink(field) ? "field-link" : field.isEditable() ? "field" : "range",
              field.name() + ":  " + nameOfTarget(field) + fields.text(field))
          .withMark(isChanged ? "changed" : "")
          .withNote("0x" + Numbers.shortHex(field.offset()));
    }

    private String nameOfTarget(Field field) {
      return field.isEditable() && fields.isLink(field)
          ? loaded
              .names()
              .of(loaded.data().tagAt(field.offset()))
              .map(name -> name + "  ")
              .orElse("")
          : "";
    }
  }

  /**
   * @param inBytes shows a field on the page of bytes
   */
  FieldsPage(CTabFolder tabs, ProjectSession session, Consumer<Field> inBytes) {
    super(tabs, "Fields", session);
    tree = new LazyTree(body());
    Composite bar = Controls.bar(body(), 4);
    Controls.label(bar, "Value");
    value = FieldDrop.on(Controls.field(bar, "Value"));
    value.addListener(SWT.DefaultSelection, event -> submit());
    openTag = Controls.button(bar, "Open Tag", () -> chosen().ifPresent(this::follow));
    showBytes = Controls.button(bar, "Show Bytes", () -> chosen().ifPresent(inBytes));
    tree.onSelect(
        () -> {
          notice().clear();
          showChosen(false);
        });
    tree.onOpen(this::open);
  }

  @Override
  void show(LoadedTag loaded) {
    var next = new FieldRows(loaded, new TagFields(loaded.entry(), loaded.data()));
    rows = Optional.of(next);
    tree.update(next);
    showChosen(!value.getText().equals(shownValue));
  }

  private Optional<Field> chosen() {
    return tree.selected(Field.class).stream().findFirst();
  }

  private TagFields fields() {
    return rows.orElseThrow().fields();
  }

  private void showChosen(boolean keepsTyping) {
    Optional<Field> editable = chosen().filter(Field::isEditable);
    shownValue = editable.map(fields()::text).orElse("");
    if (!keepsTyping) {
      FieldSelection.setText(value, shownValue);
    }
    value.setEnabled(editable.isPresent());
    value.setMessage(editable.isPresent() ? "" : "Choose a field to edit it");
    openTag.setEnabled(chosen().filter(fields()::isLink).isPresent());
    showBytes.setEnabled(chosen().isPresent());
  }

  private boolean open(Object row) {
    if (row instanceof Field field && fields().isLink(field)) {
      follow(field);
      return true;
    } else if (row instanceof Field field && field.isEditable()) {
      value.selectAll();
      return value.setFocus();
    }
    return false;
  }

  private void follow(Field link) {
    FieldRows shown = rows.orElseThrow();
    new BackgroundTask<>(
            "Open Tag", monitor -> shown.fields().target(link, shown.loaded().catalog()))
        .onDone(
            target ->
                target.ifPresentOrElse(
                    tag -> Navigation.openTag(session(), tag),
                    () -> notice().refuse("No tag of this game has that key.")))
        .start();
  }

  private void submit() {
    String typed = value.getText();
    chosen()
        .filter(Field::isEditable)
        .ifPresent(field -> save(setting(fields(), field, typed), () -> shownValue = typed));
  }

  private static Operation setting(TagFields fields, Field field, String typed) {
    Tag tag = fields.data().tag();
    return new Operation(
        "Change " + field.name() + " in " + tag,
        draft -> {
          Catalog catalog = draft.state().editorResult(draft.monitor()).catalog();
          draft.perform(ByteEdits.patch(tag, fields.bytesFor(field, typed, catalog)));
        });
  }
}
