package org.dawnsmith.ui.map.internal.outline;

import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.document.ObjectCategory;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The Outline's search field and filters. */
final class SearchBar {
  private final Text text;
  private final Combo kind;
  private final IAction sameMesh;
  private final IAction nearest;
  private Set<Tag> meshes = Set.of();

  /**
   * @param selectedMeshes what the selection draws, asked for when the user wants more of the same
   * @param accepted runs on Enter
   */
  SearchBar(
      Composite parent, Supplier<Set<Tag>> selectedMeshes, Runnable changed, Runnable accepted) {
    Composite bar = Controls.bar(parent, 2);
    text = Controls.searchField(bar, "Find by name, tag or key");
    ((GridData) text.getLayoutData()).horizontalSpan = 2;
    text.addModifyListener(event -> changed.run());
    text.addListener(
        SWT.DefaultSelection,
        event -> {
          if (event.detail != SWT.ICON_CANCEL) {
            accepted.run();
          }
        });
    kind = Controls.choice(bar, "Kind of object");
    kind.add("All kinds");
    ObjectCategory.labels().forEach(kind::add);
    kind.select(0);
    kind.addListener(SWT.Selection, event -> changed.run());
    var tools = new Tools();
    sameMesh =
        tools.addToggle(
            "Same Mesh as the Selection",
            "same-mesh",
            () -> {
              meshes = selectedMeshes.get();
              changed.run();
            });
    nearest = tools.addToggle("Nearest to the Camera First", "nearest", changed);
    tools.createToolBar(bar);
  }

  void setFocus() {
    text.setFocus();
    text.selectAll();
  }

  ObjectQuery query(Vec3 eye) {
    return new ObjectQuery(
        text.getText(),
        kind.getSelectionIndex() > 0 ? kind.getText() : "",
        sameMesh.isChecked() ? Optional.of(meshes) : Optional.empty(),
        nearest.isChecked() ? Optional.of(eye) : Optional.empty());
  }
}
