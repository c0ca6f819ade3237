package org.dawnsmith.interchange.internal.csv;

import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.eclipse.core.runtime.IProgressMonitor;

/** The values that stand for objects in a sheet. */
final class SheetValues {
  private SheetValues() {}

  /**
   * Whether a rule may move the object along with another, so that it is not where its own edit
   * says.
   */
  static boolean follows(RowKey key) {
    return key.layout().equals(LayoutIds.COLLISION_INSTANCE);
  }

  /** Whether the object is where it is with no edit of its own, though a rule may have moved it. */
  static boolean onlyFollows(ProjectState state, RowKey key) {
    return follows(key) && !state.manifest().edits().containsKey(key.toString());
  }

  /** The row of an object that nothing has moved or named; a new object has none. */
  static RowCells installed(ProjectState state, RowKey key) {
    return key.isAddition()
        ? RowCells.NONE
        : RowCells.of("", state.registry().layout(key).read(state.baseline().catalog(), key));
  }

  /**
   * What the project asks for, and not what a rule has rounded that to, so that a sheet carries no
   * rounding to another project.
   */
  static Values of(ProjectState state, RowKey key, IProgressMonitor monitor) {
    InstalledLayout layout = state.registry().layout(key);
    if (follows(key)) {
      return layout.read(state.editorResult(monitor).catalog(), key);
    }
    return key.isAddition() || state.manifest().edits().containsKey(key.toString())
        ? ObjectInfo.of(state, key).current()
        : layout.read(state.baseline().catalog(), key);
  }
}
