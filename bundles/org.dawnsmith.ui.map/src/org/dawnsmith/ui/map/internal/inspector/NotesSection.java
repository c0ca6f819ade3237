package org.dawnsmith.ui.map.internal.inspector;

import java.util.function.Predicate;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** What a modder should know before moving the selection, above all what does not follow it. */
public final class NotesSection extends BuiltInSection {
  @Override
  Predicate<InspectorInput> create(Composite parent) {
    Label text = Controls.paragraph(parent);
    return input -> {
      Controls.setText(text, String.join("\n\n", input.notes()));
      return !input.notes().isEmpty();
    };
  }
}
