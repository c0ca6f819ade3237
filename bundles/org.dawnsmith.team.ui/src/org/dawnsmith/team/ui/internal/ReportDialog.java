package org.dawnsmith.team.ui.internal;

import java.util.List;
import java.util.Objects;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;

/**
 * A dialog with some inputs above a table of results. It does not block, so that rows can be
 * visited.
 */
abstract class ReportDialog extends Dialog {
  final ProjectSession session;

  private final String title;
  private @Nullable Parts parts;

  record Parts(Notice notice, TableViewer table) {}

  ReportDialog(ProjectSession session, String title) {
    super(PlatformUI.getWorkbench().getModalDialogShellProvider());
    this.session = session;
    this.title = title;
    setShellStyle(SWT.DIALOG_TRIM | SWT.RESIZE | SWT.MAX);
    setBlockOnOpen(false);
  }

  abstract void createInputs(Composite parent);

  abstract void createColumns(TableViewer table);

  /** The KEY or TAG that a row is about. */
  abstract String subjectOf(Object row);

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    getShell().setText(title);
    var area = (Composite) super.createDialogArea(parent);
    createInputs(area);
    var notice = new Notice(area);
    var holder = new Composite(area, SWT.NONE);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(convertWidthInCharsToPixels(130), convertHeightInCharsToPixels(16))
        .applyTo(holder);
    TableViewer table = ButtonTables.create(holder);
    createColumns(table);
    table.addDoubleClickListener(
        event ->
            TeamWork.selected(table, Object.class)
                .forEach(row -> TeamWork.goTo(session, subjectOf(row))));
    parts = new Parts(notice, table);
    return area;
  }

  void show(List<?> rows, String summary) {
    if (parts instanceof Parts shown && !shown.notice.isDisposed()) {
      shown.table.setInput(rows);
      shown.notice.inform(summary);
    }
  }

  void show(Refusal refusal) {
    show(List.of(), "");
    Objects.requireNonNull(parts).notice.refuse(refusal.getMessage());
  }
}
