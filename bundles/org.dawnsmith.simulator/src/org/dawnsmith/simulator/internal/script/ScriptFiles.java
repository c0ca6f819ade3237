package org.dawnsmith.simulator.internal.script;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.store.internal.json.JsonFile;

/**
 * Finds controllers and modules in the game's order. Folders are noted once, as at the game's
 * start; files are read afresh.
 */
public final class ScriptFiles {
  private static final int LARGEST_CONTROLLER = 128 << 10;
  private static final int LARGEST_MODULE = 16 << 20;
  private static final Pattern MODULE_NAME = Pattern.compile("\\w++(\\.\\w++)*+");

  private final Path sunrise;
  private final List<Source> scripts;
  private final List<Source> modules;

  /** A file or folder, and the mod that it belongs to. */
  record Source(Path path, Optional<String> modId) {}

  public ScriptFiles(GameFiles game, LoadedMods mods) {
    sunrise = game.sunrise();
    scripts = Stream.concat(folders(mods.mods().reversed(), "scripts"), own("scripts")).toList();
    modules =
        Stream.of(own("sdk/lua"), folders(mods.mods(), "sdk"), scripts.stream())
            .flatMap(sources -> sources)
            .toList();
  }

  /** Whether a mod has the activity's controller. */
  public boolean isModded(ScriptedActivity activity) {
    return controller(activity).flatMap(Source::modId).isPresent();
  }

  public boolean hasController(ScriptedActivity activity) {
    return controller(activity).isPresent();
  }

  Optional<Source> controller(ScriptedActivity activity) {
    return first(scripts.stream(), activity.stem() + "/" + activity.stem())
        .or(() -> first(own("scripts/activities"), activity.fallbackName()));
  }

  Optional<Source> module(String name) {
    return MODULE_NAME.matcher(name).matches()
        ? first(modules.stream(), name.replace('.', '/'))
        : Optional.empty();
  }

  /** Empty if the SDK does not say. */
  String sdkBuildId() {
    Path file = sunrise.resolve("sdk/lua/manifest.json");
    try {
      return JsonFile.decode(file, SafeFiles.read(file, LARGEST_MODULE))
          .root()
          .get("sdk_build_id")
          .stringOrEmpty();
    } catch (Refusal unreadable) {
      return "";
    }
  }

  static byte[] readController(Source source) throws ScriptFailure {
    long size = source.path.toFile().length();
    if (Files.isRegularFile(source.path) && (size == 0 || size > LARGEST_CONTROLLER)) {
      throw new ScriptFailure(
          "source_too_large", source.path + ": a controller has 1 byte to 128 KiB");
    }
    try {
      return FileText.withoutMark(SafeFiles.read(source.path, LARGEST_CONTROLLER));
    } catch (Refusal unreadable) {
      throw new ScriptFailure("file_error", unreadable.problem().message());
    }
  }

  /**
   * What {@code require} asks for a module's code.
   *
   * @param found hears of each file
   */
  LuaState.Service compiler(Consumer<Source> found) {
    return argument -> {
      String name = argument.map(String::valueOf).orElse("");
      try {
        Source source =
            module(name).orElseThrow(() -> new Refusal("module '" + name + "' not found"));
        found.accept(source);
        return Optional.of(
            new LuaState.Chunk(
                FileText.withoutMark(SafeFiles.read(source.path, LARGEST_MODULE)),
                "@" + source.path));
      } catch (Refusal missing) {
        return Optional.of(new LuaState.Fault(missing.problem().message()));
      }
    };
  }

  private Stream<Source> own(String folder) {
    return Stream.of(new Source(sunrise.resolve(folder), Optional.empty()));
  }

  private static Stream<Source> folders(List<InstalledMod> mods, String name) {
    return mods.stream()
        .map(mod -> new Source(mod.folder().resolve(name), Optional.of(mod.details().id())))
        .filter(source -> Files.isDirectory(source.path));
  }

  private static Optional<Source> first(Stream<Source> folders, String relative) {
    return folders
        .map(folder -> new Source(folder.path.resolve(relative + ".lua"), folder.modId))
        .filter(source -> Files.exists(source.path))
        .findFirst();
  }
}
