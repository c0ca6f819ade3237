package org.dawnsmith.missions.internal.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.lua.internal.UnshippedLua;
import org.dawnsmith.missions.internal.sdk.ScriptFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;

/**
 * What a project's tests run against.
 *
 * @param sdk the generated {@code sdk/lua}, a copy of it, or Sunrise's folder around it
 * @param timeLimit the real time after which a test fails
 */
public record TestSetup(UnshippedLua lua, Optional<ModDetails> mod, Path sdk, Duration timeLimit) {
  public static final int DEFAULT_SECONDS = 20;

  private static final Path SDK_IN_SUNRISE = Path.of("sdk", "lua");

  /**
   * @throws Refusal if the folder holds no SDK
   */
  public static TestSetup of(Path project, Manifest manifest, Path sdk, Duration timeLimit) {
    Path folder = sdk.toAbsolutePath().normalize();
    Path generated =
        Stream.of(folder, folder.resolve("lua"), folder.resolve(SDK_IN_SUNRISE))
            .filter(candidate -> Files.isRegularFile(candidate.resolve("activities.lua")))
            .findFirst()
            .orElseThrow(
                () ->
                    Refusal.in(
                        sdk,
                        "it holds no generated SDK, which has activities.lua. Sunrise writes one into sdk/lua when it first starts"));
    return new TestSetup(UnshippedLua.of(project, manifest), manifest.mod(), generated, timeLimit);
  }

  public Path project() {
    return lua.project();
  }

  /**
   * The project comes last, as if it were installed. Beside an SDK that is in its usual place,
   * Sunrise's own scripts and the mods that the project depends on are found too.
   */
  ScriptFiles files() {
    Optional<Path> sunrise =
        Optional.of(sdk)
            .filter(folder -> folder.endsWith(SDK_IN_SUNRISE))
            .map(folder -> folder.resolve("../..").normalize());
    Stream<ScriptFiles.Source> dependencies =
        mod.stream()
            .flatMap(TestSetup::dependenciesOf)
            .map(ModDetails.Dependency::id)
            .flatMap(
                id ->
                    sunrise.stream()
                        .map(folder -> folder.resolve("mods").resolve(id))
                        .map(folder -> new ScriptFiles.Source(folder, Optional.of(id))));
    var own = new ScriptFiles.Source(project(), Optional.of(modId()));
    return new ScriptFiles(
        sdk,
        Stream.concat(dependencies, Stream.of(own)).toList(),
        sunrise.map(folder -> folder.resolve(ScriptPaths.SCRIPTS)));
  }

  private static Stream<ModDetails.Dependency> dependenciesOf(ModDetails details) {
    List<ModDetails.Dependency> listed = details.dependencies();
    return listed == null ? Stream.empty() : listed.stream();
  }

  String modId() {
    return mod.map(ModDetails::id).orElse("project");
  }
}
