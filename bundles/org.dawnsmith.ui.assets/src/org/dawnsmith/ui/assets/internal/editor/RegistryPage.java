package org.dawnsmith.ui.assets.internal.editor;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.classes.RegistrySetting;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.PlatformUI;

/** Where the user's own copy of Studio's registry is. The command line shares the setting. */
@NonNullByDefault({})
public final class RegistryPage extends PreferencePage implements IWorkbenchPreferencePage {
  private final RegistrySetting setting = RegistrySetting.ofUser();
  private Text file;
  private Notice notice;

  @Override
  public void init(IWorkbench workbench) {
    noDefaultButton();
  }

  @Override
  protected Control createContents(Composite parent) {
    Composite page = Controls.grid(parent, 3);
    var about = Controls.paragraph(page);
    about.setText(
        "Studio's tag registry describes the fields of most of the game's classes. Dawnsmith does not come with it. If you have your own copy, name its JSON file here. Leave the line empty to use none.");
    GridDataFactory.fillDefaults()
        .span(3, 1)
        .grab(true, false)
        .hint(360, SWT.DEFAULT)
        .applyTo(about);
    Controls.label(page, "Registry file");
    file = Controls.field(page, "Registry file");
    Controls.button(page, "Browse...", this::browse);
    notice = new Notice(page);
    try {
      file.setText(setting.registry().map(Path::toString).orElse(""));
    } catch (Refusal unreadable) {
      notice.refuse(unreadable.getMessage());
    }
    return page;
  }

  @Override
  public boolean performOk() {
    if (file == null) {
      return true;
    }
    String typed = file.getText().strip().replaceAll("^\"|\"$", "");
    try {
      PlatformUI.getWorkbench().getProgressService().busyCursorWhile(monitor -> save(typed));
    } catch (InvocationTargetException failed) {
      if (!(failed.getCause() instanceof Refusal
          || failed.getCause() instanceof InvalidPathException)) {
        throw new IllegalStateException(failed.getCause());
      }
      notice.refuse(failed.getCause().getMessage());
      return false;
    } catch (InterruptedException cancelled) {
      return false;
    }
    notice.clear();
    Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
        .flatMap(window -> Stream.of(window.getActivePage().getEditorReferences()))
        .map(reference -> reference.getEditor(false))
        .filter(AssetEditor.class::isInstance)
        .forEach(editor -> ((AssetEditor) editor).load());
    return true;
  }

  private void save(String typed) {
    if (typed.isEmpty()) {
      setting.forget();
    } else {
      setting.choose(Path.of(typed));
    }
  }

  private void browse() {
    var dialog = new FileDialog(getShell(), SWT.OPEN);
    dialog.setFilterExtensions(new String[] {"*.json", "*"});
    if (dialog.open() instanceof String chosen) {
      file.setText(chosen);
    }
  }
}
