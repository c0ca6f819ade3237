package org.dawnsmith.live.ui.internal.edit;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.live.socket.internal.LinkSettings;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Edits a project's launch configuration, and its settings for the socket link. */
@NonNullByDefault({})
final class RunSettingsDialog extends TitleAreaDialog {
  private static final String TITLE = "Run Settings";
  private static final int FIELD_CHARACTERS = 60;

  private final ProjectSession session;
  private final LiveEdit edit;
  private final Saved saved;
  private Text program;
  private Text arguments;
  private Text port;
  private Text sources;
  private Button restarts;

  private record Saved(String program, String arguments, LinkSettings link) {}

  private RunSettingsDialog(ProjectSession session, LiveEdit edit, Saved saved) {
    super(UserFocus.page().orElseThrow().getWorkbenchWindow().getShell());
    this.session = session;
    this.edit = edit;
    this.saved = saved;
    setHelpAvailable(false);
  }

  static void show(ProjectSession session, LiveEdit edit) {
    new BackgroundTask<>(TITLE, monitor -> read(session))
        .onDone(
            saved -> {
              var dialog = new RunSettingsDialog(session, edit, saved);
              dialog.setBlockOnOpen(false);
              dialog.open();
            })
        .start();
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText(TITLE);
    setTitle("Run " + session.resource().getName());
    setMessage(
        "Run builds and installs the mod, starts this game in the game's folder, and attaches to it.");
    var area = (Composite) super.createDialogArea(parent);
    var form = new Composite(area, SWT.NONE);
    form.setLayout(new GridLayout(2, false));
    form.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    program = field(form, "&Program:", saved.program, "The simulated game");
    arguments =
        field(
            form, "&Arguments:", saved.arguments, "For the simulated game: --map TAG, --headless");
    port = field(form, "Live edit p&ort:", Integer.toString(saved.link.port()), "On 127.0.0.1");
    sources =
        field(
            form,
            "&Embed the runtime in:",
            saved.link.sources().map(Path::toString).orElse(""),
            "A Java game's source folder");
    restarts = new Button(form, SWT.CHECK);
    restarts.setText("&Restart the game when it cannot apply a value");
    restarts.setSelection(saved.link.restartsOnRefusal());
    restarts.setLayoutData(new GridData(SWT.FILL, SWT.CENTER, true, false, 2, 1));
    return area;
  }

  @Override
  protected void okPressed() {
    String number = port.getText().strip();
    Optional<File> folder =
        Optional.of(sources.getText().strip()).filter(text -> !text.isEmpty()).map(File::new);
    if (!number.matches("[0-9]{1,5}") || !LinkSettings.isPort(Integer.parseInt(number))) {
      setErrorMessage("The port must be a number from 1 to " + LinkSettings.LAST_PORT + ".");
    } else if (folder.filter(given -> !given.isAbsolute() || !given.isDirectory()).isPresent()) {
      setErrorMessage("Give the full path of a source folder that exists, or none.");
    } else {
      save(
          session,
          new Saved(
              program.getText().strip(),
              arguments.getText(),
              new LinkSettings(
                  Integer.parseInt(number), folder.map(File::toPath), restarts.getSelection())),
          saved);
      super.okPressed();
    }
  }

  private Text field(Composite form, String label, String value, String hint) {
    new Label(form, SWT.NONE).setText(label);
    var text = new Text(form, SWT.BORDER);
    text.setText(value);
    text.setMessage(hint);
    var place = new GridData(SWT.FILL, SWT.CENTER, true, false);
    place.widthHint = convertWidthInCharsToPixels(FIELD_CHARACTERS);
    text.setLayoutData(place);
    return text;
  }

  private static Saved read(ProjectSession session) {
    try {
      var configuration = GameRuns.configuration(session);
      return new Saved(
          configuration.getAttribute(GameLaunch.PROGRAM, ""),
          configuration.getAttribute(GameLaunch.ARGUMENTS, ""),
          LinkSettings.of(session.folder()));
    } catch (CoreException e) {
      throw GameRuns.refusal(e);
    }
  }

  private void save(ProjectSession session, Saved next, Saved before) {
    new BackgroundTask<>(TITLE, monitor -> write(session, next))
        .onDone(
            link -> {
              if (!link.equals(before.link)) {
                LiveEdit.rewriteRuntime(session);
                edit.reopen();
              }
            })
        .start();
  }

  private static LinkSettings write(ProjectSession session, Saved next) {
    try {
      ILaunchConfigurationWorkingCopy configuration =
          GameRuns.configuration(session).getWorkingCopy();
      configuration.setAttribute(GameLaunch.PROGRAM, next.program);
      configuration.setAttribute(GameLaunch.ARGUMENTS, next.arguments);
      configuration.doSave();
    } catch (CoreException e) {
      throw GameRuns.refusal(e);
    }
    return next.link.save(session.folder());
  }
}
