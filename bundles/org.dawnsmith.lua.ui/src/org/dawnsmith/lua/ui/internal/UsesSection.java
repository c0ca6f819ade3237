package org.dawnsmith.lua.ui.internal;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.Mention;
import org.dawnsmith.lua.internal.links.MissionLinks;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.InspectorSection;
import org.dawnsmith.ui.OpenProject;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/** Lists the script lines that name the selected objects. */
public final class UsesSection implements InspectorSection {
  private static final int MOST_LINES = 30;
  private static final int MOST_OBJECTS = 200;

  private final ScriptWorkspace workspace;
  private Optional<Composite> list = Optional.empty();
  private Optional<BackgroundTask<?>> search = Optional.empty();
  private Optional<InspectorInput> shown = Optional.empty();
  private List<RowKey> objects = List.of();
  private Optional<List<Mention>> found = Optional.empty();

  @Inject
  public UsesSection(ScriptWorkspace workspace) {
    this.workspace = workspace;
  }

  @Override
  public void createControls(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(4, 2).applyTo(parent);
    list = Optional.of(parent);
    IResourceChangeListener scriptsChanged =
        event ->
            BackgroundTask.onUi(
                () ->
                    shown
                        .filter(input -> !parent.isDisposed() && !objects.isEmpty())
                        .ifPresent(this::find));
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(scriptsChanged, IResourceChangeEvent.POST_CHANGE);
    parent.addDisposeListener(
        event -> {
          ResourcesPlugin.getWorkspace().removeResourceChangeListener(scriptsChanged);
          search.ifPresent(BackgroundTask::abandon);
        });
  }

  @Override
  public boolean show(InspectorInput input) {
    List<RowKey> named =
        input.objects().stream().filter(MissionLinks::canBeNamed).limit(MOST_OBJECTS).toList();
    boolean same =
        named.equals(objects)
            && shown.filter(earlier -> earlier.project().equals(input.project())).isPresent();
    shown = Optional.of(input);
    if (!same) {
      objects = named;
      found = Optional.empty();
      find(input);
    }
    return found.isPresent();
  }

  private void find(InspectorInput input) {
    search.ifPresent(BackgroundTask::abandon);
    List<RowKey> wanted = objects;
    if (wanted.isEmpty() || !input.project().isAccessible()) {
      return;
    }
    OpenProject project = input.openMap().project();
    search =
        Optional.of(
            LuaUi.quietly(
                    "Find script lines",
                    monitor -> workspace.of(project).links().mentions(wanted, monitor))
                .onDone(
                    mentions -> {
                      if (!found.equals(Optional.of(mentions))) {
                        found = Optional.of(mentions);
                        fill(list.orElseThrow(), mentions);
                        shown.ifPresent(InspectorInput::refresh);
                      }
                    })
                .start());
  }

  private static void fill(Composite parent, List<Mention> mentions) {
    Stream.of(parent.getChildren()).forEach(Control::dispose);
    for (Mention mention : mentions.subList(0, Math.min(mentions.size(), MOST_LINES))) {
      var link = new Link(parent, SWT.NONE);
      // A link reads markup, so the script's own text goes in a label.
      link.setText(
          "<a>"
              + mention.location().file().getFileName().toString().replaceAll("[<>&]", "?")
              + ":"
              + mention.line()
              + "</a>");
      link.addListener(SWT.Selection, event -> ScriptFile.show(mention.location()));
      var line = new CLabel(parent, SWT.NONE);
      line.setMargins(8, 0, 0, 4);
      line.setText(mention.lineText().replace("&", "&&"));
      GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(line);
    }
    if (mentions.isEmpty() || mentions.size() > MOST_LINES) {
      new Label(parent, SWT.NONE)
          .setText(
              mentions.isEmpty()
                  ? "No script names it."
                  : "and " + (mentions.size() - MOST_LINES) + " more");
    }
    parent.requestLayout();
  }
}
