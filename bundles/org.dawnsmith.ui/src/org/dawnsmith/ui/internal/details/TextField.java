package org.dawnsmith.ui.internal.details;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.FieldSelection;
import org.eclipse.jface.fieldassist.ControlDecoration;
import org.eclipse.jface.fieldassist.FieldDecorationRegistry;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;

/**
 * One line of the form. It is checked as it is typed, saved on Enter or on leaving it, and put back
 * by Escape.
 */
final class TextField {
  private final ProjectSession session;
  private final Supplier<String> value;
  private final Function<String, ModFormEdit> edit;
  private final Text text;
  private final Runnable changed;
  private final ControlDecoration mark;

  /** The text that was last shown from the model or sent to it. */
  private String settled = "";

  TextField(
      Text text,
      ProjectSession session,
      Supplier<String> value,
      Function<String, ModFormEdit> edit,
      Runnable changed) {
    this.text = text;
    this.session = session;
    this.value = value;
    this.edit = edit;
    this.changed = changed;
    mark = new ControlDecoration(text, SWT.LEFT | SWT.CENTER);
    mark.setImage(
        FieldDecorationRegistry.getDefault()
            .getFieldDecoration(FieldDecorationRegistry.DEC_ERROR)
            .getImage());
    mark.hide();
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .indent(8, 0)
        .hint(0, SWT.DEFAULT)
        .applyTo(text);
    text.addListener(SWT.Modify, event -> changed.run());
    text.addListener(SWT.DefaultSelection, event -> commit());
    text.addListener(SWT.FocusOut, event -> commit());
    text.addListener(
        SWT.KeyDown,
        event -> {
          if (event.character == SWT.ESC) {
            revert();
          }
        });
  }

  Text control() {
    return text;
  }

  /** The workbench asks once more while it takes its window down. */
  boolean isPending() {
    return !text.isDisposed() && !text.getText().equals(settled);
  }

  Optional<String> fault() {
    return isPending() ? typed().fault(session.shownManifest()) : Optional.empty();
  }

  void decorate() {
    Optional<String> fault = fault();
    mark.setDescriptionText(fault.orElse(null));
    fault.ifPresentOrElse(ignored -> mark.show(), mark::hide);
  }

  /** Follows the model, unless that would throw away what is being typed. */
  void follow() {
    if (!isPending()) {
      revert();
    }
  }

  void commit() {
    if (!isPending() || fault().isPresent()) {
      return;
    }
    settled = text.getText();
    session
        .change(typed().operation())
        .onEnd(
            () -> {
              if (!text.isDisposed()) {
                follow();
              }
            })
        .start();
    changed.run();
  }

  private ModFormEdit typed() {
    return edit.apply(Texts.trim(text.getText()));
  }

  private void revert() {
    String saved = value.get();
    settled = saved;
    FieldSelection.setText(text, saved);
  }
}
