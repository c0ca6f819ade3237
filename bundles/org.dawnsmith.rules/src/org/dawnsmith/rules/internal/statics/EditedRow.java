package org.dawnsmith.rules.internal.statics;

import org.dawnsmith.model.ObjectEdit;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The edits of one row of an instance table, of which it has at least one.
 *
 * @param id its fresh visibility id
 */
record EditedRow(@Nullable ObjectEdit move, @Nullable ObjectEdit removal, long id) {
  EditedRow with(ObjectEdit edit) {
    return edit.isRemoval() ? new EditedRow(move, edit, id) : new EditedRow(edit, removal, id);
  }

  EditedRow without(ObjectEdit edit) {
    return edit.isRemoval() ? new EditedRow(move, null, id) : new EditedRow(null, removal, id);
  }

  boolean isUnedited() {
    return move == null && removal == null;
  }
}
