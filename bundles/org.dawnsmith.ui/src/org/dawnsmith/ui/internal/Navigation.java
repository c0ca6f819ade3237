package org.dawnsmith.ui.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;

/** Takes the user to a map, an object or a tag. For the UI thread. */
public final class Navigation {
  private Navigation() {}

  /** Opens a map or mission, or brings its editor to the front. */
  public static MapDocument openMap(ProjectSession session, Tag tag, String label) {
    return MapDocument.of(open(new TagInput(session.resource(), tag, label), Ids.MAP_EDITOR))
        .orElseThrow();
  }

  /**
   * Opens a map that the user is not waiting for. It stays inactive while a dialog is open, since
   * its one-letter commands would take the keys that are typed there.
   */
  public static void openMapUnasked(ProjectSession session, Tag tag, String label) {
    boolean inDialog =
        Stream.of(Display.getCurrent().getShells())
            .anyMatch(shell -> shell.getData() instanceof Dialog);
    open(new TagInput(session.resource(), tag, label), Ids.MAP_EDITOR, !inDialog);
  }

  public static IEditorPart openTag(ProjectSession session, Tag tag) {
    return open(new TagInput(session.resource(), tag, tag.toString()), Ids.ASSET_EDITOR);
  }

  public static void showView(String id) {
    showView(id, IWorkbenchPage.VIEW_ACTIVATE);
  }

  /**
   * Brings a view to the front, and leaves the keyboard where it is. If it covers the active view,
   * it takes the keyboard: Eclipse would leave it behind that view, or fail.
   */
  public static void revealView(String id) {
    boolean coversActive =
        UserFocus.page()
            .map(IWorkbenchPage::getActivePart)
            .map(part -> part.getSite().getService(MPart.class))
            .map(MPart::getCurSharedRef)
            .map(MPlaceholder::getParent)
            .filter(
                stack ->
                    stack.getChildren().stream().anyMatch(tab -> id.equals(tab.getElementId())))
            .isPresent();
    showView(id, coversActive ? IWorkbenchPage.VIEW_ACTIVATE : IWorkbenchPage.VIEW_VISIBLE);
  }

  private static void showView(String id, int mode) {
    try {
      UserFocus.page().orElseThrow().showView(id, null, mode);
    } catch (PartInitException e) {
      throw new IllegalStateException("The view " + id + " does not open", e);
    }
  }

  /** Selects and frames objects, in an open map that has the first of them or else in a new one. */
  public static void goTo(ProjectSession session, Members members) {
    Predicate<Scene> holds =
        scene -> members.objects().isEmpty() || scene.find(members.objects().getFirst()).length > 0;
    Optional<MapDocument> open =
        session.maps().stream()
            .filter(map -> map.content().filter(content -> holds.test(content.scene())).isPresent())
            .findFirst();
    if (open.isPresent()) {
      openMap(session, open.get().tag(), "").goTo(members);
      return;
    }
    session
        .read("Find Object", (state, monitor) -> search(session, state, holds, monitor))
        .onDone(
            found ->
                found.ifPresentOrElse(
                    input -> openMap(session, input.tag(), input.label()).goTo(members),
                    () ->
                        Messages.refused(
                            "Find Object",
                            new Refusal(
                                "No map or mission of this game shows "
                                    + members.keys().getFirst()))))
        .start();
  }

  /** Runs a command of a bundle that this one cannot depend on. */
  public static void runCommand(String id) {
    runCommand(id, Map.of());
  }

  public static void runCommand(String id, Map<String, String> parameters) {
    IWorkbench workbench = PlatformUI.getWorkbench();
    Command command = workbench.getService(ICommandService.class).getCommand(id);
    try {
      workbench
          .getService(IHandlerService.class)
          .executeCommand(ParameterizedCommand.generateCommand(command, parameters), null);
    } catch (CommandException e) {
      throw new IllegalStateException("The command " + id + " does not run", e);
    }
  }

  private static Optional<TagInput> search(
      ProjectSession session,
      ProjectState state,
      Predicate<Scene> holds,
      IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 10);
    Worlds worlds = session.worlds(progress.split(1));
    CompileResult project = state.editorResult(progress.split(1));
    var labels = new HashMap<Tag, String>();
    worlds.maps().forEach(map -> labels.put(map.tag(), map.label()));
    worlds.missions().forEach(mission -> labels.put(mission.tag(), mission.label()));
    progress.setWorkRemaining(labels.size());
    return worlds.everything().stream()
        .filter(spec -> holds.test(Scene.load(project, spec, progress.split(1))))
        .map(spec -> spec.mission().isNone() ? spec.map() : spec.mission())
        .findFirst()
        .map(tag -> new TagInput(session.resource(), tag, labels.get(tag)));
  }

  private static IEditorPart open(TagInput input, String editorId) {
    return open(input, editorId, true);
  }

  private static IEditorPart open(TagInput input, String editorId, boolean activate) {
    try {
      return UserFocus.page()
          .orElseThrow()
          .openEditor(
              input, editorId, activate, IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID);
    } catch (PartInitException e) {
      throw new IllegalStateException("The editor " + editorId + " does not open", e);
    }
  }
}
