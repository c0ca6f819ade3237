package org.dawnsmith.ui.internal.details;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for one row of a {@link ModList}, checks it as it is typed, and saves it. */
@NonNullByDefault({})
final class RowDialog extends org.eclipse.jface.dialogs.Dialog {
  private final String title;
  private final List<ModList.Column> columns;
  private final List<String> cells;
  private final ProjectSession session;
  private final Function<List<String>, ModFormEdit> edit;
  private Label fault;

  RowDialog(
      Shell parent,
      String title,
      List<ModList.Column> columns,
      List<String> cells,
      ProjectSession session,
      Function<List<String>, ModFormEdit> edit) {
    super(parent);
    this.title = title;
    this.columns = columns;
    this.cells = new ArrayList<>(cells);
    this.session = session;
    this.edit = edit;
    setBlockOnOpen(false);
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText(title);
    var body = new Composite((Composite) super.createDialogArea(parent), SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(body);
    for (int index = 0; index < columns.size(); index++) {
      new Label(body, SWT.NONE).setText(columns.get(index).title() + ":");
      GridDataFactory.fillDefaults().grab(true, false).applyTo(createField(body, index));
    }
    fault = new Label(body, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(convertWidthInCharsToPixels(60), convertHeightInCharsToPixels(3))
        .applyTo(fault);
    return body.getParent();
  }

  @Override
  public void create() {
    super.create();
    validate();
  }

  @Override
  protected void okPressed() {
    session.perform(edit.apply(List.copyOf(cells)).operation());
    super.okPressed();
  }

  private Control createField(Composite body, int index) {
    List<String> choices = columns.get(index).choices();
    if (choices.isEmpty()) {
      var text = new Text(body, SWT.BORDER);
      text.setText(cells.get(index));
      text.addListener(SWT.Modify, event -> set(index, text.getText()));
      return text;
    }
    var combo = new Combo(body, SWT.READ_ONLY);
    combo.setItems(choices.toArray(String[]::new));
    combo.select(choices.indexOf(cells.get(index)));
    combo.addListener(SWT.Selection, event -> set(index, combo.getText()));
    return combo;
  }

  private void set(int index, String text) {
    cells.set(index, Texts.trim(text));
    validate();
  }

  private void validate() {
    boolean isBlank = cells.getFirst().isEmpty();
    Optional<String> problem =
        isBlank ? Optional.empty() : edit.apply(cells).fault(session.shownManifest());
    fault.setText(LegacyActionTools.escapeMnemonics(problem.orElse("")));
    getButton(IDialogConstants.OK_ID).setEnabled(!isBlank && problem.isEmpty());
  }
}
