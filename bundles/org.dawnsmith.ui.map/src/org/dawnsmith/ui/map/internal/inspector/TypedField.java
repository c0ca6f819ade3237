package org.dawnsmith.ui.map.internal.inspector;

import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.FieldDrop;
import org.dawnsmith.ui.internal.widgets.FieldSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A field that follows a saved value until the user types in it. Enter saves, Escape gives up. */
final class TypedField {
  private final BuiltInSection section;
  private final Text text;
  private final Runnable submit;
  private String saved = "";
  private Optional<TypedValue> typed = Optional.empty();
  private boolean isSubmitted;
  private boolean isFollowing;

  TypedField(BuiltInSection section, Composite parent, String name, Runnable submit) {
    this.section = section;
    this.submit = submit;
    text = FieldDrop.on(Controls.field(parent, name));
    text.addModifyListener(event -> modified());
    text.addListener(
        SWT.DefaultSelection,
        event -> {
          text.selectAll();
          submit.run();
        });
    text.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_ESCAPE) {
            reset();
            text.selectAll();
            section.notice().clear();
          }
        });
  }

  /** Has leaving the field save it too. */
  TypedField savedOnLeaving() {
    text.addListener(
        SWT.FocusOut,
        event -> {
          if (typed.isPresent() && !isSubmitted) {
            submit.run();
          }
        });
    return this;
  }

  /** Shows a saved value, unless the user is typing another. The hint shows in an empty field. */
  void show(String value, String hint) {
    saved = value;
    text.setMessage(hint);
    if (typed.filter(typing -> typing.outlasts(section.shown())).isEmpty()) {
      reset();
    }
  }

  void reset() {
    typed = Optional.empty();
    isFollowing = true;
    FieldSelection.setText(text, saved);
    isFollowing = false;
  }

  /** What the user typed, for saving now. */
  Optional<TypedValue> submit() {
    isSubmitted = true;
    return typed;
  }

  private void modified() {
    if (!isFollowing) {
      // Typing the value that shows is a change too, if an edit is about to replace that.
      boolean isBack = text.getText().equals(saved) && section.isCurrent();
      typed = isBack ? Optional.empty() : Optional.of(section.type(text.getText()));
      isSubmitted = false;
    }
  }

  /** Puts a label before it, by which its number can be dragged; the release saves. */
  TypedField draggedBy(
      String caption, NumberDrag.Pace pace, Consumer<Float> preview, Runnable ended) {
    Label label = Controls.label(text.getParent(), caption);
    label.moveAbove(text);
    new NumberDrag(
        label,
        text,
        pace,
        new NumberDrag.Listener() {
          @Override
          public void dragged(float number) {
            preview.accept(number);
          }

          @Override
          public void released() {
            submit.run();
            ended.run();
          }
        });
    return this;
  }
}
