package org.dawnsmith.ui.internal.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.dawnsmith.ui.internal.Icons;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;

/** The actions of a view, offered on its tool bar, in its context menu and by keys. */
public final class Tools {
  private final List<Tool> tools = new ArrayList<>();

  private static final class Tool extends Action {
    private final BooleanSupplier applies;
    private final Runnable work;

    Tool(String text, int style, String icon, BooleanSupplier applies, Runnable work) {
      super(text, style);
      this.applies = applies;
      this.work = work;
      setToolTipText(text);
      setImageDescriptor(Icons.descriptor(icon));
    }

    @Override
    public void run() {
      if (applies.getAsBoolean()) {
        work.run();
      }
    }
  }

  public IAction add(String text, String icon, BooleanSupplier applies, Runnable work) {
    tools.add(new Tool(text, IAction.AS_PUSH_BUTTON, icon, applies, work));
    return tools.getLast();
  }

  public IAction addToggle(String text, String icon, Runnable changed) {
    tools.add(new Tool(text, IAction.AS_CHECK_BOX, icon, () -> true, changed));
    return tools.getLast();
  }

  /** Runs the first enabled one of some actions when a key is pressed in a control. */
  public static void bind(Control control, int keyCode, IAction... actions) {
    control.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == keyCode && event.stateMask == 0) {
            Stream.of(actions).filter(IAction::isEnabled).findFirst().ifPresent(IAction::run);
          }
        });
  }

  /** Enables the actions that apply now. */
  public void update() {
    tools.forEach(tool -> tool.setEnabled(tool.applies.getAsBoolean()));
  }

  public void createToolBar(Composite parent) {
    createToolBar(parent, SWT.HORIZONTAL);
  }

  public ToolBar createToolBar(Composite parent, int orientation) {
    var manager = new ToolBarManager(SWT.FLAT | orientation);
    tools.forEach(manager::add);
    ToolBar bar = manager.createControl(parent);
    bar.addDisposeListener(event -> manager.dispose());
    return bar;
  }

  public void createMenu(Control control) {
    var manager = new MenuManager();
    tools.forEach(manager::add);
    manager.addMenuListener(shown -> update());
    control.setMenu(manager.createContextMenu(control));
    control.addDisposeListener(event -> manager.dispose());
  }
}
