package org.dawnsmith.ui.internal.plugins;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.dropins.internal.Plugin;
import org.dawnsmith.dropins.internal.PluginFolders;
import org.dawnsmith.dropins.internal.PluginJar;
import org.dawnsmith.ui.Ide;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;

/** Lists the plugins, installs and removes them, and offers the restart that this takes. */
@NonNullByDefault({})
public final class PluginsDialog extends TitleAreaDialog {
  private static final int RESTART = IDialogConstants.CLIENT_ID;
  private static final String SHOWN_FAILURES = "shownPluginFailures";

  private final Ide ide;
  private final Map<PluginJar, List<String>> mistakesOfNewJars = new ConcurrentHashMap<>();
  private TableViewer table;
  private Button remove;
  private Text details;
  private Notice problems;
  private Notice state;

  private PluginsDialog(Shell parent, Ide ide) {
    super(parent);
    this.ide = ide;
    setShellStyle(SWT.DIALOG_TRIM | SWT.RESIZE | SWT.APPLICATION_MODAL);
    setBlockOnOpen(false);
  }

  /** Help > Plugins. */
  public static final class Handler extends AbstractHandler {
    @Inject private Ide ide;

    @Override
    public Object execute(ExecutionEvent event) {
      show(ide);
      return null;
    }
  }

  /**
   * Opens the dialog if something has failed to load, unless the last start failed the same way.
   */
  public static void showNewFailures(Ide ide) {
    new BackgroundTask<>(
            "Check the Plugins", monitor -> String.join("\n", PluginList.read(Map.of()).failures()))
        .onDone(
            failures -> {
              IEclipsePreferences workspace = InstanceScope.INSTANCE.getNode(Ids.BUNDLE);
              if (!failures.isEmpty() && !failures.equals(workspace.get(SHOWN_FAILURES, ""))) {
                show(ide);
              }
              workspace.put(SHOWN_FAILURES, failures);
            })
        .start();
  }

  /** Copies a jar into the user's plugins. */
  public void install(Path jar) {
    change(
        "Install Plugin",
        () -> {
          PluginFolders.Installed installed = PluginFolders.standard().install(jar);
          mistakesOfNewJars.put(installed.jar(), installed.mistakes());
          return installed.jar().file();
        });
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Plugins");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    setTitle("Plugins");
    setMessage(
        "A plugin adds kinds of objects, rules or tools. It runs with all your rights, so install only one that you trust.");
    setTitleImage(Icons.image("banner"));
    var area = (Composite) super.createDialogArea(parent);
    var body = new Composite(area, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).margins(10, 10).applyTo(body);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
    createTable(body);
    var buttons = new Composite(body, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(buttons);
    GridDataFactory.fillDefaults().applyTo(buttons);
    ButtonTables.button(buttons, "&Install...", () -> askForJar().ifPresent(this::install));
    remove = ButtonTables.button(buttons, "Re&move", () -> selected().ifPresent(this::remove));
    details = new Text(body, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL | SWT.BORDER);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .span(2, 1)
        .hint(convertWidthInCharsToPixels(80), convertHeightInCharsToPixels(7))
        .applyTo(details);
    new NeededPlugins(ide).createControls(body);
    problems = new Notice(body);
    state = new Notice(body);
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, RESTART, "&Restart", false).setVisible(false);
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, true);
    showSelection();
    change("List Plugins", () -> null);
  }

  @Override
  protected void buttonPressed(int button) {
    close();
    if (button == RESTART) {
      PlatformUI.getWorkbench().restart();
    }
  }

  private static void show(Ide ide) {
    UserFocus.page()
        .ifPresent(page -> new PluginsDialog(page.getWorkbenchWindow().getShell(), ide).open());
  }

  private void createTable(Composite body) {
    var holder = new Composite(body, SWT.NONE);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(convertWidthInCharsToPixels(96), convertHeightInCharsToPixels(7))
        .applyTo(holder);
    table = ButtonTables.create(holder);
    ButtonTables.<PluginList.Item>column(table, "Name", 5, item -> item.plugin().jar().name());
    ButtonTables.<PluginList.Item>column(table, "Id", 6, item -> item.plugin().jar().id());
    ButtonTables.<PluginList.Item>column(
        table, "Version", 2, item -> item.plugin().jar().version());
    ButtonTables.column(table, "Status", 5, PluginList.Item::status);
    table.addSelectionChangedListener(event -> showSelection());
  }

  private Optional<Path> askForJar() {
    var dialog = new FileDialog(getShell(), SWT.OPEN);
    dialog.setText("Install Plugin");
    dialog.setFilterNames(new String[] {"Plugins (*.jar)"});
    dialog.setFilterExtensions(new String[] {"*.jar"});
    return dialog.openDialog().map(Path::of);
  }

  private void remove(PluginList.Item item) {
    Path file = item.plugin().jar().file();
    if (MessageDialog.open(
            MessageDialog.CONFIRM,
            getShell(),
            "Remove Plugin",
            LegacyActionTools.escapeMnemonics(
                "This deletes "
                    + file
                    + ". Projects that need it keep their edits, and are not built without it."),
            SWT.NONE,
            "&Remove",
            IDialogConstants.CANCEL_LABEL)
        == 0) {
      change(
          "Remove Plugin",
          () -> {
            SafeFiles.LOCAL.delete(file);
            return file;
          });
    }
  }

  /** Changes the folders in a job, and lists them again with the file that it answers selected. */
  private void change(String label, Supplier<Path> work) {
    Shell shell = getShell();
    new BackgroundTask<Runnable>(
            label,
            monitor -> {
              Path file = work.get();
              PluginList list = PluginList.read(mistakesOfNewJars);
              return () -> showList(list, file);
            })
        .onDone(
            outcome -> {
              if (!shell.isDisposed()) {
                outcome.run();
              }
            })
        .start();
  }

  private void showList(PluginList list, Path chosen) {
    table.setInput(list.items());
    Comparator<PluginList.Item> byInterest =
        Comparator.<PluginList.Item, Boolean>comparing(
                item -> !item.plugin().jar().file().equals(chosen))
            .thenComparing(item -> item.plugin().state() != Plugin.State.FAILED);
    table.setSelection(
        new StructuredSelection(list.items().stream().sorted(byInterest).limit(1).toList()), true);
    problems.refuse(String.join("\n", list.problems()));
    state.inform(
        list.needsRestart()
            ? "Dawnsmith must restart for this change. Your work and your editors stay, but the undo history of scripts does not."
            : "");
    getButton(RESTART).setVisible(list.needsRestart());
  }

  private Optional<PluginList.Item> selected() {
    return Optional.ofNullable((PluginList.Item) table.getStructuredSelection().getFirstElement());
  }

  private void showSelection() {
    remove.setEnabled(
        selected().filter(item -> item.plugin().state() != Plugin.State.REMOVED).isPresent());
    details.setText(
        selected()
            .map(PluginList.Item::details)
            .orElse(
                table.getTable().getItemCount() > 0
                    ? ""
                    : "No plugin is installed. Install one from its jar, or start your own with \"dawnsmith plugin new\"."));
  }
}
