package org.dawnsmith.ui.tests.plugins;

import java.util.function.Function;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.InspectorSection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A plugin's section of the Inspector, which does whatever a test says. */
public final class ScriptedSection implements InspectorSection {
  static final Function<InspectorInput, String> NOTHING = input -> "";
  static Function<InspectorInput, String> script = NOTHING;

  private Label label;

  @Override
  public void createControls(Composite parent) {
    parent.setLayout(new FillLayout());
    label = new Label(parent, SWT.NONE);
  }

  @Override
  public boolean show(InspectorInput input) {
    label.setText(script.apply(input));
    return !label.getText().isEmpty();
  }
}
