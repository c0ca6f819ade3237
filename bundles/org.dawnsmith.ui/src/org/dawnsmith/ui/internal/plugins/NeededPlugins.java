package org.dawnsmith.ui.internal.plugins;

import java.util.List;
import org.dawnsmith.editing.PluginNeed;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.ui.Ide;
import org.dawnsmith.ui.OpenProject;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The part of the Plugins dialog that lists and changes what the active project needs. */
@NonNullByDefault({})
final class NeededPlugins {
  private static final int ROWS = 4;

  private final Ide ide;
  private Label title;
  private TableViewer table;
  private Button drop;
  private Button accept;

  NeededPlugins(Ide ide) {
    this.ide = ide;
  }

  /** Fills two rows of a grid with two columns. */
  void createControls(Composite body) {
    title = new Label(body, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(title);
    var holder = new Composite(body, SWT.NONE);
    table = ButtonTables.create(holder);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(SWT.DEFAULT, ROWS * table.getTable().getItemHeight())
        .applyTo(holder);
    ButtonTables.column(table, "Id", 6, PluginNeed::id);
    ButtonTables.column(table, "At least", 2, PluginNeed::version);
    ButtonTables.column(table, "Here", 6, PluginNeed::status);
    table.addSelectionChangedListener(event -> enableButtons());
    var buttons = new Composite(body, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(buttons);
    GridDataFactory.fillDefaults().applyTo(buttons);
    drop =
        ButtonTables.button(
            buttons, "&Drop Need", () -> project().perform(PluginNeeds.drop(selected().id())));
    drop.setToolTipText("Build the project without this plugin. Undo brings the need back.");
    accept =
        ButtonTables.button(
            buttons, "&Use My Version", () -> project().perform(PluginNeeds.need(selected().id())));
    accept.setToolTipText("Record the installed version as the lowest that will do.");
    ide.onProjectChange(holder, this::show);
    show();
  }

  private void show() {
    List<PluginNeed> needs =
        ide.activeProject()
            .flatMap(OpenProject::state)
            .map(state -> new PluginNeeds(state).recorded())
            .orElse(List.of());
    String name =
        ide.activeProject().map(project -> project.resource().getName()).orElse("the project");
    title.setText(LegacyActionTools.escapeMnemonics("Needed by " + name + ":"));
    table.setInput(needs);
    table.setSelection(
        new StructuredSelection(needs.stream().filter(need -> !need.isMet()).limit(1).toList()));
    enableButtons();
  }

  private void enableButtons() {
    PluginNeed need = selected();
    drop.setEnabled(need != null);
    accept.setEnabled(
        need != null && !need.installed().orElse(need.version()).equals(need.version()));
  }

  private PluginNeed selected() {
    return (PluginNeed) table.getStructuredSelection().getFirstElement();
  }

  private OpenProject project() {
    return ide.activeProject().orElseThrow();
  }
}
