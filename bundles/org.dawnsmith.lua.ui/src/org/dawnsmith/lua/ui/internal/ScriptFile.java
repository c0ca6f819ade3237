package org.dawnsmith.lua.ui.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.lua.internal.links.MapLinks;
import org.dawnsmith.lua.internal.values.Location;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ModNature;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;

/**
 * A Lua file on disk.
 *
 * @param session the project that it is in; for a file of the game, the one that it was opened from
 */
public record ScriptFile(ScriptWorkspace workspace, Path path, Optional<ProjectSession> session) {
  /** Opens a file in the Lua editor. */
  public static Optional<ITextEditor> open(Path file) {
    try {
      return Optional.ofNullable(
              UserFocus.page().orElseThrow().openEditor(inputOf(file), LuaUi.EDITOR))
          .map(editor -> editor.getAdapter(ITextEditor.class));
    } catch (PartInitException e) {
      Messages.refused("Open Script", Refusal.in(file, "it does not open: " + e.getMessage()));
      return Optional.empty();
    }
  }

  public static void show(Location location) {
    open(location.file())
        .ifPresent(
            editor -> editor.selectAndReveal(location.span().start(), location.span().length()));
  }

  public static void show(Path file, int line) {
    open(file)
        .ifPresent(
            editor -> {
              try {
                editor.selectAndReveal(
                    editor
                        .getDocumentProvider()
                        .getDocument(editor.getEditorInput())
                        .getLineOffset(line - 1),
                    0);
              } catch (BadLocationException shorterNow) {
                Messages.status(file.getFileName() + " no longer has a line " + line);
              }
            });
  }

  /** Not for the UI thread. */
  public Scripts scripts() {
    return session
        .map(project -> workspace.of(project).scripts())
        .orElseGet(
            () ->
                new Scripts(
                    path.getParent(), Optional.empty(), Optional.empty(), workspace.sources()));
  }

  /** Not for the UI thread. */
  public Script analyse(String text) {
    return scripts().analyse(path, text);
  }

  /**
   * Not for the UI thread.
   *
   * @throws Refusal if there is no project, or it has no game
   */
  public MapLinks links() {
    return workspace
        .of(
            session.orElseThrow(
                () -> Refusal.in(path, "no mod project is open, so there is no map")))
        .links();
  }

  public boolean isInProject() {
    return session.filter(project -> path.startsWith(project.folder())).isPresent();
  }

  public static IEditorInput inputOf(Path file) {
    for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
      if (ModNature.isOn(project) && file.startsWith(project.getLocation().toPath())) {
        Path inside = project.getLocation().toPath().relativize(file);
        return new FileEditorInput(project.getFile(IPath.fromPath(inside)));
      }
    }
    return new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(file.toUri()));
  }
}
