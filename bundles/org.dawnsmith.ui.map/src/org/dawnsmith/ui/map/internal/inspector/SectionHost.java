package org.dawnsmith.ui.map.internal.inspector;

import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.InspectorSection;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** A contributed section under its title. One that fails shows why, and stops no other. */
final class SectionHost {
  private final Contribution contribution;
  private final Composite frame;
  private final Composite body;
  private final Notice failure;
  private Optional<InspectorSection> section = Optional.empty();

  SectionHost(Composite parent, Contribution contribution) {
    this.contribution = contribution;
    frame = Controls.grid(parent, 1);
    Composite heading = Controls.grid(frame, 2);
    Controls.label(heading, contribution.attribute("title").orElse(contribution.id()))
        .setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    Controls.stretched(new Label(heading, SWT.SEPARATOR | SWT.HORIZONTAL));
    failure = new Notice(frame);
    body = Controls.grid(frame, 1);
    Controls.setShown(frame, false);
  }

  void show(InspectorInput input) {
    try {
      InspectorSection created = section.orElseGet(this::create);
      Controls.setShown(frame, contribution.call(() -> created.show(input)));
      failure.clear();
    } catch (Refusal refusal) {
      failure.refuse(refusal.getMessage());
      Controls.setShown(frame, true);
    }
  }

  void hide() {
    Controls.setShown(frame, false);
  }

  private InspectorSection create() {
    Stream.of(body.getChildren()).forEach(Control::dispose); // Left by an attempt that failed.
    InspectorSection created = contribution.create(InspectorSection.class);
    contribution.run(() -> created.createControls(body));
    section = Optional.of(created);
    return created;
  }
}
