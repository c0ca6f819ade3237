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
import org.dawnsmith.ui.OpenMap;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;

/** A section that saves through any operation, and shows their refusals in place. */
abstract class BuiltInSection implements InspectorSection {
  private Optional<InspectorInput> shown = Optional.empty();
  private Optional<Notice> notice = Optional.empty();
  private Optional<TypedValue> lastTyped = Optional.empty();
  private Predicate<InspectorInput> widgets = inspection -> false;

  /** Creates the widgets in a grid of one column, and returns what shows a selection in them. */
  abstract Predicate<InspectorInput> create(Composite parent);

  @Override
  public final void createControls(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(4, 4).applyTo(parent);
    widgets = create(parent);
    notice = Optional.of(new Notice(parent));
  }

  @Override
  public final boolean show(InspectorInput next) {
    if (!shows(next.openMap(), next.selected())) {
      notice().clear();
    }
    shown = Optional.of(next);
    return widgets.test(next);
  }

  final InspectorInput shown() {
    return shown.orElseThrow();
  }

  final Notice notice() {
    return notice.orElseThrow();
  }

  /** Whether it shows what is selected and saved, with nothing on its way. */
  final boolean isCurrent() {
    OpenMap map = shown().openMap();
    return !map.project().isBusy()
        && shown().selected().equals(map.selected())
        && map.project().state().orElseThrow().manifest().equals(shown().manifest());
  }

  /** Takes the text of one of its fields, which the user has just changed. */
  final TypedValue type(String text) {
    lastTyped = Optional.of(new TypedValue(text, shown().openMap()));
    return lastTyped.get();
  }

  /** Saves a change of what is selected once the edits before it are done. */
  final void save(Function<Members, Operation> operation, Runnable saved) {
    OpenMap map = shown().openMap();
    map.afterEdits(
        () -> {
          if (!map.selected().equals(Members.of())) {
            start(map, map.selected(), operation, saved);
          }
        });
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
    last.map()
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
                              last.map(),
                              members,
                              target -> operation.apply(target, texts),
                              () -> {
                                typed.values().forEach(TypedValue::markSaved);
                                saved.run();
                              }));
            });
  }

  private void start(
      OpenMap map, Members members, Function<Members, Operation> maker, Runnable saved) {
    InspectorInput from = shown();
    Operation operation;
    try {
      operation = maker.apply(members);
    } catch (Refusal refusal) {
      refuse(map, members, "Inspector", refusal);
      return;
    }
    if (!notice().isDisposed()) {
      notice().clear();
    }
    Runnable done =
        () -> {
          if (!notice().isDisposed()) {
            saved.run();
            from.refresh();
          }
        };
    map.project()
        .perform(operation, done, refusal -> refuse(map, members, operation.label(), refusal));
  }

  /** A refusal that comes after the user has moved on opens a dialog. */
  private void refuse(OpenMap map, Members members, String action, Refusal refusal) {
    if (!notice().isDisposed() && shows(map, members) && map.selected().equals(members)) {
      notice().refuse(refusal.getMessage());
    } else {
      Messages.refused(action, refusal);
    }
  }

  private boolean shows(OpenMap map, Members members) {
    return shown.isPresent() && shown().openMap() == map && shown().selected().equals(members);
  }
}
