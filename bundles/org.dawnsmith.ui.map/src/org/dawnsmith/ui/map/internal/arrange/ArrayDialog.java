package org.dawnsmith.ui.map.internal.arrange;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.gizmo.Silhouette;
import org.dawnsmith.ui.map.internal.inspector.Arithmetic;
import org.dawnsmith.ui.map.internal.inspector.NumberDrag;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TabFolder;
import org.eclipse.swt.widgets.TabItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;

/**
 * Asks for an array of what was selected, and shows it in the map, which can be turned meanwhile.
 */
@NonNullByDefault({})
final class ArrayDialog extends Dialog {
  private static final int WIDTH = 380;
  private static final int USUAL_COUNT = 8;

  private final MapDocument map;
  private final Members members;
  private final Silhouette original;
  private final Map<String, Text> fields = new HashMap<>();
  private TabFolder tabs;
  private Button turns;
  private Notice notice;

  ArrayDialog(MapDocument map) {
    super(PlatformUI.getWorkbench().getModalDialogShellProvider().getShell());
    this.map = map;
    members = map.selected();
    original = Silhouette.of(map.content().orElseThrow().scene(), map.selection().objects());
    setShellStyle(SWT.DIALOG_TRIM | SWT.MODELESS);
    setBlockOnOpen(false);
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Array");
    shell.addDisposeListener(event -> preview(List.of()));
    // Its ghosts are shapes of one scene, at the places where the objects were.
    map.events()
        .listen(
            shell,
            event -> {
              if (event == MapDocument.Event.CONTENT || event == MapDocument.Event.EDITED) {
                BackgroundTask.onUi(this::close);
              }
            });
    MapEditor.viewportOf(map).ifPresent(view -> view.canvas().addDisposeListener(event -> close()));
  }

  /** The notice wraps, so the height depends on the width. There is room for a second line. */
  @Override
  protected Point getInitialSize() {
    Point size = getShell().computeSize(WIDTH, SWT.DEFAULT, true);
    return new Point(size.x, size.y + convertHeightInCharsToPixels(1));
  }

  /** In a corner, since the middle is where the array shows. */
  @Override
  protected Point getInitialLocation(Point size) {
    Rectangle window = getParentShell().getBounds();
    return new Point(window.x + window.width - size.x, window.y + window.height - size.y);
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    var area = (Composite) super.createDialogArea(parent);
    Vec3 size = original.bounds().isEmpty() ? Vec3.ZERO : original.bounds().size();
    float width = roundedUp(size.x());
    tabs = new TabFolder(area, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(tabs);
    Composite line = page("Line");
    field(line, "Count", USUAL_COUNT);
    field(line, "Step X (m)", width);
    field(line, "Step Y (m)", 0);
    field(line, "Step Z (m)", 0);
    Composite grid = page("Grid");
    field(grid, "Count in X", 3);
    field(grid, "Count in Y", 3);
    field(grid, "Spacing X (m)", width);
    field(grid, "Spacing Y (m)", roundedUp(size.y()));
    Composite circle = page("Circle");
    field(circle, "Count around", USUAL_COUNT);
    field(circle, "To the centre X (m)", 0);
    field(circle, "To the centre Y (m)", 2 * width);
    field(circle, "Arc (degrees)", 360);
    turns = new Button(circle, SWT.CHECK);
    turns.setText("Turn the copies");
    turns.setSelection(true);
    turns.addListener(SWT.Selection, event -> update());
    notice = new Notice(area);
    tabs.addListener(SWT.Selection, event -> update());
    fields.values().forEach(field -> field.addModifyListener(event -> update()));
    return area;
  }

  @Override
  protected Control createContents(Composite parent) {
    Control contents = super.createContents(parent);
    update();
    fields.get("Count").setFocus();
    fields.get("Count").selectAll();
    return contents;
  }

  @Override
  protected void okPressed() {
    var step = new RepeatableStep.Arraying(pattern());
    super.okPressed();
    map.afterEdits(() -> Arranging.perform(map, step, members, () -> {}));
  }

  private void update() {
    boolean isValid = false;
    try {
      ArrayPattern pattern = pattern();
      long copies = new RepeatableStep.Arraying(pattern).copiesOf(members.objects().size());
      notice.inform(
          "Adds " + Numbers.count((int) copies, "object") + ". Counts include the original.");
      preview(original.moved(pattern.motions(original.middle())));
      isValid = true;
    } catch (Refusal refusal) {
      notice.refuse(refusal.getMessage());
      preview(List.of());
    }
    getButton(IDialogConstants.OK_ID).setEnabled(isValid);
  }

  private void preview(List<Sketch.Ghost> ghosts) {
    MapEditor.viewportOf(map).ifPresent(view -> view.setGhosts(ghosts));
  }

  private ArrayPattern pattern() {
    return switch (tabs.getSelectionIndex()) {
      case 1 ->
          new ArrayPattern.InGrid(
              count("Count in X"),
              count("Count in Y"),
              number("Spacing X (m)"),
              number("Spacing Y (m)"));
      case 2 ->
          new ArrayPattern.InCircle(
              count("Count around"),
              new Vec3(number("To the centre X (m)"), number("To the centre Y (m)"), 0),
              number("Arc (degrees)"),
              turns.getSelection());
      default ->
          new ArrayPattern.InLine(
              count("Count"),
              new Vec3(number("Step X (m)"), number("Step Y (m)"), number("Step Z (m)")));
    };
  }

  private float number(String name) {
    try {
      return Arithmetic.evaluate(fields.get(name).getText());
    } catch (Refusal refusal) {
      throw new Refusal(name + ": " + refusal.getMessage());
    }
  }

  private int count(String name) {
    float number = number(name);
    if (number < 1 || number != Math.rint(number)) {
      throw new Refusal(name + " must be a whole number, from 1");
    }
    return (int) number;
  }

  private Composite page(String title) {
    var page = new Composite(tabs, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).applyTo(page);
    var tab = new TabItem(tabs, SWT.NONE);
    tab.setText(title);
    tab.setControl(page);
    return page;
  }

  private void field(Composite page, String name, float value) {
    Label label = Controls.label(page, name);
    Text field = Controls.field(page, name);
    field.setText(Numbers.rounded(value, 2));
    new NumberDrag(
        label,
        field,
        name.endsWith("(m)") ? NumberDrag.METRES : NumberDrag.WHOLE,
        NumberDrag.Listener.NONE);
    fields.put(name, field);
  }

  /** A spacing at which the copies do not overlap. */
  private static float roundedUp(float metres) {
    return (float) Math.max(0.1, Math.ceil(metres * 10 - 0.01) / 10);
  }
}
