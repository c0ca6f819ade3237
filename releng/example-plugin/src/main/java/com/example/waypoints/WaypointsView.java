package com.example.waypoints;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Optional;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.Ide;
import org.dawnsmith.ui.OpenProject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.List;

/** Lists the waypoints that the active project has edited, in step with the map's selection. */
public final class WaypointsView {
  private final Ide ide;
  private final List list;
  private final Button undo;
  private final ArrayList<RowKey> listed = new ArrayList<>();

  @Inject
  public WaypointsView(Composite parent, Ide ide) {
    this.ide = ide;
    parent.setLayout(new GridLayout());
    list = new List(parent, SWT.SINGLE | SWT.V_SCROLL);
    list.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    list.addListener(SWT.Selection, event -> goToChosen());
    undo = new Button(parent, SWT.PUSH);
    undo.setLayoutData(new GridData(SWT.FILL, SWT.CENTER, true, false));
    undo.addListener(SWT.Selection, event -> ide.activeProject().ifPresent(OpenProject::undo));
    ide.onProjectChange(list, this::showProject);
    ide.onSelectionChange(list, this::showSelection);
    showProject();
  }

  private void showProject() {
    list.removeAll();
    listed.clear();
    ide.activeProject().flatMap(OpenProject::state).ifPresent(this::listEdits);
    Optional<String> step = ide.activeProject().flatMap(OpenProject::undoLabel);
    undo.setText(step.map(label -> "Undo " + label.replace("&", "&&")).orElse("Undo"));
    undo.setEnabled(step.isPresent());
    showSelection();
  }

  private void listEdits(ProjectState state) {
    for (ObjectEdit edit : state.manifest().edits().values()) {
      if (edit.target().layout().equals(Route.LAYOUT)) {
        String name =
            state
                .manifest()
                .nameOf(edit.object())
                .orElse("Waypoint " + (edit.target().index() + 1));
        list.add(
            name + (edit.isAddition() ? ": added" : edit.isRemoval() ? ": removed" : ": moved"));
        listed.add(edit.object());
      }
    }
  }

  private void showSelection() {
    list.deselectAll();
    ide.activeMap()
        .ifPresent(
            map -> map.selected().objects().forEach(key -> list.select(listed.indexOf(key))));
  }

  private void goToChosen() {
    int chosen = list.getSelectionIndex();
    if (chosen >= 0) {
      ide.activeProject().ifPresent(project -> project.goTo(Members.of(listed.get(chosen))));
    }
  }
}
