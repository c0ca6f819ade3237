package org.dawnsmith.interchange.internal.csv;

import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.eclipse.core.runtime.IProgressMonitor;

/** The values that stand for objects in a sheet. */
final class SheetValues {
  private SheetValues() {}

  /**
   * Whether a rule may move the object along with another, so that it is not where its own edit
   * says.
   */
  static boolean follows(ProjectState state, RowKey key) {
    return state.registry().traits(key).isCollision();
  }

  /** Whether the object is where it is with no edit of its own, though a rule may have moved it. */
  static boolean onlyFollows(ProjectState state, RowKey key) {
    return follows(state, key) && !state.manifest().edits().containsKey(key.toString());
  }

  /** The row of an object that nothing has moved or named; a new object has none. */
  static RowCells installed(ProjectState state, RowKey key) {
    return key.isAddition() ? RowCells.NONE : RowCells.of("", baseline(state, key));
  }

  /**
   * What the project asks for, and not what a rule has rounded that to, so that a sheet carries no
   * rounding to another project.
   */
  static Values of(ProjectState state, RowKey key, IProgressMonitor monitor) {
    if (follows(state, key)) {
      return state.editorResult(monitor).values(key);
    }
    return key.isAddition() || state.manifest().edits().containsKey(key.toString())
        ? state.object(key).current()
        : baseline(state, key);
  }

  private static Values baseline(ProjectState state, RowKey key) {
    InstalledLayout layout = state.registry().layout(key);
    Catalog baseline = state.baseline().catalog();
    return layout.read(baseline, layout.locate(baseline, key));
  }
}
