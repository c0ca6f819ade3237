package org.dawnsmith.lua.ui.internal;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.Activity;
import org.dawnsmith.lua.internal.NewController;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerComparator;
import org.eclipse.jface.viewers.ViewerFilter;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;

/** Writes the controller of a mission that the user chooses, and opens it. */
@NonNullByDefault({})
public final class NewScriptWizard extends Wizard implements INewWizard {
  private static final String TITLE = "New Mission Script";

  private final Optional<ProjectSession> session;
  private final ScriptWorkspace workspace;
  private final Page page = new Page();

  @Inject
  public NewScriptWizard(UserFocus focus, ScriptWorkspace workspace) {
    session = focus.session();
    this.workspace = workspace;
  }

  /** The entry of the Mod menu. */
  public static final class Opener extends AbstractHandler {
    @Inject private UserFocus focus;
    @Inject private ScriptWorkspace workspace;

    @Override
    public Object execute(ExecutionEvent event) {
      var wizard = new NewScriptWizard(focus, workspace);
      wizard.init(PlatformUI.getWorkbench(), StructuredSelection.EMPTY);
      new WizardDialog(HandlerUtil.getActiveShell(event), wizard).open();
      return null;
    }
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle(TITLE);
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    ProjectSession project = session.orElseThrow();
    Activity activity = page.chosen();
    new BackgroundTask<>(
            TITLE,
            monitor -> {
              Path file =
                  NewController.write(workspace.of(project).scripts(), project.folder(), activity);
              try {
                project
                    .resource()
                    .getFolder(ScriptPaths.SCRIPTS)
                    .refreshLocal(IResource.DEPTH_INFINITE, monitor);
              } catch (CoreException e) {
                throw Refusal.in(
                    file, "it is written, but the workspace does not show it: " + e.getMessage());
              }
              return file;
            })
        .onDone(ScriptFile::open)
        .start();
    return true;
  }

  private final class Page extends WizardPage {
    private TableViewer missions;

    Page() {
      super("mission", "Mission Script", null);
      setDescription("Choose the mission that the script controls.");
      setPageComplete(false);
    }

    Activity chosen() {
      return (Activity) missions.getStructuredSelection().getFirstElement();
    }

    @Override
    public void createControl(Composite parent) {
      var content = new Composite(parent, SWT.NONE);
      GridLayoutFactory.swtDefaults().applyTo(content);
      Text search = Controls.searchField(content, "Search missions");
      missions = new TableViewer(content, SWT.BORDER | SWT.SINGLE);
      GridDataFactory.fillDefaults().grab(true, true).hint(460, 240).applyTo(missions.getControl());
      missions.setContentProvider(ArrayContentProvider.getInstance());
      missions.setLabelProvider(
          LabelProvider.createTextImageProvider(
              row -> label((Activity) row), row -> LuaUi.image("script")));
      missions.setComparator(new ViewerComparator());
      missions.addFilter(
          new ViewerFilter() {
            @Override
            public boolean select(Viewer viewer, Object all, Object row) {
              return label((Activity) row)
                  .toLowerCase(Locale.ROOT)
                  .contains(search.getText().toLowerCase(Locale.ROOT));
            }
          });
      search.addModifyListener(event -> missions.refresh());
      missions.addSelectionChangedListener(event -> validate());
      setControl(content);
      session.ifPresentOrElse(
          project ->
              new LatestRequest(content)
                  .start(
                      LuaUi.quietly(
                              "Read the missions",
                              monitor -> workspace.of(project).scripts().activities())
                          .onDone(this::offer)),
          () -> setErrorMessage("Open a mod project first."));
    }

    private void offer(List<Activity> activities) {
      missions.setInput(activities);
      if (activities.isEmpty()) {
        setErrorMessage(
            "The project's game lists no missions. Sunrise writes that list, its SDK, when it first starts.");
      } else if (activities.size() == 1) {
        missions.setSelection(new StructuredSelection(activities));
      }
    }

    private void validate() {
      Optional<String> path =
          Optional.ofNullable(chosen()).map(activity -> ScriptPaths.controller(activity.stem()));
      boolean taken =
          path.filter(file -> session.orElseThrow().resource().getFile(file).exists()).isPresent();
      setErrorMessage(taken ? "The project has " + path.get() + " already." : null);
      setMessage(
          path.map(
                  file ->
                      "Writes "
                          + file
                          + ", which the game runs in place of the mission's own script.")
              .orElse(null));
      setPageComplete(path.isPresent() && !taken);
    }

    private static String label(Activity activity) {
      return activity.title().isBlank()
          ? activity.stem()
          : activity.title() + " (" + activity.stem() + ")";
    }
  }
}
