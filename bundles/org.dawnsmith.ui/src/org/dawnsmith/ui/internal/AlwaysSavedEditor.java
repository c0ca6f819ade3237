package org.dawnsmith.ui.internal;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.part.EditorPart;

/** An editor whose every edit is saved at once, so that it is never dirty. */
@NonNullByDefault({})
public abstract class AlwaysSavedEditor extends EditorPart {
  @Override
  public final boolean isDirty() {
    return false;
  }

  @Override
  public final boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public final void doSave(IProgressMonitor monitor) {}

  @Override
  public final void doSaveAs() {}
}
