package org.dawnsmith.ui.assets.internal.browser;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.TypedNumbers;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.model.Asset;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.FieldDrop;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;

/** The fields that say which files become assets, and of what kind. */
final class AssetForm {
  private static final int FILES_HEIGHT = 80;
  private static final List<Asset.Kind> KINDS =
      List.of(Asset.Kind.SOURCE, Asset.Kind.ADDED, Asset.Kind.DERIVED);

  private final Text files;
  private final Combo kind;
  private final Text baseTag;
  private final Text tagClass;
  private final Text packageId;
  private final Text tagName;
  private final Text aliases;

  AssetForm(Composite parent, Optional<Tag> base) {
    Composite top = Controls.grid(parent, 2);
    ((GridData) top.getLayoutData()).grabExcessVerticalSpace = true;
    GridDataFactory.swtDefaults()
        .span(2, 1)
        .applyTo(Controls.label(top, "Files, one on each line:"));
    files = new Text(top, SWT.BORDER | SWT.MULTI | SWT.V_SCROLL);
    files.setToolTipText("Files");
    GridDataFactory.fillDefaults().grab(true, true).hint(SWT.DEFAULT, FILES_HEIGHT).applyTo(files);
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.BEGINNING)
        .applyTo(Controls.button(top, "&Browse...", this::browse));
    Composite grid = Controls.grid(parent, 2);
    Controls.label(grid, "Kind");
    kind = Controls.choice(grid, "Kind");
    kind.setItems(
        "Source: kept with the project, and never built",
        "Added: a new tag of a class",
        "Derived: a new tag, stored as a delta of an installed one");
    baseTag = field(grid, "Base tag", "8 hex digits");
    tagClass = field(grid, "Class", "8 hex digits");
    packageId = field(grid, "Package id", "optional, in hex");
    tagName = field(grid, "Tag name", "optional");
    aliases = field(grid, "64-bit aliases", "optional, in hex");
    kind.select(KINDS.indexOf(base.isPresent() ? Asset.Kind.DERIVED : Asset.Kind.SOURCE));
    base.ifPresent(tag -> baseTag.setText(tag.toString()));
    kind.addListener(SWT.Selection, event -> enableFields());
    enableFields();
  }

  /**
   * @throws Refusal naming the field that is wrong
   */
  List<AssetRequest> requests() {
    List<String> paths =
        files.getText().lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    if (paths.isEmpty()) {
      throw new Refusal("Choose at least one file");
    }
    return paths.stream().map(TagActions::path).map(this::request).toList();
  }

  private AssetRequest request(Path file) {
    if (kind() == Asset.Kind.SOURCE) {
      return AssetRequest.source(file);
    }
    return new AssetRequest(
        file,
        kind() == Asset.Kind.DERIVED ? new Tag(word(baseTag)) : null,
        kind() == Asset.Kind.ADDED ? Integer.valueOf(word(tagClass)) : null,
        null,
        packageId.getText().isBlank() ? null : Integer.valueOf(word(packageId)),
        tagName.getText().isBlank() ? null : tagName.getText().strip(),
        Stream.of(aliases.getText().split("[\\s,]+"))
            .filter(word -> !word.isEmpty())
            .map(word -> TypedNumbers.hex(word, Long.BYTES))
            .toList());
  }

  private static int word(Text field) {
    try {
      return (int) TypedNumbers.hex(field.getText(), Integer.BYTES);
    } catch (Refusal refusal) {
      throw new Refusal(field.getToolTipText() + ": " + refusal.getMessage());
    }
  }

  private Asset.Kind kind() {
    return KINDS.get(kind.getSelectionIndex());
  }

  private void enableFields() {
    baseTag.setEnabled(kind() == Asset.Kind.DERIVED);
    tagClass.setEnabled(kind() == Asset.Kind.ADDED);
    Stream.of(packageId, tagName, aliases)
        .forEach(field -> field.setEnabled(kind() != Asset.Kind.SOURCE));
  }

  private void browse() {
    var dialog = new FileDialog(files.getShell(), SWT.OPEN | SWT.MULTI);
    if (dialog.open() != null) {
      files.setText(
          Stream.concat(
                  files.getText().lines().filter(line -> !line.isBlank()),
                  Stream.of(dialog.getFileNames())
                      .map(name -> Path.of(dialog.getFilterPath()).resolve(name).toString()))
              .collect(Collectors.joining(files.getLineDelimiter())));
    }
  }

  private static Text field(Composite grid, String name, String hint) {
    Controls.label(grid, name);
    Text field = FieldDrop.on(Controls.field(grid, name));
    field.setMessage(hint);
    return field;
  }
}
