package org.dawnsmith.debug.ui.internal.model;

import org.dawnsmith.debug.ui.internal.DebugUi;
import org.eclipse.debug.core.model.DebugElement;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A part of our debug model. */
@NonNullByDefault({})
abstract class ScriptElement extends DebugElement {
  ScriptElement(IDebugTarget target) {
    super(target);
  }

  @Override
  public final String getModelIdentifier() {
    return DebugUi.BUNDLE;
  }
}
