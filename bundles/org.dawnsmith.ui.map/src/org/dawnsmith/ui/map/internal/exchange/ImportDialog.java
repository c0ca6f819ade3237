package org.dawnsmith.ui.map.internal.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.interchange.internal.ImportQuestion;
import org.dawnsmith.interchange.internal.ImportReport;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.document.ObjectLooks;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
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
  private final Runnable save;
  private final Set<ImportQuestion> agreed = EnumSet.noneOf(ImportQuestion.class);
  private final Map<ImportQuestion, Button> boxes = new EnumMap<>(ImportQuestion.class);
  private ImportReport report;
  private Consumer<Set<ImportQuestion>> answered = answers -> {};
  private Label summary;
  private TableViewer table;
  private Text notes;

  private record Row(ImportReport.Line line, boolean isStored) {
    String icon() {
      return isStored
          ? RowKey.parse(line.subject()).map(ObjectLooks::icon).orElse("delta")
          : "problem-warning";
    }

    String text() {
      return isStored ? line.text() : "Not stored: " + line.text();
    }
  }

  ImportDialog(Shell parent, Path file, ImportReport report, Runnable save) {
    super(parent);
    this.file = file;
    this.report = report;
    this.save = save;
    setBlockOnOpen(false);
  }

  /** The listener must {@link #show} what the answers lead to; until then nothing can be saved. */
  void onAnswer(Consumer<Set<ImportQuestion>> listener) {
    answered = listener;
  }

  /** Returns false if the dialog has been closed, or the answers have changed again. */
  boolean show(Set<ImportQuestion> answers, ImportReport next) {
    if (summary.isDisposed() || !answers.equals(agreed)) {
      return false;
    }
    report = next;
    showReport();
    updateSaveButton();
    return true;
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
    summary = Controls.label(area, "");
    var holder = new Composite(area, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, HEIGHT).applyTo(holder);
    table = ButtonTables.create(holder);
    ButtonTables.<Row>column(table, "Object", 3, row -> row.line.subject());
    ButtonTables.<Row>column(table, "Name", 2, row -> row.line.name());
    ButtonTables.column(table, "Change", 5, Row::text);
    ButtonTables.<Row>column(table, "Where", 2, row -> row.line.place());
    notes = new Text(area, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
    GridDataFactory.fillDefaults()
        .hint(WIDTH, convertHeightInCharsToPixels(NOTE_LINES))
        .applyTo(notes);
    table.addSelectionChangedListener(event -> showNotes());
    showReport();
    return area;
  }

  private Button addBox(ImportQuestion question) {
    var box = new Button(summary.getParent(), SWT.CHECK);
    box.addListener(
        SWT.Selection,
        event -> {
          if (box.getSelection()) {
            agreed.add(question);
          } else {
            agreed.remove(question);
          }
          getButton(IDialogConstants.OK_ID).setEnabled(false);
          answered.accept(Set.copyOf(agreed));
        });
    return box;
  }

  private void showReport() {
    summary.setText(report.summary() + ".");
    // One answer may lead to another question.
    report
        .questions()
        .forEach(
            (question, lines) ->
                boxes
                    .computeIfAbsent(question, this::addBox)
                    .setText(question.offer(lines.size())));
    boxes.values().forEach(Button::requestLayout);
    summary.requestLayout();
    table.setInput(
        Stream.concat(
                report.skipped().stream().map(line -> new Row(line, false)),
                report.changes().stream().map(line -> new Row(line, true)))
            .toList());
    for (TableItem item : table.getTable().getItems()) {
      item.setImage(Icons.image(((Row) item.getData()).icon()));
    }
    showNotes();
  }

  /** With the causes of the selected rows, since a long one does not fit its cell. */
  private void showNotes() {
    var lines = new ArrayList<String>();
    for (Object selected : table.getStructuredSelection()) {
      if (selected instanceof Row row && !row.isStored) {
        lines.add(row.text());
      }
    }
    lines.addAll(report.notes());
    notes.setText(String.join("\n", lines));
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    boolean maySave = !report.changes().isEmpty() || !report.questions().isEmpty();
    if (maySave) {
      createButton(parent, IDialogConstants.OK_ID, "", true);
      updateSaveButton();
    }
    createButton(
        parent,
        IDialogConstants.CANCEL_ID,
        maySave ? IDialogConstants.CANCEL_LABEL : IDialogConstants.CLOSE_LABEL,
        !maySave);
  }

  private void updateSaveButton() {
    Button button = getButton(IDialogConstants.OK_ID);
    button.setText("Save " + Numbers.count(report.changes().size(), "Change"));
    button.setEnabled(!report.changes().isEmpty());
    setButtonLayoutData(button);
    button.requestLayout();
  }

  @Override
  protected void okPressed() {
    super.okPressed();
    save.run();
  }
}
