package org.dawnsmith.ui.map.internal.inspector;

import java.util.Optional;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.OpenMap;

/**
 * A field's text after one keystroke. It is meant for what is selected once the input before it has
 * had its effect, which the Inspector may not show yet: the copy, just after Duplicate.
 */
final class TypedValue {
  private final String text;
  private final OpenMap map;
  private Optional<Members> target = Optional.empty();
  private boolean isSaved;

  TypedValue(String text, OpenMap map) {
    this.text = text;
    this.map = map;
    map.afterEdits(() -> target = Optional.of(map.selected()));
  }

  String text() {
    return text;
  }

  OpenMap map() {
    return map;
  }

  /** Empty while earlier input waits. */
  Optional<Members> target() {
    return target;
  }

  boolean isSaved() {
    return isSaved;
  }

  void markSaved() {
    isSaved = true;
  }

  /** Whether it is still to be saved, for that selection or for one that is yet to show. */
  boolean outlasts(InspectorInput next) {
    return !isSaved
        && map == next.openMap()
        && target
            .map(members -> members.equals(next.selected()) || members.equals(map.selected()))
            .orElse(map.project().isBusy());
  }
}
