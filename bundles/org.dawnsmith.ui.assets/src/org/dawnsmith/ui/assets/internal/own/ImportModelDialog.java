package org.dawnsmith.ui.assets.internal.own;

import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.authoring.internal.models.ModelImport;
import org.dawnsmith.authoring.internal.models.ModelRequest;
import org.dawnsmith.browsing.internal.pictures.Exhibit;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.CollisionChoices;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.ui.assets.internal.gallery.ModelView;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.ImportChoices;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;

/**
 * Imports a model. Each change of a field has a job convert a copy, which is shown as the game's
 * own meshes are. Only Import saves it.
 */
@NonNullByDefault({})
public final class ImportModelDialog extends Dialog {
  private static final String TITLE = "Import Model";

  private final ProjectSession session;
  private final Optional<AssetGroup> replaced;
  private ModelForm form;
  private Notice notice;
  private ModelView view;
  private Label facts;
  private Text remarks;
  private LatestRequest work;
  private Optional<Prepared> prepared = Optional.empty();

  private record Prepared(ModelImport model, Exhibit exhibit) {
    static Prepared of(ProjectState state, ModelRequest request, IProgressMonitor monitor) {
      SubMonitor progress = SubMonitor.convert(monitor, 4);
      ModelImport model = ModelImport.prepare(state, request, progress.split(3));
      // Whether placed collision can follow an update is asked at the save.
      ProjectState after =
          state.tryOut(CollisionChoices.stayingWhereStuck(model.operation()), progress.split(1));
      Catalog catalog = after.baseline().catalog();
      return new Prepared(
          model, Exhibit.read(catalog, catalog.entry(model.meshIn(after)), ModelView.TEXTURE_SIDE));
    }
  }

  /** The Import Model command. Given a file, it offers to update the model of that name. */
  public static final class Handler extends ProjectHandler {
    @Override
    protected void execute(ProjectSession session, ExecutionEvent event) {
      Optional<Path> file = Optional.ofNullable(event.getParameter("file")).map(Path::of);
      Optional<AssetGroup> model =
          file.flatMap(
              path -> AssetGroups.find(session.shownManifest(), AssetGroups.nameFor(path)));
      var dialog = new ImportModelDialog(session, model);
      dialog.open();
      file.ifPresent(dialog.form::setFile);
    }
  }

  /** Opening it returns at once. */
  public ImportModelDialog(ProjectSession session, Optional<AssetGroup> replaced) {
    super(PlatformUI.getWorkbench().getModalDialogShellProvider());
    this.session = session;
    this.replaced = replaced;
    setBlockOnOpen(false);
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText(TITLE);
    var area = (Composite) super.createDialogArea(parent);
    Composite halves = Controls.grid(area, 2);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(12, 0).applyTo(halves);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
    Composite left = Controls.grid(halves, 1);
    GridDataFactory.fillDefaults().hint(420, 470).applyTo(left);
    form = new ModelForm(left);
    notice = new Notice(left);
    remarks = new Text(left, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
    remarks.setToolTipText("What is not converted, and warnings");
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 40).applyTo(remarks);
    Composite right = Controls.grid(halves, 1);
    GridDataFactory.fillDefaults().grab(true, true).hint(460, SWT.DEFAULT).applyTo(right);
    view = new ModelView(right);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(view);
    facts = Controls.paragraph(right);
    work = new LatestRequest(area);
    replaced.ifPresent(group -> form.recall(group, ImportChoices.of(session, group)));
    form.onChange(this::prepare);
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.OK_ID, "&Import", true);
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
    prepare();
  }

  @Override
  protected void okPressed() {
    prepared.ifPresent(
        ready -> {
          getButton(IDialogConstants.OK_ID).setEnabled(false);
          form.setEnabled(false);
          notice.inform("Saving\u2026");
          work.start(
              session
                  .change(ready.model.operation())
                  .onDone(changed -> saved(ready.model))
                  .onRefused(refusal -> notice.refuse(refusal.getMessage()))
                  .onEnd(
                      () -> {
                        form.setEnabled(true);
                        getButton(IDialogConstants.OK_ID).setEnabled(true);
                      }));
        });
  }

  private void saved(ModelImport model) {
    AssetGroups.find(session.shownManifest(), model.name())
        .ifPresent(group -> form.remember(ImportChoices.renew(session, group)));
    close();
    if (!model.isUpdate()) {
      Navigation.showView(Ids.ASSETS_VIEW);
    }
    Messages.status(
        model.isUpdate()
            ? "Updated " + model.name()
            : "Imported " + model.name() + ". Drag it from Assets onto a map.");
  }

  private void prepare() {
    work.abandon();
    prepared = Optional.empty();
    getButton(IDialogConstants.OK_ID).setEnabled(false);
    try {
      form.request()
          .ifPresentOrElse(
              request -> {
                notice.inform("Converting " + request.file().getFileName() + "\u2026");
                // In turn, so that typing never has two large conversions in memory.
                work.start(
                    session
                        .inTurn(
                            TITLE,
                            monitor -> Prepared.of(session.opened().state(), request, monitor))
                        .onDone(this::show)
                        .onRefused(this::refuse));
              },
              () -> {
                showNothing();
                notice.inform("Choose a file, or drop one on its field.");
              });
    } catch (Refusal refusal) {
      refuse(refusal);
    }
  }

  private void show(Prepared ready) {
    prepared = Optional.of(ready);
    ModelImport model = ready.model;
    view.show(Optional.of(ready.exhibit), true);
    facts.setText(
        ready.exhibit.describe()
            + ", "
            + Numbers.count(model.counts().materials(), "material")
            + ", "
            + Numbers.count(model.counts().textures(), "texture"));
    facts.requestLayout();
    remarks.setText(String.join(Text.DELIMITER + Text.DELIMITER, model.remarks()));
    remarks.setVisible(!remarks.getText().isEmpty());
    notice.inform(model.isUpdate() ? aboutUpdating(model.name()) : "");
    getButton(IDialogConstants.OK_ID).setText(model.isUpdate() ? "&Update" : "&Import");
    getButton(IDialogConstants.OK_ID).setEnabled(true);
    getShell().setDefaultButton(getButton(IDialogConstants.OK_ID));
  }

  private void refuse(Refusal refusal) {
    showNothing();
    notice.refuse(refusal.getMessage());
  }

  private void showNothing() {
    view.show(Optional.empty(), true);
    facts.setText("");
    remarks.setVisible(false);
  }

  private String aboutUpdating(String name) {
    boolean isRecalled =
        replaced.map(group -> ImportChoices.of(session, group).get(ImportChoices.FILE)).isPresent();
    return "This updates "
        + name
        + " wherever it is placed."
        + (isRecalled
            ? ""
            : " Its collision and levels of detail become those chosen here, whatever it had.");
  }
}
