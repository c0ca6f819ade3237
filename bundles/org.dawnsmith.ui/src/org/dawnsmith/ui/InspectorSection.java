package org.dawnsmith.ui;

import org.eclipse.swt.widgets.Composite;

/**
 * A titled part of the Inspector; contributed to {@code org.dawnsmith.ui.inspectorSections}. Each
 * Inspector makes one instance, and calls it on the UI thread.
 */
public interface InspectorSection {
  /** Creates the widgets, once, in an empty composite whose layout the section sets. */
  void createControls(Composite parent);

  /**
   * Shows a selection. It is called again, with a new input, whenever the selection or the project
   * changes.
   *
   * @return whether the section has anything to show; if not, it is hidden along with its title
   */
  boolean show(InspectorInput input);
}
