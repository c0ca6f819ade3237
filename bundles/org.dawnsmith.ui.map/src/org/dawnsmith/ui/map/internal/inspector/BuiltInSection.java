package org.dawnsmith.ui.map.internal.inspector;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.InspectorSection;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;

/** A section that saves through the IDE's own operations, and shows their refusals in place. */
abstract class BuiltInSection implements InspectorSection {
  private Optional<Inspection> shown = Optional.empty();
  private Optional<Notice> notice = Optional.empty();
  private Optional<TypedValue> lastTyped = Optional.empty();
  private Predicate<Inspection> widgets = inspection -> false;

  /** Creates the widgets in a grid of one column, and returns what shows a selection in them. */
  abstract Predicate<Inspection> create(Composite parent);

  @Override
  public final void createControls(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(4, 4).applyTo(parent);
    widgets = create(parent);
    notice = Optional.of(new Notice(parent));
  }

  @Override
  public final boolean show(InspectorInput input) {
    var next = (Inspection) input;
    if (shown.filter(next::isOfSame).isEmpty()) {
      notice().clear();
    }
    shown = Optional.of(next);
    return widgets.test(next);
  }

  final Inspection shown() {
    return shown.orElseThrow();
  }

  final Notice notice() {
    return notice.orElseThrow();
  }

  /** Takes the text of one of its fields, which the user has just changed. */
  final TypedValue type(String text) {
    lastTyped = Optional.of(new TypedValue(text, shown().document()));
    return lastTyped.get();
  }

  /** Saves a change of what is selected once the edits before it are done. */
  final void save(Function<Members, Operation> operation, Runnable saved) {
    MapDocument document = shown().document();
    document.afterEditsIf(
        map -> !map.selection().isEmpty(), map -> start(map, map.selected(), operation, saved));
  }

  /** Saves what some fields hold, for the objects that it was typed for. */
  final <K> void saveTyped(
      Map<K, TypedField> fields,
      BiFunction<Members, Map<K, String>, Operation> operation,
      Runnable saved) {
    var typed = new LinkedHashMap<K, TypedValue>();
    fields.forEach((key, field) -> field.submit().ifPresent(value -> typed.put(key, value)));
    if (typed.isEmpty()) {
      notice().clear();
      return;
    }
    TypedValue last = lastTyped.orElseThrow();
    last.document()
        .afterEdits(
            () -> {
              typed
                  .values()
                  .removeIf(value -> value.isSaved() || !value.target().equals(last.target()));
              var texts = new LinkedHashMap<K, String>();
              typed.forEach((key, value) -> texts.put(key, value.text()));
              last.target()
                  .filter(members -> !texts.isEmpty() && !members.equals(Members.of()))
                  .ifPresent(
                      members ->
                          start(
                              last.document(),
                              members,
                              target -> operation.apply(target, texts),
                              () -> {
                                typed.values().forEach(TypedValue::markSaved);
                                saved.run();
                              }));
            });
  }

  private void start(
      MapDocument document, Members members, Function<Members, Operation> maker, Runnable saved) {
    Inspection from = shown();
    Operation operation;
    try {
      operation = maker.apply(members);
    } catch (Refusal refusal) {
      refuse(document, members, "Inspector", refusal);
      return;
    }
    if (!notice().isDisposed()) {
      notice().clear();
    }
    document
        .session()
        .change(operation)
        .onDone(
            changed -> {
              if (!notice().isDisposed()) {
                saved.run();
                from.refresh();
              }
            })
        .onRefused(refusal -> refuse(document, members, operation.label(), refusal))
        .start();
  }

  /** A refusal that comes after the user has moved on opens a dialog. */
  private void refuse(MapDocument document, Members members, String action, Refusal refusal) {
    if (!notice().isDisposed()
        && shown().document() == document
        && shown().members().equals(members)
        && document.selected().equals(members)) {
      notice().refuse(refusal.getMessage());
    } else {
      Messages.refused(action, refusal);
    }
  }
}
