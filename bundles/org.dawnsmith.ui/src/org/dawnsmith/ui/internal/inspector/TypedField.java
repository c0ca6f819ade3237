package org.dawnsmith.ui.internal.inspector;

import java.util.Optional;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * A field that follows a saved value until the user types in it. Enter or leaving saves, Escape
 * gives up.
 */
final class TypedField {
  private final Text text;
  private String saved = "";
  private boolean isTyped;
  private boolean isSubmitted;

  TypedField(Composite parent, String name, Runnable submit, Runnable cancelled) {
    text = Controls.field(parent, name);
    text.addModifyListener(
        event -> {
          isTyped = !text.getText().equals(saved);
          isSubmitted = false;
        });
    text.addListener(SWT.DefaultSelection, event -> submit.run());
    text.addListener(
        SWT.FocusOut,
        event -> {
          if (isTyped && !isSubmitted) {
            submit.run();
          }
        });
    text.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_ESCAPE) {
            reset();
            cancelled.run();
          }
        });
  }

  /** Shows a saved value, unless the user is typing another. The hint shows in an empty field. */
  void show(String value, String hint) {
    saved = value;
    text.setMessage(hint);
    if (!isTyped) {
      reset();
    }
  }

  void reset() {
    if (!text.getText().equals(saved)) {
      text.setText(saved);
    }
    isTyped = false;
  }

  /** What the user typed and has not yet saved, for saving now. */
  Optional<String> submit() {
    isSubmitted = true;
    return isTyped ? Optional.of(text.getText()) : Optional.empty();
  }

  /** Follows the saved value again, unless the user has typed on since submitting. */
  void accept() {
    isTyped &= !isSubmitted;
  }
}
