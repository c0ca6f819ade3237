package org.dawnsmith.ui.assets.internal.own;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.NewTextures;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.workspace.ProjectHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;

/** Makes a texture of a picture. It stays open while the file is read, and when it is refused. */
@NonNullByDefault({})
public final class NewTextureDialog extends Dialog {
  private static final String TITLE = "New Texture";

  private final ProjectSession session;
  private final Optional<AssetGroup> replaced;
  private FileField file;
  private Text name;
  private Combo space;
  private Notice notice;
  private LatestRequest saving;

  /** The New Texture command. */
  public static final class Handler extends ProjectHandler {
    @Override
    protected void execute(ProjectSession session, ExecutionEvent event) {
      new NewTextureDialog(session, Optional.empty()).open();
    }
  }

  /** Opening it returns at once. */
  public NewTextureDialog(ProjectSession session, Optional<AssetGroup> replaced) {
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
    getShell().setText(replaced.isPresent() ? "Import Texture Again" : TITLE);
    var area = (Composite) super.createDialogArea(parent);
    GridDataFactory.fillDefaults().grab(true, true).hint(520, 200).applyTo(area);
    Composite grid = Controls.grid(area, 3);
    file =
        new FileField(
            grid, "Picture", "A PNG, JPEG or DDS file", List.of("png", "jpg", "jpeg", "dds"));
    Controls.label(grid, "Name");
    name = Controls.field(grid, "Name");
    Controls.label(grid, "");
    Controls.label(grid, "Holds");
    space = Controls.choice(grid, "Holds");
    space.setItems(
        "What the file says, or else colours", "Colours (sRGB)", "Data, such as normals (linear)");
    space.select(0);
    notice = new Notice(area);
    saving = new LatestRequest(area);
    file.suggestNameIn(name);
    file.setFocus();
    name.addModifyListener(event -> warnOfReplacing());
    replaced.ifPresent(
        group -> {
          name.setText(group.name());
          name.setEnabled(false);
          keepSpaceOf(group.tag());
        });
    return area;
  }

  @Override
  protected void okPressed() {
    try {
      Path path = file.require();
      String typed = name.getText().strip();
      var notes = new CopyOnWriteArrayList<String>();
      Operation operation =
          NewTextures.fromFile(
              path, typed, NewTextures.Space.values()[space.getSelectionIndex()], notes::add);
      notice.inform("Reading " + path.getFileName() + "\u2026");
      getButton(IDialogConstants.OK_ID).setEnabled(false);
      saving.start(
          session
              .change(operation)
              .onDone(
                  changed -> {
                    close();
                    OwnAssetActions.open(session, typed);
                    Messages.status(String.join(" ", notes));
                  })
              .onRefused(this::refuse));
    } catch (Refusal refusal) {
      refuse(refusal);
    }
  }

  /** A normal map that is imported again must not turn into colours. */
  private void keepSpaceOf(Tag texture) {
    new LatestRequest(space)
        .start(
            session
                .read(
                    "Read texture",
                    (state, monitor) -> Texture.read(state.baseline().catalog(), texture).isSrgb())
                .onDone(
                    isSrgb ->
                        space.select(
                            (isSrgb ? NewTextures.Space.SRGB : NewTextures.Space.LINEAR).ordinal()))
                .onRefused(damagedAndAboutToBeReplaced -> {}));
  }

  private void warnOfReplacing() {
    notice.inform(
        session.shownManifest().assetGroups().stream()
            .filter(
                group ->
                    group.kind() == AssetGroup.Kind.TEXTURE
                        && group.name().equals(name.getText().strip()))
            .findFirst()
            .map(group -> "This replaces the " + group.label() + " wherever it is used.")
            .orElse(""));
  }

  private void refuse(Refusal refusal) {
    notice.refuse(refusal.getMessage());
    getButton(IDialogConstants.OK_ID).setEnabled(true);
  }
}
