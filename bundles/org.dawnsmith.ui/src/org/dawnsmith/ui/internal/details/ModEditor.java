package org.dawnsmith.ui.internal.details;

import jakarta.inject.Inject;
import org.dawnsmith.ui.internal.ModNature;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;

/**
 * The form that opens for a project's manifest. It never writes the file itself: each change is an
 * operation, so the editor is dirty only while a field holds text that is not saved yet.
 */
@NonNullByDefault({})
public final class ModEditor extends EditorPart {
  private final Sessions sessions;
  private ProjectSession session;
  private ModForm form;

  @Inject
  public ModEditor(Sessions sessions) {
    this.sessions = sessions;
  }

  /** Opens the form of the project that has the focus. */
  public static final class Handler extends ProjectHandler {
    @Override
    protected void execute(ProjectSession session, ExecutionEvent event) {
      Projects.openDetails(session.resource());
    }
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    if (!(input instanceof IFileEditorInput manifest
        && manifest.getFile().getParent() instanceof IProject project
        && ModNature.isOn(project))) {
      throw new PartInitException(
          "This is not the manifest of an open project. File > Import Project opens its project.");
    }
    session = sessions.of(project);
    setSite(site);
    setInput(input);
    setPartName(project.getName());
  }

  @Override
  public void createPartControl(Composite parent) {
    form = new ModForm(parent, session, () -> firePropertyChange(PROP_DIRTY));
    session.closed().listen(parent, ignored -> getSite().getPage().closeEditor(this, false));
  }

  @Override
  public boolean isDirty() {
    return form != null && form.isPending();
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    form.commit();
    monitor.setCanceled(form.isPending());
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSaveAs() {
    throw new UnsupportedOperationException("A manifest has one place");
  }

  @Override
  public void setFocus() {
    form.setFocus();
  }
}
