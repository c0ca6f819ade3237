package org.dawnsmith.ui.internal.setup;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.games.internal.GameStatus;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.ui.internal.workspace.ButtonTables;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;

/**
 * A table of installations, with what the selected one lacks and buttons to point at those files.
 */
final class GameTable {
  private final List<Path> games = new ArrayList<>();
  private final Map<Path, GameFiles> located = new HashMap<>();
  private final List<Button> needSelection = new ArrayList<>();
  private final Consumer<Optional<String>> showFault;
  private final TableViewer table;
  private final Composite buttons;
  private final Label details;

  /** Fills two rows of a grid with two columns. */
  GameTable(Composite body, Consumer<Optional<String>> showFault) {
    this.showFault = showFault;
    var pixels = new PixelConverter(body);
    int width = pixels.convertWidthInCharsToPixels(80);
    var holder = new Composite(body, SWT.NONE);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(width, pixels.convertHeightInCharsToPixels(6))
        .applyTo(holder);
    table = ButtonTables.create(holder);
    ButtonTables.column(table, "Folder", 6, Path::toString);
    ButtonTables.<Path>column(table, "Missing", 3, game -> status(game).summary());
    table.setInput(games);
    table.addSelectionChangedListener(event -> showSelection());
    buttons = new Composite(body, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(buttons);
    GridDataFactory.fillDefaults().applyTo(buttons);
    ButtonTables.button(
        buttons,
        "A&dd...",
        () -> FolderField.browse(body.getShell(), "The Game's Folder", "").ifPresent(this::choose));
    button(
        "&Key File...",
        game -> ask("Your Key File").ifPresent(file -> locate(filesOf(game).withKeyFile(file))));
    button(
        "Ood&le...",
        game ->
            ask("Your Oodle Library")
                .ifPresent(file -> locate(filesOf(game).withOodleLibrary(file))));
    details = new Label(body, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(width, pixels.convertHeightInCharsToPixels(7))
        .applyTo(details);
  }

  TableViewer viewer() {
    return table;
  }

  List<Path> games() {
    return List.copyOf(games);
  }

  Optional<Path> selected() {
    return Optional.ofNullable((Path) table.getStructuredSelection().getFirstElement());
  }

  /** Adds a button that acts on the selected game. */
  void button(String text, Consumer<Path> action) {
    needSelection.add(ButtonTables.button(buttons, text, () -> selected().ifPresent(action)));
  }

  /** Lists games, and selects the first unless one is selected. */
  void show(List<Path> more) {
    more.stream().distinct().filter(game -> !games.contains(game)).forEach(games::add);
    table.refresh();
    table.setSelection(
        new StructuredSelection(selected().or(() -> games.stream().findFirst()).stream().toList()));
  }

  /** Lists and selects a folder that the user chose, or says why it is no game. */
  void choose(Path folder) {
    Path game = GameFiles.in(folder).folder();
    Optional<String> fault = GameStatus.faultOf(game);
    showFault.accept(fault);
    if (fault.isEmpty()) {
      show(List.of(game));
      table.setSelection(new StructuredSelection(game), true);
    }
  }

  void remove(Path game) {
    games.remove(game);
    located.remove(game);
    show(List.of());
  }

  /** Saves where the user said that key files and Oodle libraries are. */
  void rememberFiles() {
    located.values().forEach(KnownGames.ofUser()::rememberFiles);
  }

  private void locate(GameFiles files) {
    located.put(files.folder(), files);
    show(List.of());
  }

  private GameFiles filesOf(Path game) {
    try {
      return located.getOrDefault(game, KnownGames.ofUser().filesOf(game));
    } catch (Refusal unreadable) {
      showFault.accept(Optional.ofNullable(unreadable.getMessage()));
      return GameFiles.in(game);
    }
  }

  private GameStatus status(Path game) {
    return GameStatus.of(filesOf(game));
  }

  private Optional<Path> ask(String title) {
    var dialog = new FileDialog(details.getShell(), SWT.OPEN);
    dialog.setText(title);
    return dialog.openDialog().map(Path::of);
  }

  private void showSelection() {
    needSelection.forEach(button -> button.setEnabled(selected().isPresent()));
    details.setText(
        LegacyActionTools.escapeMnemonics(
            selected().map(game -> String.join("\n", status(game).details())).orElse("")));
  }
}
