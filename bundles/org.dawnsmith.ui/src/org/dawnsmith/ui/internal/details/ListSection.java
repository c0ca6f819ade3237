package org.dawnsmith.ui.internal.details;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dawnsmith.model.emf.ModNode;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The table of a {@link ModList}, with Add, Edit and Remove. */
final class ListSection<N, T> {
  private final ProjectSession session;
  private final ModList<N, T> list;
  private final List<N> rows = new ArrayList<>();
  private final TableViewer table;
  private final Button add;
  private final List<Button> needSelection;

  ListSection(Composite body, ProjectSession session, ModList<N, T> list) {
    this.session = session;
    this.list = list;
    var holder = new Composite(body, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(holder);
    table = ButtonTables.create(holder);
    table.getTable().setHeaderVisible(list.columns().size() > 1);
    IntStream.range(0, list.columns().size())
        .forEach(
            index ->
                ButtonTables.<N>column(
                    table,
                    list.columns().get(index).title(),
                    1,
                    row -> list.toCells().apply(row).get(index)));
    table.setInput(rows);
    var buttons = new Composite(body, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(buttons);
    GridDataFactory.fillDefaults().applyTo(buttons);
    add =
        ButtonTables.button(
            buttons,
            "Add...",
            () ->
                ask(
                    "Add",
                    list.columns().stream().map(ModList.Column::initial).toList(),
                    list::add));
    needSelection =
        List.of(
            ButtonTables.button(buttons, "Edit...", this::edit),
            ButtonTables.button(
                buttons,
                "Remove",
                () -> selected().ifPresent(row -> session.perform(list.remove(row).operation()))));
    table.addDoubleClickListener(event -> edit());
    table.addSelectionChangedListener(event -> enable());
  }

  void follow() {
    List<N> next =
        session.emfModel().getMod() instanceof ModNode mod ? list.shown().apply(mod) : List.of();
    rows.clear();
    rows.addAll(next);
    table.refresh();
    enable();
  }

  private void enable() {
    add.setEnabled(session.emfModel().getMod() != null);
    needSelection.forEach(button -> button.setEnabled(selected().isPresent()));
  }

  private void edit() {
    selected()
        .ifPresent(
            row -> ask("Edit", list.toCells().apply(row), cells -> list.replace(row, cells)));
  }

  private void ask(String verb, List<String> cells, Function<List<String>, ModFormEdit> edit) {
    new RowDialog(
            table.getTable().getShell(),
            verb + " " + list.noun(),
            list.columns(),
            cells,
            session,
            edit)
        .open();
  }

  private Optional<N> selected() {
    int index = table.getTable().getSelectionIndex();
    return index < 0 ? Optional.empty() : Optional.of(rows.get(index));
  }
}
