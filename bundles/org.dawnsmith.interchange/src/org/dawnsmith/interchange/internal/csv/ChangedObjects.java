package org.dawnsmith.interchange.internal.csv;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;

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

  /**
   * A short digest of the object's edit, its name and its tag's byte delta; empty if it has none of
   * them. It says nothing of what a rule has moved, or a new object has from its source.
   */
  String digest(RowKey key) {
    Manifest manifest = state.manifest();
    Change delta = manifest.changes().get(key.source());
    if (delta == null && !objects.contains(key)) {
      return "";
    }
    return Numbers.hex(
        Objects.hash(
            manifest.edits().get(key.toString()) instanceof ObjectEdit edit
                ? edit.values()
                : Values.NONE,
            manifest.nameOf(key).orElse(""),
            delta == null ? "" : delta.result().sha256()));
  }
}
