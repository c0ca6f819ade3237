package org.dawnsmith.compiler.internal.rules;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.Objects;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.ObjectEdit;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** The edits of a partition as a rule gets them: a list that costs nothing to make. */
@NonNullByDefault({})
final class EditList extends AbstractList<ObjectEdit> {
  private final PersistentMap<String, ObjectEdit> edits;

  EditList(PersistentMap<String, ObjectEdit> edits) {
    this.edits = edits;
  }

  @Override
  public ObjectEdit get(int index) {
    return edits.entryAt(Objects.checkIndex(index, size())).getValue();
  }

  @Override
  public int size() {
    return edits.size();
  }

  @Override
  public Iterator<ObjectEdit> iterator() {
    return edits.values().iterator();
  }
}
