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
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * One of the lists among the mod details, as rows of text.
 *
 * @param noun names one row, as in "Add Setting"
 * @param write takes null for an empty list, which the manifest leaves out
 */
@NonNullByDefault({})
record ModList<T>(
    String title,
    String description,
    String noun,
    List<Column> columns,
    Function<ModDetails, List<T>> read,
    BiConsumer<ModDraft, List<T>> write,
    Function<T, List<String>> toCells,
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

  static final ModList<Setting> SETTINGS =
      new ModList<>(
          "Config Settings",
          "Values that players can change. Scripts read them, and the asset editor binds them to UI resources.",
          "Setting",
          List.of(
              Column.text("Key", ""),
              new Column("Type", TYPES.getFirst(), TYPES),
              Column.text("Default", "0"),
              Column.text("Label", "")),
          ModDetails::settings,
          (mod, rows) -> mod.config = rows,
          row ->
              List.of(
                  row.key(),
                  row.type().toString(),
                  row.defaultValue(),
                  Objects.toString(row.name(), "")),
          cells ->
              new Setting(
                  cells.get(0),
                  SettingType.values()[TYPES.indexOf(cells.get(1))],
                  cells.get(2),
                  ModDraft.optional(cells.get(3))));

  static final ModList<String> AUTHORS =
      new ModList<>(
          "Authors",
          "Who made the mod.",
          "Author",
          List.of(Column.text("Name", "")),
          ModDetails::authorNames,
          (mod, rows) -> mod.authors = rows,
          List::of,
          List::getFirst);

  static final ModList<Dependency> DEPENDENCIES =
      new ModList<>(
          "Dependencies",
          "Mods that must be loaded before this one.",
          "Dependency",
          List.of(
              Column.text("Mod id", ""),
              Column.text("Lowest version", "1.0.0"),
              Column.text("Highest version", "")),
          ModDetails::requiredMods,
          (mod, rows) -> mod.dependencies = rows,
          row -> List.of(row.id(), row.minVersion(), Objects.toString(row.maxVersion(), "")),
          cells -> new Dependency(cells.get(0), cells.get(1), ModDraft.optional(cells.get(2))));

  static final ModList<String> INCOMPATIBLE =
      new ModList<>(
          "Incompatible Mods",
          "Mods that cannot be loaded with this one.",
          "Incompatible Mod",
          List.of(Column.text("Mod id", "")),
          ModDetails::incompatibleMods,
          (mod, rows) -> mod.incompatible = rows,
          List::of,
          List::getFirst);

  ModFormEdit add(List<String> cells) {
    return edit("Add", rows -> rows.add(fromCells.apply(cells)));
  }

  ModFormEdit replace(T old, List<String> cells) {
    return edit(
        "Change", rows -> rows.replaceAll(row -> row.equals(old) ? fromCells.apply(cells) : row));
  }

  ModFormEdit remove(T old) {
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
