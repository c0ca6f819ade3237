package org.dawnsmith.cli.internal.commands;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ModJson;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Show the mod's details, or change those that are given. Empty text clears one.")
public final class ModCommand extends BuiltInCommand {
  @Option(names = "--id", paramLabel = "ID", description = "Such as dev.example.demo.")
  @Nullable
  String id;

  @Option(names = "--version", paramLabel = "V", description = "Such as 1.0.0.")
  @Nullable
  String version;

  @Option(names = "--name", paramLabel = "NAME", description = "What players see.")
  @Nullable
  String name;

  @Option(names = "--description", paramLabel = "TEXT", description = "One line.")
  @Nullable
  String description;

  @Option(names = "--src", paramLabel = "URL", description = "Where the mod's source is.")
  @Nullable
  String src;

  @Option(
      names = "--author",
      paramLabel = "NAME",
      description = "Replaces the authors. It can be repeated.")
  @Nullable
  List<String> authors;

  @Option(
      names = "--requires",
      paramLabel = "ID:MIN[:MAX]",
      description = "Replaces the dependencies. It can be repeated.")
  @Nullable
  List<String> requires;

  @Option(
      names = "--incompatible",
      paramLabel = "ID",
      description = "Replaces the incompatible mods. It can be repeated.")
  @Nullable
  List<String> incompatible;

  @Option(
      names = "--cheat",
      arity = "1",
      paramLabel = "BOOL",
      description = "With true, the game saves no progress while the mod is loaded.")
  @Nullable
  Boolean cheat;

  @Option(
      names = "--setting",
      paramLabel = "KEY:TYPE:DEFAULT[:LABEL]",
      description = "Adds or changes a config setting of type int, float or bool.")
  List<String> settings = new ArrayList<>();

  @Option(names = "--drop-setting", paramLabel = "KEY", description = "Removes a config setting.")
  List<String> dropped = new ArrayList<>();

  @Override
  protected void execute(CommandContext run) {
    if (!settings.isEmpty()
        || !dropped.isEmpty()
        || Stream.of(id, version, name, description, src, authors, requires, incompatible, cheat)
            .anyMatch(Objects::nonNull)) {
      run.perform(
          ModSettings.change(
              saved ->
                  changed(
                      run,
                      saved.orElseGet(
                          () -> ModSettings.initial(firstId(), run.manifest().name())))));
    }
    ModDetails mod = run.manifest().mod().orElseThrow(ModCommand::noDetails);
    var table =
        new AlignedColumns()
            .add("Id", mod.id())
            .add("Version", mod.version())
            .add("Name", mod.name());
    Stream.ofNullable(mod.description()).forEach(text -> table.add("Description", text));
    Stream.ofNullable(mod.src()).forEach(text -> table.add("Source", text));
    mod.authorNames().forEach(author -> table.add("Author", author));
    mod.requiredMods()
        .forEach(
            other ->
                table.add(
                    "Requires",
                    other.id()
                        + " from "
                        + other.minVersion()
                        + (other.maxVersion() == null ? "" : " to " + other.maxVersion())));
    mod.incompatibleMods().forEach(other -> table.add("Incompatible", other));
    table.add("Cheat", mod.cheat());
    mod.settings()
        .forEach(
            setting ->
                table.add(
                    "Setting",
                    setting.key() + " (" + setting.type() + ") = " + setting.defaultValue()));
    run.print(ModJson.write(mod), table.lines());
  }

  private String firstId() {
    if (id instanceof String given) {
      return given;
    }
    throw noDetails();
  }

  private ModDetails changed(CommandContext run, ModDetails old) {
    var mod =
        new ModDetails(
            Objects.requireNonNullElse(id, old.id()),
            Objects.requireNonNullElse(version, old.version()),
            Objects.requireNonNullElse(name, old.name()),
            text(description, old.description()),
            list(authors, old.authors(), author -> author),
            text(src, old.src()),
            list(requires, old.dependencies(), text -> dependency(run, text)),
            list(incompatible, old.incompatible(), other -> other),
            cheat instanceof Boolean given ? given : old.cheat(),
            old.config());
    var config = new LinkedHashMap<String, ModDetails.Setting>();
    Stream.concat(old.settings().stream(), settings.stream().map(text -> setting(run, text)))
        .forEach(setting -> config.put(setting.key(), setting));
    for (String key : dropped) {
      if (config.remove(key) == null) {
        throw new Refusal("The mod has no setting " + Texts.quote(key));
      }
    }
    return settings.isEmpty() && dropped.isEmpty()
        ? mod
        : mod.withSettings(List.copyOf(config.values()));
  }

  private static ModDetails.Dependency dependency(CommandContext run, String text) {
    String[] parts = text.split(":", 3);
    if (parts.length < 2) {
      throw run.usage(Texts.quote(text) + " is not ID:MIN or ID:MIN:MAX");
    }
    return new ModDetails.Dependency(parts[0], parts[1], parts.length > 2 ? parts[2] : null);
  }

  private static ModDetails.Setting setting(CommandContext run, String text) {
    String[] parts = text.split(":", 4);
    SettingType type =
        Stream.of(SettingType.values())
            .filter(candidate -> parts.length >= 3 && candidate.name().equalsIgnoreCase(parts[1]))
            .findFirst()
            .orElseThrow(
                () ->
                    run.usage(
                        Texts.quote(text)
                            + " is not KEY:TYPE:DEFAULT with a TYPE of int, float or bool"));
    return new ModDetails.Setting(parts[0], type, parts[2], parts.length > 3 ? parts[3] : null);
  }

  private static @Nullable String text(@Nullable String given, @Nullable String old) {
    return given == null ? old : given.isEmpty() ? null : given;
  }

  private static <T> @Nullable List<T> list(
      @Nullable List<String> given, @Nullable List<T> old, Function<String, T> read) {
    if (given == null) {
      return old;
    }
    List<T> items = given.stream().filter(text -> !text.isEmpty()).map(read).toList();
    return items.isEmpty() ? null : items;
  }

  private static Refusal noDetails() {
    return new Refusal(
        "The project has no mod details yet; start with: dawnsmith mod --id dev.example.demo");
  }
}
