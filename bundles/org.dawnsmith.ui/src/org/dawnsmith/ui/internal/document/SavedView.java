package org.dawnsmith.ui.internal.document;

import java.util.List;
import java.util.stream.Collectors;
import org.dawnsmith.model.PartKey;
import org.eclipse.ui.IMemento;

/** Keeps what is selected and hidden in a map with its editor's tab, over a restart. */
public final class SavedView {
  private static final String SELECTED = "selected";
  private static final String PARTS = "selectedParts";

  private SavedView() {}

  /** For a document that has loaded. */
  public static void save(MapDocument map, IMemento memento) {
    MapDocument.Content content = map.content().orElseThrow();
    MapSelection selection = map.selection();
    if (map.hasChoice()) {
      SavedStates.save(content.scene().spec(), memento);
    }
    content.visibility().save(memento);
    int[] objects = selection.objects().stream().mapToInt(Integer::intValue).toArray();
    memento.putString(SELECTED, ObjectsText.of(content.scene(), objects));
    memento.putString(
        PARTS, selection.parts().stream().map(PartKey::toString).collect(Collectors.joining(" ")));
  }

  /** For a document that has loaded. A tab that was saved with no view changes nothing. */
  public static void restore(MapDocument map, IMemento memento) {
    if (memento.getString(SELECTED) instanceof String selected) {
      MapDocument.Content content = map.content().orElseThrow();
      content.visibility().restore(memento);
      map.select(
          new MapSelection(
              new ObjectList(
                  ObjectsText.in(content.scene(), selected)
                      .filter(content.visibility()::shows)
                      .toArray()),
              words(memento, PARTS).stream()
                  .flatMap(word -> PartKey.parse(word).stream())
                  .toList()));
    }
  }

  static List<String> words(IMemento memento, String name) {
    return memento.getString(name) instanceof String text ? List.of(text.split(" ")) : List.of();
  }
}
