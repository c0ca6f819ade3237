package org.dawnsmith.ui.internal.workspace;

import java.util.List;
import java.util.Locale;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ILabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.dialogs.FilteredList;
import org.eclipse.ui.handlers.HandlerUtil;

/** Lets the user find a map or a mission by its name or tag. */
@NonNullByDefault({})
public final class OpenMapHandler extends ProjectHandler {
  @Override
  protected void execute(ProjectSession session, ExecutionEvent event) {
    Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
    session
        .read("Find Maps", (state, monitor) -> WorldNode.entries(session, session.worlds(monitor)))
        .onDone(entries -> choose(shell, entries))
        .start();
  }

  private static void choose(Shell shell, List<WorldNode.Entry> entries) {
    var dialog =
        new ElementListSelectionDialog(
            shell,
            LabelProvider.createTextImageProvider(
                element ->
                    ((WorldNode.Entry) element).label() + "  " + ((WorldNode.Entry) element).tag(),
                element -> Icons.image(((WorldNode.Entry) element).icon()))) {
          @Override
          protected FilteredList createFilteredList(Composite parent) {
            FilteredList list = super.createFilteredList(parent);
            list.setFilterMatcher(new Anywhere(list.getLabelProvider()));
            return list;
          }
        };
    dialog.setTitle("Open Map or Mission");
    dialog.setMessage("Type part of a name or a tag:");
    dialog.setEmptyListMessage("This game has no maps.");
    dialog.setEmptySelectionMessage("Nothing matches.");
    dialog.setElements(entries.toArray());
    if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof WorldNode.Entry entry) {
      entry.open();
    }
  }

  /** Matches any part of a label, where the dialog would match only its start. */
  private static final class Anywhere implements FilteredList.FilterMatcher {
    private final ILabelProvider labels;
    private String wanted = "";

    Anywhere(ILabelProvider labels) {
      this.labels = labels;
    }

    @Override
    public void setFilter(String pattern, boolean ignoreCase, boolean ignoreWildCards) {
      wanted = pattern.strip().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean match(Object element) {
      return labels.getText(element).toLowerCase(Locale.ROOT).contains(wanted);
    }
  }
}
