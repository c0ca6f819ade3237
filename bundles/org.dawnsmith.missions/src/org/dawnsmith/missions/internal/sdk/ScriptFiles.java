package org.dawnsmith.missions.internal.sdk;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.missions.internal.lua.LuaState;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.lua.ScriptFailure;
import org.dawnsmith.missions.internal.lua.ScriptLoader;
import org.dawnsmith.store.internal.json.JsonFile;

/**
 * Finds controllers and modules in the game's order. Folders are noted once, as at the game's
 * start; files are looked for afresh.
 */
public final class ScriptFiles {
  private static final int LARGEST_MANIFEST = 16 << 20;
  private static final Pattern MODULE_NAME = Pattern.compile("\\w++(\\.\\w++)*+");

  private final Source generated;
  private final List<Source> base;
  private final List<Source> scripts;
  private final List<Source> modules;

  /** A file or folder, and the mod that it belongs to. */
  public record Source(Path path, Optional<String> modId) {
    private Source child(String name) {
      return new Source(path.resolve(name).toAbsolutePath().normalize(), modId);
    }
  }

  /**
   * @param sdk the generated {@code sdk/lua}
   * @param mods the folders of mods or projects, in load order
   * @param baseScripts the game's own {@code scripts}
   */
  public ScriptFiles(Path sdk, List<Source> mods, Optional<Path> baseScripts) {
    generated = unowned(sdk);
    base = baseScripts.map(ScriptFiles::unowned).stream().toList();
    scripts = Stream.concat(folders(mods.reversed(), "scripts"), base.stream()).toList();
    modules =
        Stream.of(Stream.of(generated), folders(mods, "sdk"), scripts.stream())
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

  public Optional<Source> controller(ScriptedActivity activity) {
    return first(scripts, activity.stem() + "/" + activity.stem())
        .or(() -> first(base, "activities/" + activity.fallbackName()));
  }

  public Optional<Source> module(String name) {
    return MODULE_NAME.matcher(name).matches()
        ? first(modules, name.replace('.', '/'))
        : Optional.empty();
  }

  /** Whether a file is of the generated SDK. */
  public boolean isGenerated(Path file) {
    return file.startsWith(generated.path);
  }

  /** Empty if the SDK does not say. */
  String sdkBuildId() {
    Path file = generated.path.resolve("manifest.json");
    try {
      return JsonFile.decode(file, SafeFiles.read(file, LARGEST_MANIFEST))
          .root()
          .get("sdk_build_id")
          .stringOrEmpty();
    } catch (Refusal unreadable) {
      return "";
    }
  }

  /**
   * Has one of this package's Lua files read the SDK.
   *
   * @throws Refusal if the SDK's modules do not run
   */
  LuaTableCopy query(String reader, String purpose, String module) {
    try (var lua =
        new LuaState(
            new ScriptLoader(this).services(),
            LuaState.sandbox(),
            LuaState.Chunk.resource(ScriptFiles.class, reader))) {
      return ScriptFailure.valueOf(lua.call("read", module), "runtime_error");
    } catch (ScriptFailure failure) {
      throw new Refusal("The SDK does not " + purpose + ": " + failure.in("open").text());
    }
  }

  private static Source unowned(Path folder) {
    return new Source(folder.toAbsolutePath().normalize(), Optional.empty());
  }

  private static Stream<Source> folders(List<Source> mods, String name) {
    return mods.stream()
        .map(mod -> mod.child(name))
        .filter(source -> Files.isDirectory(source.path));
  }

  private static Optional<Source> first(List<Source> folders, String relative) {
    return folders.stream()
        .map(folder -> folder.child(relative + ".lua"))
        .filter(source -> Files.exists(source.path))
        .findFirst();
  }
}
