package org.dawnsmith.ui.assets.internal.browser;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;

/**
 * Imports files as assets. It stays open while they are read, so that Cancel stops the import, and
 * when they are refused.
 */
public final class AddAssetsDialog extends Dialog {
  private static final int WIDTH = 460;

  private final ProjectSession session;
  private final Optional<Tag> base;
  private Runnable start = () -> {};

  private AddAssetsDialog(ProjectSession session, Optional<Tag> base) {
    super(PlatformUI.getWorkbench().getModalDialogShellProvider());
    this.session = session;
    this.base = base;
    setBlockOnOpen(false);
  }

  /** The Add Assets command. */
  public static final class Handler extends ProjectHandler {
    @Override
    @NonNullByDefault({})
    protected void execute(ProjectSession session, ExecutionEvent event) {
      AddAssetsDialog.open(session);
    }
  }

  public static void open(ProjectSession session) {
    new AddAssetsDialog(session, Optional.empty()).open();
  }

  /** Opens it for files that are new versions of an installed tag. */
  public static void derive(ProjectSession session, Tag base) {
    new AddAssetsDialog(session, Optional.of(base)).open();
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    getShell().setText("Add Assets");
    var area = (Composite) super.createDialogArea(parent);
    ((GridData) area.getLayoutData()).widthHint = WIDTH;
    var form = new AssetForm(area, base);
    var notice = new Notice(area);
    var reading = new LatestRequest(area);
    start =
        () -> {
          try {
            List<AssetRequest> requests = form.requests();
            getButton(IDialogConstants.OK_ID).setEnabled(false);
            notice.inform("Reading " + Numbers.count(requests.size(), "file") + "\u2026");
            reading.start(
                session
                    .inTurn("Add Assets", monitor -> add(requests, monitor))
                    .onDone(added -> close())
                    .onRefused(refusal -> refuse(notice, refusal)));
          } catch (Refusal refusal) {
            refuse(notice, refusal);
          }
        };
    return area;
  }

  @Override
  protected void okPressed() {
    start.run();
  }

  private boolean add(List<AssetRequest> requests, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 2);
    Project project = session.opened();
    return project.perform(
        AssetImport.prepare(project.state(), requests, progress.split(1)).operation(),
        progress.split(1));
  }

  private void refuse(Notice notice, Refusal refusal) {
    notice.refuse(refusal.getMessage());
    getButton(IDialogConstants.OK_ID).setEnabled(true);
    int width = getShell().getSize().x;
    getShell()
        .setSize(
            width,
            Math.max(getShell().getSize().y, getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT).y));
  }
}
