package org.dawnsmith.ui.assets.internal.editor;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.FieldSearch;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.data.RowChange;
import org.dawnsmith.fields.internal.query.PathQuery;
import org.dawnsmith.fields.internal.query.QueryNode;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.tags.internal.FieldEdits;
import org.dawnsmith.ui.assets.internal.gallery.AssetPicker;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.FieldDrop;
import org.dawnsmith.ui.internal.widgets.FieldSelection;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The fields as a tree, between a search and a line in which the chosen one is edited. */
final class FieldsPage extends TagPage {
  private static final int MOST_FOUND = 500;

  private final Tools tools = new Tools();
  private final Text search;
  private final LatestRequest searching;
  private final LazyTree tree;
  private final Text value;
  private final Button choose;
  private final Button openTag;
  private final Button showBytes;
  private Optional<FieldRows> rows = Optional.empty();
  private String shownValue = "";

  /** The row to select once a change of its array shows. */
  private Optional<AwaitedRow> awaited = Optional.empty();

  private record AwaitedRow(Field array, int row) {}

  /**
   * @param inBytes shows a field on the page of bytes
   */
  FieldsPage(CTabFolder tabs, ProjectSession session, Consumer<Field> inBytes) {
    super(tabs, "Fields", session);
    Composite top = Controls.bar(body(), 2);
    search = Controls.searchField(top, "Search names and values, or type a path such as .rows[0]");
    searching = new LatestRequest(search);
    tree = new LazyTree(body());
    new RowTools(this::chosen, this::fields, this::changeRows).addTo(tools, tree.control());
    tools.add("Restore Installed Value", "revert", () -> restorable().isPresent(), this::restore);
    tools.add(
        "Copy Path",
        "go-to",
        () -> chosen().isPresent(),
        () -> chosen().map(Field::path).ifPresent(Controls::copy));
    tools.createToolBar(top);
    tools.createMenu(tree.control());
    Composite bar = Controls.bar(body(), 5);
    Controls.label(bar, "Value");
    value = FieldDrop.on(Controls.field(bar, "Value"));
    value.addListener(SWT.DefaultSelection, event -> submit());
    choose = Controls.button(bar, "Choose...", () -> chosen().ifPresent(this::pick));
    openTag = Controls.button(bar, "Open Tag", () -> chosen().ifPresent(this::follow));
    showBytes = Controls.button(bar, "Show Bytes", () -> chosen().ifPresent(inBytes));
    search.addModifyListener(event -> searchChanged());
    tree.onSelect(
        () -> {
          showTrouble();
          showChosen(false);
        });
    tree.onOpen(this::open);
  }

  @Override
  void show(LoadedTag loaded) {
    boolean hadTrouble = rows.flatMap(old -> old.loaded().fields().trouble()).isPresent();
    // Until the search has run again, what it found is shown where it still is.
    TagFields next = loaded.fields().current();
    Optional<List<Field>> found =
        rows.flatMap(FieldRows::found)
            .map(old -> old.stream().flatMap(field -> next.counterpart(field).stream()).toList());
    showRows(new FieldRows(loaded, found));
    if (hadTrouble || loaded.fields().trouble().isPresent()) {
      showTrouble();
    }
    if (!search.getText().isBlank()) {
      find();
    }
  }

  private void showRows(FieldRows next) {
    boolean isTyping = !value.getText().equals(shownValue);
    boolean hasChanged =
        rows.filter(old -> !old.loaded().data().equals(next.loaded().data())).isPresent();
    Optional<Field> before = chosen();
    rows = Optional.of(next);
    tree.update(next);
    if (hasChanged && awaited.isPresent()) {
      selectRow(awaited.get());
      awaited = Optional.empty();
      isTyping = false;
    } else if (chosen().isEmpty()) {
      before.flatMap(next.fields()::counterpart).ifPresent(this::select);
    }
    showChosen(isTyping && chosen().isPresent());
  }

  private void selectRow(AwaitedRow wanted) {
    fields()
        .counterpart(wanted.array)
        .ifPresent(
            array -> {
              List<Field> all = fields().children(array);
              select(all.isEmpty() ? array : all.get(Math.min(wanted.row, all.size() - 1)));
            });
  }

  private void select(Field field) {
    if (rows.orElseThrow().found().isPresent()) {
      if (rows.get().found().get().contains(field)) {
        tree.select(List.of(List.of(field)));
      }
      return;
    }
    // The tree has no row for the tag itself, nor for a pointer's target.
    tree.select(
        List.of(field.trail().stream().skip(1).filter(step -> !step.step().equals("->")).toList()));
  }

  private void showTrouble() {
    rows.flatMap(shown -> shown.loaded().fields().trouble())
        .ifPresentOrElse(notice()::refuse, notice()::clear);
  }

  private void searchChanged() {
    if (rows.isPresent()) {
      showTrouble();
      find();
    }
  }

