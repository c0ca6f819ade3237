package org.dawnsmith.ui.map.internal.inspector;

import java.util.Optional;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.ui.internal.document.MapDocument;

/**
 * A field's text after one keystroke. It is meant for what is selected once the input before it has
 * had its effect, which the Inspector may not show yet: the copy, just after Duplicate.
 */
final class TypedValue {
  private final String text;
  private final MapDocument document;
  private Optional<Members> target = Optional.empty();
  private boolean isSaved;

  TypedValue(String text, MapDocument document) {
    this.text = text;
    this.document = document;
    document.afterEdits(() -> target = Optional.of(document.selected()));
  }

  String text() {
    return text;
  }

  MapDocument document() {
    return document;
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
  boolean outlasts(Inspection next) {
    return !isSaved
        && document == next.document()
        && target
            .map(members -> members.equals(next.members()) || members.equals(document.selected()))
            .orElse(document.session().input().isBusy());
  }
}
