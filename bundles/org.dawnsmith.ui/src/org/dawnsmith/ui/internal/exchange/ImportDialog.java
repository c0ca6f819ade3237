package org.dawnsmith.ui.internal.exchange;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.interchange.Report;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.objects.ObjectLooks;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.workspace.Tables;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** Lists what an import would save and what it cannot, before anything is saved. */
@NonNullByDefault({})
final class ImportDialog extends Dialog {
  private static final int WIDTH = 860;
  private static final int HEIGHT = 280;
  private static final int NOTE_LINES = 4;

  private final Path file;
  private final Report report;
  private final Runnable save;

  private record Row(Report.Line line, boolean isStored) {
    String icon() {
      return isStored
          ? RowKey.parse(line.subject()).map(ObjectLooks::icon).orElse("delta")
          : "problem-warning";
    }

    String text() {
      return isStored ? line.text() : "Not stored: " + line.text();
    }
  }

  ImportDialog(Shell parent, Path file, Report report, Runnable save) {
    super(parent);
    this.file = file;
    this.report = report;
    this.save = save;
    setBlockOnOpen(false);
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Import " + file.getFileName());
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    var area = (Composite) super.createDialogArea(parent);
    Controls.label(area, report.summary() + ".");
    var holder = new Composite(area, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, HEIGHT).applyTo(holder);
    TableViewer table = Tables.create(holder);
    Tables.<Row>column(table, "Object", 3, row -> row.line.subject());
    Tables.<Row>column(table, "Name", 2, row -> row.line.name());
    Tables.column(table, "Change", 5, Row::text);
    table.setInput(
        Stream.concat(
                report.skipped().stream().map(line -> new Row(line, false)),
                report.changes().stream().map(line -> new Row(line, true)))
            .toList());
    for (TableItem item : table.getTable().getItems()) {
      item.setImage(Icons.image(((Row) item.getData()).icon()));
    }
    var notes = new Text(area, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
    GridDataFactory.fillDefaults()
        .hint(WIDTH, convertHeightInCharsToPixels(NOTE_LINES))
        .applyTo(notes);
    notes.setText(String.join("\n", report.notes()));
    // A long cause does not fit its cell.
    table.addSelectionChangedListener(
        event ->
            notes.setText(
                String.join(
                    "\n",
                    Stream.concat(
                            event.getStructuredSelection().stream()
                                .map(Row.class::cast)
                                .filter(row -> !row.isStored)
                                .map(Row::text),
                            report.notes().stream())
                        .toList())));
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    boolean hasChanges = !report.changes().isEmpty();
    if (hasChanges) {
      createButton(
          parent,
          IDialogConstants.OK_ID,
          "Save " + Numbers.count(report.changes().size(), "Change"),
          true);
    }
    createButton(
        parent,
        IDialogConstants.CANCEL_ID,
        hasChanges ? IDialogConstants.CANCEL_LABEL : IDialogConstants.CLOSE_LABEL,
        !hasChanges);
  }

  @Override
  protected void okPressed() {
    super.okPressed();
    save.run();
  }
}
