package org.dawnsmith.debug.ui.internal.trace;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.debug.internal.wire.ToIde.EventForm;
import org.dawnsmith.debug.ui.internal.WatchedMission;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for an event and its fields, and stays open until the game has accepted them. */
@NonNullByDefault({})
final class InjectDialog extends Dialog {
  private static final int WIDTH_IN_CHARACTERS = 64;
  private static final String LIKELIEST = "player_trigger";

  private final WatchedMission mission;
  private final List<EventForm> forms;
  private final Map<String, Supplier<String>> typed = new LinkedHashMap<>();
  private Composite grid;
  private Combo event;
  private Notice notice;
  private boolean isAsking;

  InjectDialog(Shell parent, WatchedMission mission) {
    super(parent);
    this.mission = mission;
    forms = mission.injectable();
    setBlockOnOpen(false);
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Inject an Event");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    var area = (Composite) super.createDialogArea(parent);
    Controls.setText(
        Controls.paragraph(area),
        "The script hears the event, but the world does not change. An empty field gets the value that it shows.");
    grid = Controls.grid(area, 2);
    Controls.label(grid, "event");
    event = Controls.choice(grid, "Event");
    event.setItems(forms.stream().map(EventForm::name).toArray(String[]::new));
    event.select(Math.max(0, event.indexOf(LIKELIEST)));
    event.addListener(
        SWT.Selection,
        chosen -> {
          showFields();
          tell("");
        });
    notice = new Notice(area);
    showFields();
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.OK_ID, "&Inject", true);
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
  }

  @Override
  protected Point getInitialSize() {
    return getShell().computeSize(convertWidthInCharsToPixels(WIDTH_IN_CHARACTERS), SWT.DEFAULT);
  }

  @Override
  protected void okPressed() {
    if (isAsking) {
      return; // A disabled button would hand Enter to Cancel.
    }
    var fields = new HashMap<String, String>();
    typed.forEach((name, text) -> fields.put(name, text.get()));
    fields.values().removeIf(String::isBlank);
    isAsking = true;
    mission
        .inject(event.getText(), fields)
        .thenAccept(
            refusal -> BackgroundTask.onUi(() -> refusal.ifPresentOrElse(this::tell, this::close)));
  }

  private void showFields() {
    EventForm form = forms.get(event.getSelectionIndex());
    Stream.of(grid.getChildren()).skip(2).forEach(Control::dispose);
    typed.clear();
    if (!form.slots().isEmpty()) {
      Controls.label(grid, "slot");
      Combo slot = Controls.choice(grid, "slot");
      slot.setItems(form.slots().toArray(String[]::new));
      slot.select(0);
      typed.put("slot", slot::getText);
    }
    form.fields()
        .forEach(
            (name, kind) -> {
              Controls.label(grid, name);
              Text field = Controls.field(grid, name);
              field.setMessage(kind);
              typed.put(name, field::getText);
            });
  }

  private void tell(String refusal) {
    if (!notice.isDisposed()) {
      notice.refuse(refusal);
      isAsking = false;
      getShell().layout(true, true);
      getShell().setSize(getInitialSize());
    }
  }
}
