package org.dawnsmith.ui.internal.build;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.build.BuildReport.Line;
import org.dawnsmith.ui.internal.workspace.ProblemOpener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Shows the last build, install or package of the project that has the focus. */
public final class BuildView {
  private static final BuildReport NONE =
      BuildReport.of(
          "Nothing has been built yet. Use Mod > Build, or Build and Install to try the mod in the game.");

  private final UserFocus focus;
  private final Builds builds;
  private final Label headline;
  private final Button button;
  private final TreeViewer tree;
  private BuildReport shown = NONE;

  @Inject
  public BuildView(Composite parent, UserFocus focus, Builds builds) {
    this.focus = focus;
    this.builds = builds;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    var header = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).applyTo(header);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(header);
    headline = new Label(header, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(0, SWT.DEFAULT)
        .applyTo(headline);
    button = new Button(header, SWT.PUSH);
    button.addListener(SWT.Selection, event -> pressed());
    tree = new TreeViewer(parent, SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(tree.getTree());
    tree.setContentProvider(new Lines());
    tree.setLabelProvider(
        LabelProvider.createTextImageProvider(
            line -> ((Line) line).text(), line -> Icons.image(((Line) line).icon())));
    tree.addDoubleClickListener(event -> open());
    focus.changed().listen(parent, ignored -> update());
    builds.changed().listen(parent, ignored -> update());
    update();
  }

  @Focus
  void takeFocus() {
    tree.getTree().setFocus();
  }

  private void update() {
    Optional<Job> job = focus.session().flatMap(builds::running);
    BuildReport next =
        job.map(running -> BuildReport.of(running.getName() + "..."))
            .or(() -> focus.session().flatMap(builds::report))
            .orElse(NONE);
    if (next != shown || tree.getInput() == null) {
      shown = next;
      headline.setText(LegacyActionTools.escapeMnemonics(next.headline()));
      button.setText(job.isPresent() ? "Cancel" : "Show Folder");
      button.setVisible(job.isPresent() || next.folder().isPresent());
      tree.setInput(next);
      tree.getTree().getParent().layout(true, true);
    }
  }

  private void pressed() {
    focus
        .session()
        .flatMap(builds::running)
        .ifPresentOrElse(Job::cancel, () -> shown.folder().ifPresent(BuildView::show));
  }

  private static void show(Path folder) {
    if (!Program.launch(folder.toString())) {
      Messages.refused("Show Folder", Refusal.in(folder, "no file manager could open it"));
    }
  }

  private void open() {
    if (tree.getStructuredSelection().getFirstElement() instanceof Line line) {
      tree.setExpandedState(line, !tree.getExpandedState(line));
      line.subject()
          .ifPresent(subject -> ProblemOpener.goTo(focus.session().orElseThrow(), subject));
    }
  }

  @NonNullByDefault({})
  private static final class Lines implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object report) {
      return ((BuildReport) report).lines().toArray();
    }

    @Override
    public Object[] getChildren(Object line) {
      return ((Line) line).children().toArray();
    }

    @Override
    public Object getParent(Object line) {
      return null;
    }

    @Override
    public boolean hasChildren(Object line) {
      return !((Line) line).children().isEmpty();
    }
  }
}
