package org.dawnsmith.model;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.internal.ModLimits;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a mod says about itself. An absent list and an empty one mean the same, but are stored
 * differently, so both are kept; {@link #settings} and its like hide the difference.
 */
public record ModDetails(
    String id,
    String version,
    String name,
    @Nullable String description,
    @Nullable List<String> authors,
    @Nullable String src,
    @Nullable List<Dependency> dependencies,
    @Nullable List<String> incompatible,
    boolean cheat,
    @Nullable List<Setting> config) {

  /** A mod that must be loaded first, in a range of versions with both ends included. */
  public record Dependency(String id, String minVersion, @Nullable String maxVersion) {}

  /** A value that players can change. Its default is kept as the author wrote it. */
  public record Setting(String key, SettingType type, String defaultValue, @Nullable String name) {}

  public ModDetails {
    authors = authors == null ? null : List.copyOf(authors);
    dependencies = dependencies == null ? null : List.copyOf(dependencies);
    incompatible = incompatible == null ? null : List.copyOf(incompatible);
    config = config == null ? null : List.copyOf(config);
  }

  /** Details with only what every mod needs. */
  public static ModDetails of(String id, String version, String name) {
    return new ModDetails(id, version, name, null, null, null, null, null, false, null);
  }

  /** The authors; none if the list is absent. */
  public List<String> authorNames() {
    return Objects.requireNonNullElse(authors, List.of());
  }

  /** The dependencies; none if the list is absent. */
  public List<Dependency> requiredMods() {
    return Objects.requireNonNullElse(dependencies, List.of());
  }

  /** The ids of the mods that it cannot load with; none if the list is absent. */
  public List<String> incompatibleMods() {
    return Objects.requireNonNullElse(incompatible, List.of());
  }

  /** What players can change; nothing if the list is absent. */
  public List<Setting> settings() {
    return Objects.requireNonNullElse(config, List.of());
  }

  /** The setting with exactly that key. */
  public Optional<Setting> setting(String key) {
    return settings().stream().filter(setting -> setting.key().equals(key)).findFirst();
  }

  /** These details with other settings. */
  public ModDetails withSettings(List<Setting> settings) {
    return new ModDetails(
        id,
        version,
        name,
        description,
        authors,
        src,
        dependencies,
        incompatible,
        cheat,
        settings.isEmpty() ? null : settings);
  }

  /** What the mod loader would refuse. A project may hold such details, but cannot install them. */
  public List<Problem> problems() {
    return ModLimits.check(this);
  }
}