  private void find() {
    FieldRows shown = rows.orElseThrow();
    String text = search.getText().strip();
    searching.start(
        new BackgroundTask<>("Search fields", monitor -> found(shown, text, monitor))
            .onDone(
                found -> {
                  showRows(new FieldRows(rows.orElseThrow().loaded(), found));
                  int count = found.map(List::size).orElse(-1);
                  if (count == 0 || count == MOST_FOUND) {
                    notice()
                        .inform(
                            count == 0
                                ? "No field matches."
                                : "These are the first " + count + " fields.");
                  }
                })
            .onRefused(refusal -> notice().refuse(refusal.getMessage())));
  }

  private static Optional<List<Field>> found(
      FieldRows shown, String text, IProgressMonitor monitor) {
    TagFields fields = shown.fields();
    if (text.isEmpty()) {
      return Optional.empty();
    } else if (!text.matches("\\.\\D.*")) {
      return Optional.of(FieldSearch.find(fields, text, shown::value, MOST_FOUND, monitor));
    }
    return Optional.of(
        new PathQuery(text)
                .find(
                    shown.loaded().fields().tags(),
                    List.of(new QueryNode(fields, fields.root())),
                    monitor)
                .stream()
                .filter(node -> node.tag().equals(shown.loaded().tag()))
                .map(node -> fields.plain(node.field()))
                .map(field -> field.step().equals("->") ? field.parent().orElseThrow() : field)
                .filter(field -> field.parent().isPresent())
                .distinct()
                .limit(MOST_FOUND)
                .toList());
  }

  /** Actions that change something take one field, never the first of several. */
  private Optional<Field> chosen() {
    List<Field> selected = tree.selected(Field.class);
    return selected.size() == 1 ? Optional.of(selected.getFirst()) : Optional.empty();
  }

  private TagFields fields() {
    return rows.orElseThrow().fields();
  }

  private void showChosen(boolean keepsTyping) {
    FieldRows shown = rows.orElseThrow();
    Optional<Field> editable = chosen().filter(Field::isEditable);
    shownValue = editable.map(shown.text()::of).orElse("");
    if (!keepsTyping) {
      FieldSelection.setText(value, shownValue);
    }
    value.setEnabled(editable.isPresent());
    value.setMessage(editable.isPresent() ? "" : "Choose a field to edit it");
    choose.setEnabled(chosen().filter(field -> field.encoding().isReference()).isPresent());
    openTag.setEnabled(chosen().filter(shown.text()::isLink).isPresent());
    showBytes.setEnabled(chosen().isPresent());
    tools.update();
  }

  private boolean open(Object row) {
    if (row instanceof Field field
        && rows.orElseThrow().text().isLink(field)
        && fields().children(field).isEmpty()) {
      follow(field);
      return true;
    } else if (row instanceof Field field
        && rows.orElseThrow().found().isPresent()
        && !field.isEditable()) {
      search.setText(""); // The tree comes back, with this field selected.
      return true;
    } else if (row instanceof Field field
        && field.isEditable()
        && field.encoding() != Encoding.TAGPTR) {
      value.selectAll();
      return value.setFocus();
    }
    return false;
  }

  private void follow(Field link) {
    FieldRows shown = rows.orElseThrow();
    new BackgroundTask<>("Open Tag", monitor -> shown.text().target(link, shown.loaded().catalog()))
        .onDone(
            target ->
                target.ifPresentOrElse(
                    tag -> Navigation.openTag(session(), tag),
                    () -> notice().refuse("No tag of this game has that 64-bit key.")))
        .start();
  }

  private void pick(Field reference) {
    List<Integer> targets = reference.member().field().details().targets();
    AssetPicker.ofAnyKind(
            session(),
            "Choose a Tag for " + reference.member().name(),
            targets.size() == 1 ? Numbers.hex(targets.getFirst()) : "",
            reference.encoding() == Encoding.WIDEREF
                ? Tag.NONE
                : fields().data().tagAt(reference.offset()),
            tag -> set(reference, tag.toString(), () -> {}))
        .open();
  }

  private Optional<String> restorable() {
    return chosen()
        .filter(Field::isEditable)
        .flatMap(field -> rows.orElseThrow().installed(field))
        .filter(installed -> !installed.equals(shownValue));
  }

  private void restore() {
    restorable().ifPresent(installed -> set(chosen().orElseThrow(), installed, () -> {}));
  }

  private void submit() {
    String typed = value.getText();
    chosen()
        .filter(Field::isEditable)
        .ifPresent(field -> set(field, typed, () -> shownValue = typed));
  }

  private void set(Field field, String typed, Runnable saved) {
    awaited = Optional.empty(); // That change may have been refused.
    save(edits().set(List.of(new QueryNode(fields(), field)), typed), saved);
  }

  private void changeRows(Field array, RowChange change) {
    int row =
        switch (change) {
          case RowChange.Move move -> move.to();
          case RowChange.Duplicate duplicate -> duplicate.row() + 1;
          default -> change.row();
        };
    awaited = Optional.of(new AwaitedRow(array, row));
    var warnings = new CopyOnWriteArrayList<String>();
    save(
        edits().changeRows(new QueryNode(fields(), array), change, warnings::add),
        () -> notice().inform(String.join("\n", warnings)));
  }

  private FieldEdits edits() {
    return new FieldEdits(rows.orElseThrow().loaded().fields().tags().classes());
  }
}
