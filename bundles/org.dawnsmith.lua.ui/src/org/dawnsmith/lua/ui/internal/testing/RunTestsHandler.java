package org.dawnsmith.lua.ui.internal.testing;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.lua.ui.internal.editor.LuaEditor;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.handlers.HandlerUtil;

/** Runs the test file that is being edited; from anywhere else, all tests of the project. */
@NonNullByDefault({})
public final class RunTestsHandler extends AbstractHandler {
  private final UserFocus focus;
  private final TestRuns runs;

  @Inject
  public RunTestsHandler(UserFocus focus, TestRuns runs) {
    this.focus = focus;
    this.runs = runs;
  }

  @Override
  public Object execute(ExecutionEvent event) {
    List<Path> files =
        HandlerUtil.getActivePart(event) instanceof LuaEditor editor
                && editor.getEditorInput() instanceof IFileEditorInput input
                && ScriptPaths.isTest(input.getFile().getProjectRelativePath().toString())
            ? List.of(input.getFile().getLocation().toPath())
            : List.of();
    focus
        .session()
        .ifPresentOrElse(
            session -> runs.run(session, files),
            () -> Messages.status("Choose a mod project, to run its mission tests"));
    return null;
  }
}
