package org.dawnsmith.ui.internal.details;

import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Mod details that can be changed one value at a time. What is not touched keeps its stored form.
 */
@NonNullByDefault({})
final class ModDraft {
  String id;
  String version;
  String name;
  String description;
  List<String> authors;
  String src;
  List<ModDetails.Dependency> dependencies;
  List<String> incompatible;
  boolean cheat;
  List<ModDetails.Setting> config;

  private ModDraft(ModDetails mod) {
    id = mod.id();
    version = mod.version();
    name = mod.name();
    description = mod.description();
    authors = mod.authors();
    src = mod.src();
    dependencies = mod.dependencies();
    incompatible = mod.incompatible();
    cheat = mod.cheat();
    config = mod.config();
  }

  /** A project's details, or those that it would start with. */
  static ModDetails of(Manifest manifest) {
    return manifest.mod().orElseGet(() -> ModSettings.initial("", manifest.name()));
  }

  static ModDetails changed(ModDetails mod, Consumer<ModDraft> change) {
    var draft = new ModDraft(mod);
    change.accept(draft);
    return new ModDetails(
        draft.id,
        draft.version,
        draft.name,
        draft.description,
        draft.authors,
        draft.src,
        draft.dependencies,
        draft.incompatible,
        draft.cheat,
        draft.config);
  }

  /** An optional text is left out of the manifest when it is empty. */
  static String optional(String text) {
    return text.isEmpty() ? null : text;
  }
}
