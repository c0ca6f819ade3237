package org.dawnsmith.ui.assets.internal.own;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.ui.assets.internal.browser.TagActions;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.FieldDrop;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * A labelled path with a Browse button, which also takes a dropped file. It fills three columns.
 */
final class FileField {
  private final Label label;
  private final Text text;
  private final Button browse;

  /**
   * @param extensions without their dots
   */
  FileField(Composite grid, String name, String hint, List<String> extensions) {
    label = Controls.label(grid, name);
    text = FieldDrop.on(Controls.field(grid, name));
    text.setMessage(hint);
    String pattern =
        extensions.stream()
            .map(extension -> "*." + extension + ";*." + extension.toUpperCase(Locale.ROOT))
            .collect(Collectors.joining(";"));
    browse =
        Controls.button(
            grid,
            "Browse...",
            () -> TagActions.chooseToOpen(grid.getShell(), pattern).ifPresent(this::set));
  }

  void set(Path file) {
    text.setText(file.toString());
    text.setSelection(text.getCharCount());
  }

  /**
   * Empty while the field is.
   *
   * @throws Refusal if its text cannot name a file
   */
  Optional<Path> get() {
    return text.getText().isBlank()
        ? Optional.empty()
        : Optional.of(TagActions.path(text.getText()));
  }

  /**
   * @throws Refusal if it names no file
   */
  Path require() {
    return get().orElseThrow(() -> new Refusal(label.getText() + ": choose a file"));
  }

  void setFocus() {
    text.setFocus();
  }

  void onChange(Runnable action) {
    text.addModifyListener(event -> action.run());
  }

  void setShown(boolean isShown) {
    Stream.of(label, text, browse).forEach(control -> Controls.setShown(control, isShown));
  }

  /** Keeps a field at the name that suits the file, until the user types another. */
  void suggestNameIn(Text name) {
    var suggested = new AtomicReference<>("");
    onChange(
        () -> {
          if (name.getText().equals(suggested.get())) {
            suggested.set(suggestion());
            name.setText(suggested.get());
          }
        });
  }

  private String suggestion() {
    try {
      return get().map(AssetGroups::nameFor).orElse("");
    } catch (Refusal toldWhenTheFileIsRead) {
      return "";
    }
  }
}
