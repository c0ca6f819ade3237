package org.dawnsmith.ui.map.internal.editor;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.map.internal.gizmo.GizmoTool;
import org.eclipse.core.runtime.MultiStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.ErrorDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/**
 * The line under the view: what the mouse does or a drag has done, and a link to what did not
 * decode.
 */
final class HintBar {
  private static final int MOST_LISTED = 500;

  private final MapDocument document;
  private final Viewport viewport;
  private final Label hint;
  private final Link problems;
  private boolean problemsAreStale = true;

  HintBar(Composite parent, MapDocument document, Viewport viewport) {
    this.document = document;
    this.viewport = viewport;
    var bar = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 3).applyTo(bar);
    hint = new Label(bar, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(hint);
    problems = new Link(bar, SWT.NONE);
    problems.addListener(SWT.Selection, event -> listProblems());
    document
        .events()
        .listen(
            bar,
            event ->
                problemsAreStale |=
                    event == MapDocument.Event.CONTENT || event == MapDocument.Event.EDITED);
    viewport.drawn().listen(bar, ignored -> update());
  }

  private void update() {
    String text = text();
    if (!LegacyActionTools.escapeMnemonics(text).equals(hint.getText())) {
      hint.setText(LegacyActionTools.escapeMnemonics(text));
      hint.setToolTipText(hint.getText());
    }
    // Textures load as they come into view, and each may be a problem.
    if (!viewport.isSettled()) {
      problemsAreStale = true;
    } else if (problemsAreStale) {
      problemsAreStale = false;
      int count = viewport.problems().size();
      problems.setText(count == 0 ? "" : "<a>" + Numbers.count(count, "warning") + "</a>");
      problems.requestLayout();
    }
  }

  private String text() {
    SceneTools tools = viewport.tools().orElseThrow();
    Optional<String> urgent =
        viewport
            .failure()
            .map(Refusal::getMessage)
            .or(
                () ->
                    tools
                        .gizmo()
                        .readout()
                        .map(done -> done + "   ·   Ctrl switches snapping   ·   Esc cancels"));
    if (urgent.isPresent()) {
      return urgent.get();
    } else if (document.isLoading()) {
      return "Loading…";
    } else if (viewport.flight().isOn()) {
      return "Flying at "
          + Numbers.rounded(viewport.rig().speed(), 1)
          + " m/s   ·   W A S D, Q E: move   ·   Right drag: look   ·   Wheel: speed   ·   Esc: stop";
    } else if (viewport.placing().isPresent()) {
      return viewport.placing().get().label()
          + "   ·   Click a surface   ·   Shift+click: add several   ·   Esc cancels";
    } else if (!viewport.note().isEmpty()) {
      return viewport.note();
    } else if (tools.gizmo().subject().isTooLarge()) {
      return tools.subjectName()
          + "   ·   At most "
          + MapSelection.HUGE
          + " can be dragged at once";
    } else if (document.selection().isEmpty()) {
      return "Click or drag: select   ·   Right drag: orbit   ·   Middle drag: pan   ·   Wheel: zoom";
    }
    return tools.description() + "   ·   " + advice(tools);
  }

  private String advice(SceneTools tools) {
    if (tools.gizmo().hasHandles()) {
      return "Shift+drag: copy   ·   Ctrl+click: select more";
    } else if (document.whyLocked().isPresent()) {
      return "Locked";
    } else if (document.isSelectionRemoved()) {
      return "Removed";
    }
    return MapPreference.TOOL.get() == GizmoTool.SELECT
        ? "Ctrl+click: select more"
        : "This tool cannot change the selection";
  }

  private void listProblems() {
    List<Problem> all = viewport.problems();
    var status =
        new MultiStatus(
            Ids.BUNDLE,
            0,
            Numbers.count(all.size(), "warning")
                + (all.size() > MOST_LISTED ? "; the details list the first " + MOST_LISTED : ""));
    all.stream()
        .limit(MOST_LISTED)
        .forEach(problem -> status.add(Status.warning(problem.message())));
    ErrorDialog.openError(
        hint.getShell(),
        "Map Warnings",
        "Some of the map's data cannot be read. The rest is drawn, and can be edited.",
        status);
  }
}
