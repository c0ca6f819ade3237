package org.dawnsmith.ui.internal.application;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.TagInput;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.resources.IResource;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.internal.WorkbenchPartReference;

/**
 * Tells editors of one title apart, by their project, folder or tag. It changes only the labels of
 * their tabs, so it works for Eclipse's own editors too, and for those that are not loaded yet.
 */
@NonNullByDefault({})
final class EditorTabs {
  /** What was added to a label, which the layout saves along with it. */
  private static final String ADDED = "org.dawnsmith.ui.addedToLabel";

  private boolean isDue;

  private record Tab(MPart part, String title, String project, String place) {}

  static void keepDistinct(IWorkbench workbench) {
    var tabs = new EditorTabs();
    IEventBroker events = workbench.getService(IEventBroker.class);
    events.subscribe(UIEvents.UILabel.TOPIC_LABEL, event -> tabs.labelSoon());
    events.subscribe(UIEvents.ElementContainer.TOPIC_CHILDREN, event -> tabs.labelSoon());
    tabs.labelSoon();
  }

  private void labelSoon() {
    if (!isDue) {
      isDue = true;
      BackgroundTask.onUi(
          () -> {
            UserFocus.page().ifPresent(EditorTabs::label);
            isDue = false;
          });
    }
  }

  private static void label(IWorkbenchPage page) {
    Stream.of(page.getEditorReferences())
        .map(EditorTabs::tabOf)
        .collect(Collectors.groupingBy(Tab::title))
        .values()
        .forEach(EditorTabs::tellApart);
  }

  private static void tellApart(List<Tab> alike) {
    for (Tab tab : alike) {
      List<Tab> inProject = having(alike, Tab::project, tab);
      List<Tab> inPlace = having(inProject, Tab::place, tab);
      String words =
          Stream.of(
                  inProject.size() < alike.size() ? tab.project : "",
                  inPlace.size() < inProject.size() ? tab.place : "",
                  inPlace.indexOf(tab) > 0 ? String.valueOf(inPlace.indexOf(tab) + 1) : "")
              .filter(word -> !word.isEmpty())
              .collect(Collectors.joining(", "));
      String added = words.isEmpty() ? "" : " – " + words;
      tab.part.getPersistedState().put(ADDED, added);
      if (!(tab.title + added).equals(tab.part.getLabel())) {
        tab.part.setLabel(tab.title + added);
      }
    }
  }

  private static List<Tab> having(List<Tab> tabs, Function<Tab, String> trait, Tab like) {
    return tabs.stream().filter(tab -> trait.apply(tab).equals(trait.apply(like))).toList();
  }

  @SuppressWarnings("restriction") // No API leads from an editor that is not loaded to its tab.
  private static Tab tabOf(IEditorReference editor) {
    MPart part = ((WorkbenchPartReference) editor).getModel();
    String label = Objects.toString(part.getLabel(), "");
    String added = part.getPersistedState().getOrDefault(ADDED, "");
    String title =
        label.endsWith(added) ? label.substring(0, label.length() - added.length()) : label;
    try {
      IEditorInput input = editor.getEditorInput();
      IResource resource = ResourceUtil.getResource(input);
      return new Tab(
          part, title, resource == null ? "" : resource.getProject().getName(), placeOf(input));
    } catch (PartInitException gone) {
      return new Tab(part, title, "", "");
    }
  }

  private static String placeOf(IEditorInput input) {
    return switch (input) {
      case TagInput asset -> asset.tag().toString();
      case IFileEditorInput file -> file.getFile().getParent().getProjectRelativePath().toString();
      case FileStoreEditorInput outside ->
          String.valueOf(Path.of(outside.getURI()).getParent().getFileName());
      default -> "";
    };
  }
}
