package org.dawnsmith.ui.assets.internal.editor;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.data.RowChange;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/**
 * The actions that add, move and delete the rows of an array.
 *
 * @param change saves a change of an array
 */
record RowTools(
    Supplier<Optional<Field>> chosen,
    Supplier<TagFields> fields,
    BiConsumer<Field, RowChange> change) {

  void addTo(Tools tools, Control tree) {
    tools.add(
        "Add Row", "member-add", () -> chosenArray().or(this::chosenRow).isPresent(), this::add);
    onRow(tools, "Duplicate Row", "duplicate", row -> true, RowChange.Duplicate::new);
    onRow(tools, "Move Row Up", "row-up", row -> row > 0, row -> new RowChange.Move(row, row - 1));
    onRow(
        tools,
        "Move Row Down",
        "row-down",
        row -> row + 1 < count(chosenRow().flatMap(Field::parent).orElseThrow()),
        row -> new RowChange.Move(row, row + 1));
    Tools.bind(
        tree, SWT.DEL, onRow(tools, "Delete Row", "discard", row -> true, RowChange.Delete::new));
  }

  /** After the chosen row, or at the end of the chosen array. */
  private void add() {
    chosenArray()
        .ifPresentOrElse(
            array -> change.accept(array, new RowChange.Insert(count(array))),
            () -> changeRow(row -> new RowChange.Insert(row + 1)));
  }

  private IAction onRow(
      Tools tools, String text, String icon, IntPredicate applies, IntFunction<RowChange> made) {
    return tools.add(
        text,
        icon,
        () -> chosenRow().filter(row -> applies.test(row.row())).isPresent(),
        () -> changeRow(made));
  }

  private void changeRow(IntFunction<RowChange> made) {
    chosenRow().ifPresent(row -> change.accept(row.parent().orElseThrow(), made.apply(row.row())));
  }

  private int count(Field array) {
    return fields.get().children(array).size();
  }

  private Optional<Field> chosenArray() {
    return chosen.get().filter(RowTools::isArray);
  }

  private Optional<Field> chosenRow() {
    return chosen.get().filter(field -> field.isRow() && isArray(field.parent().orElseThrow()));
  }

  private static boolean isArray(Field field) {
    return field.encoding() == Encoding.ARRAY;
  }
}
