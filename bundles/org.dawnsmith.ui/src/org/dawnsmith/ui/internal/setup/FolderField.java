package org.dawnsmith.ui.internal.setup;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** A row of a wizard's page: a label, a folder to type or pick from a list, and Browse. */
public final class FolderField {
  private final Combo combo;
  private final String label;

  public FolderField(Composite parent, String label, List<Path> offered, Runnable changed) {
    this.label = LegacyActionTools.removeMnemonics(label);
    new Label(parent, SWT.NONE).setText(label + ":");
    combo = new Combo(parent, SWT.DROP_DOWN);
    combo.setItems(offered.stream().map(Path::toString).toArray(String[]::new));
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(0, SWT.DEFAULT)
        .applyTo(combo);
    combo.addListener(SWT.Modify, event -> changed.run());
    ButtonTables.button(
        parent,
        "Browse...",
        () -> browse(parent.getShell(), this.label, text()).ifPresent(this::set));
  }

  static Optional<Path> browse(Shell shell, String title, String start) {
    var dialog = new DirectoryDialog(shell);
    dialog.setText(title);
    dialog.setFilterPath(start);
    return dialog.openDialog().map(Path::of);
  }

  public String text() {
    return combo.getText().strip();
  }

  public void set(Path folder) {
    combo.setText(folder.toString());
  }

  /**
   * The folder; empty if none is typed.
   *
   * @throws Refusal if the text is not a full path
   */
  public Optional<Path> folder() {
    try {
      Optional<Path> folder = Optional.of(text()).filter(text -> !text.isEmpty()).map(Path::of);
      if (folder.stream().allMatch(Path::isAbsolute)) {
        return folder.map(Path::normalize);
      }
    } catch (InvalidPathException e) {
      throw new Refusal(label + ": " + e.getReason());
    }
    throw new Refusal(label + ": give the full path.");
  }
}
