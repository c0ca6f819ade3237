package org.dawnsmith.ui.map.internal.exchange;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.interchange.internal.Export;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;

/** The file of an export or an import: the command's parameter, or else the user's choice. */
final class FileChoice {
  private static final String[] EXTENSIONS = {".glb", ".csv"};

  private FileChoice() {}

  /**
   * @param suggested the name of a file to write; empty to choose one to read
   */
  static Optional<Path> of(
      ExecutionEvent event, ProjectSession session, Optional<String> suggested) {
    if (event.getParameter("file") instanceof String given) {
      return Optional.of(session.folder().resolve(given));
    }
    Path folder = Export.folderOf(session.folder());
    var dialog =
        new FileDialog(
            HandlerUtil.getActiveShell(event), suggested.isPresent() ? SWT.SAVE : SWT.OPEN);
    if (suggested.isEmpty()) {
      dialog.setText("Import Changes");
      dialog.setFilterPath((Files.isDirectory(folder) ? folder : session.folder()).toString());
      dialog.setFilterNames(new String[] {"Exported objects (*.glb, *.csv)", "All files"});
      dialog.setFilterExtensions(new String[] {"*.glb;*.csv", "*"});
      return Optional.ofNullable(dialog.open()).map(Path::of);
    }
    // The dialog cannot start in a folder that is not there. If it cannot be made, any other will
    // do.
    dialog.setFilterPath(
        (folder.toFile().mkdirs() || Files.isDirectory(folder) ? folder : session.folder())
            .toString());
    dialog.setText("Export");
    dialog.setFileName(suggested.get());
    dialog.setOverwrite(true);
    dialog.setFilterNames(new String[] {"For Blender (*.glb)", "For a spreadsheet (*.csv)"});
    dialog.setFilterExtensions(new String[] {"*.glb", "*.csv"});
    return Optional.ofNullable(dialog.open())
        .flatMap(
            name ->
                withExtension(
                    name, EXTENSIONS[Math.max(0, dialog.getFilterIndex())], dialog.getParent()));
  }

  /** The dialog has asked about replacing a file only under the name that was typed. */
  private static Optional<Path> withExtension(String name, String extension, Shell shell) {
    if (Stream.of(EXTENSIONS).anyMatch(name.toLowerCase(Locale.ROOT)::endsWith)) {
      return Optional.of(Path.of(name));
    }
    return Optional.of(Path.of(name + extension))
        .filter(
            file ->
                !Files.exists(file)
                    || MessageDialog.openQuestion(shell, "Export", file + " exists. Replace it?"));
  }
}
