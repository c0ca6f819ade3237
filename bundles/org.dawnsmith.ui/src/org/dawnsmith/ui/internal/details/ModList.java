package org.dawnsmith.ui.internal.details;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ModDetails.Dependency;
import org.dawnsmith.model.ModDetails.Setting;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.emf.DependencyNode;
import org.dawnsmith.model.emf.ModNode;
import org.dawnsmith.model.emf.SettingNode;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * One of the lists among the mod details, as rows of text.
 *
 * @param <N> a row as the EMF model shows it
 * @param <T> a row as an operation stores it
 * @param noun names one row, as in "Add Setting"
 * @param write takes null for an empty list, which the manifest leaves out
 */
@NonNullByDefault({})
record ModList<N, T>(
    String title,
    String description,
    String noun,
    List<Column> columns,
    Function<ModNode, List<N>> shown,
    Function<N, List<String>> toCells,
    Function<N, T> stored,
    Function<ModDetails, List<T>> read,
    BiConsumer<ModDraft, List<T>> write,
    Function<List<String>, T> fromCells) {

  /**
   * @param choices empty for free text
   */
  record Column(String title, String initial, List<String> choices) {
    static Column text(String title, String initial) {
      return new Column(title, initial, List.of());
    }
  }

  private static final List<String> TYPES =
      Stream.of(SettingType.values()).map(SettingType::toString).toList();

  static final ModList<SettingNode, Setting> SETTINGS =
      new ModList<>(
          "Config Settings",
          "Values that players can change. Scripts read them, and the asset editor binds them to UI resources.",
          "Setting",
          List.of(
              Column.text("Key", ""),
              new Column("Type", TYPES.getFirst(), TYPES),
              Column.text("Default", "0"),
              Column.text("Label", "")),
          ModNode::getSettings,
          row ->
              List.of(
                  row.getKey(),
                  row.getType().toString(),
                  row.getDefaultValue(),
                  Objects.toString(row.getName(), "")),
          row -> new Setting(row.getKey(), row.getType(), row.getDefaultValue(), row.getName()),
          ModDetails::settings,
          (mod, rows) -> mod.config = rows,
          cells ->
              new Setting(
                  cells.get(0),
                  SettingType.values()[TYPES.indexOf(cells.get(1))],
                  cells.get(2),
                  ModDraft.optional(cells.get(3))));

  static final ModList<String, String> AUTHORS =
      new ModList<>(
          "Authors",
          "Who made the mod.",
          "Author",
          List.of(Column.text("Name", "")),
          ModNode::getAuthors,
          List::of,
          row -> row,
          ModDetails::authorNames,
          (mod, rows) -> mod.authors = rows,
          List::getFirst);

  static final ModList<DependencyNode, Dependency> DEPENDENCIES =
      new ModList<>(
          "Dependencies",
          "Mods that must be loaded before this one.",
          "Dependency",
          List.of(
              Column.text("Mod id", ""),
              Column.text("Lowest version", "1.0.0"),
              Column.text("Highest version", "")),
          ModNode::getDependencies,
          row ->
              List.of(row.getId(), row.getMinVersion(), Objects.toString(row.getMaxVersion(), "")),
          row -> new Dependency(row.getId(), row.getMinVersion(), row.getMaxVersion()),
          ModDetails::requiredMods,
          (mod, rows) -> mod.dependencies = rows,
          cells -> new Dependency(cells.get(0), cells.get(1), ModDraft.optional(cells.get(2))));

  static final ModList<String, String> INCOMPATIBLE =
      new ModList<>(
          "Incompatible Mods",
          "Mods that cannot be loaded with this one.",
          "Incompatible Mod",
          List.of(Column.text("Mod id", "")),
          ModNode::getIncompatible,
          List::of,
          row -> row,
          ModDetails::incompatibleMods,
          (mod, rows) -> mod.incompatible = rows,
          List::getFirst);

  ModFormEdit add(List<String> cells) {
    return edit("Add", rows -> rows.add(fromCells.apply(cells)));
  }

  ModFormEdit replace(N shownRow, List<String> cells) {
    T old = stored.apply(shownRow);
    return edit(
        "Change", rows -> rows.replaceAll(row -> row.equals(old) ? fromCells.apply(cells) : row));
  }

  ModFormEdit remove(N shownRow) {
    T old = stored.apply(shownRow);
    return edit("Remove", rows -> rows.remove(old));
  }

  private ModFormEdit edit(String verb, Consumer<List<T>> change) {
    return new ModFormEdit(
        verb + " " + noun,
        manifest -> {
          ModDetails mod = ModDraft.of(manifest);
          var rows = new ArrayList<>(read.apply(mod));
          change.accept(rows);
          return manifest.withMod(
              ModDraft.changed(mod, draft -> write.accept(draft, rows.isEmpty() ? null : rows)));
        });
  }
}
