package org.dawnsmith.interchange.internal.csv;

import java.util.HashSet;
import java.util.Set;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;

/** Tells without reading the game which objects a project may have changed. */
final class ChangedObjects {
  private final ProjectState state;
  private final Set<RowKey> objects = new HashSet<>();

  ChangedObjects(ProjectState state) {
    this.state = state;
    state.manifest().edits().values().forEach(edit -> objects.add(edit.object()));
    for (String key : state.manifest().names().keySet()) {
      RowKey.parse(Manifest.namedBy(key)).ifPresent(objects::add);
    }
  }

  /** Whether it has an edit or a name, or is in a tag with a byte delta. A rule may move others. */
  boolean mayHold(RowKey key) {
    return objects.contains(key) || state.manifest().changes().containsKey(key.source());
  }
}
