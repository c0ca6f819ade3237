package org.dawnsmith.lua.ui.internal.testing;

import jakarta.inject.Inject;
import java.util.List;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The results of the last mission tests. Opening a row goes to its line. */
public final class TestResultsView {
  private final TestRuns runs;
  private final Label status;
  private final Button again;
  private final Button clear;
  private final TreeViewer tree;

  @Inject
  public TestResultsView(Composite parent, TestRuns runs) {
    this.runs = runs;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite bar = Controls.bar(parent, 3);
    status = Controls.paragraph(bar);
    again = Controls.button(bar, "Run Again", runs::repeat);
    clear = Controls.button(bar, "Clear", () -> runs.clear("No results."));
    clear.setToolTipText("Stop the tests, and remove their results and the marks in the margin");
    tree = new TreeViewer(parent, SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(tree.getTree());
    tree.setUseHashlookup(true);
    tree.setContentProvider(new ResultRows());
    tree.setLabelProvider(new ResultLabels());
    tree.addOpenListener(event -> open());
    runs.changed().listen(parent, any -> refresh());
    refresh();
  }

  @Focus
  public void focus() {
    tree.getTree().setFocus();
  }

  private void refresh() {
    Controls.setText(status, runs.isRunning() ? "Running the tests..." : runs.status());
    again.setEnabled(runs.canRepeat() && !runs.isRunning());
    clear.setEnabled(runs.isRunning() || runs.report().isPresent());
    List<ResultRow> rows = runs.report().map(ResultRow::of).orElse(List.of());
    tree.setInput(rows);
    long failed = runs.report().map(report -> report.failures()).orElse(0L);
    tree.setExpandedElements(rows.stream().limit(failed).toArray());
    status.requestLayout();
  }

  private void open() {
    if (tree.getStructuredSelection().getFirstElement() instanceof ResultRow row) {
      row.place().ifPresent(place -> ScriptFile.show(place.file(), place.line()));
    }
  }

  @NonNullByDefault({})
  private static final class ResultLabels extends LabelProvider {
    @Override
    public String getText(Object row) {
      return ((ResultRow) row).text();
    }

    @Override
    public Image getImage(Object row) {
      return ((ResultRow) row).icon().orElse(null) instanceof String name
          ? LuaUi.image(name)
          : null;
    }
  }

  @NonNullByDefault({})
  private static final class ResultRows extends ArrayContentProvider
      implements ITreeContentProvider {
    @Override
    public Object[] getChildren(Object row) {
      return ((ResultRow) row).children().toArray();
    }

    @Override
    public Object getParent(Object row) {
      return null;
    }

    @Override
    public boolean hasChildren(Object row) {
      return !((ResultRow) row).children().isEmpty();
    }
  }
}
