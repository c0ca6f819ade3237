package org.dawnsmith.live.internal.update;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.GameFiles;

/**
 * Finds the project's file and line in the game's text of a Lua error. A module is named by its
 * installed path, whose start Lua may cut off; a controller only by its activity.
 *
 * @param changed the scripts that have just been written
 */
public record ScriptErrors(Path project, Optional<Path> game, List<String> changed) {
  public static final Pattern PLACE =
      Pattern.compile(
          "(?:act/\\p{XDigit}{4}/(?<activity>\\p{XDigit}{8})|(?<module>[\\w/\\\\]+\\.lua))(?:'\\])?:(?<line>\\d{1,9}): ?");

  public Optional<Problem> locate(String message) {
    List<String> lua = Mods.luaOf(project);
    Matcher place = PLACE.matcher(message);
    while (place.find()) {
      Optional<String> path =
          place.group("module") instanceof String module
              ? module(module.replace('\\', '/'), lua)
              : controller(place.group("activity"), lua);
      if (path.isPresent()) {
        return Optional.of(
            Problem.error(message.substring(place.end()))
                .in(project.resolve(path.get()), Integer.parseInt(place.group("line"))));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> module(String named, List<String> lua) {
    return lua.stream()
        .filter(path -> ("/" + named).endsWith("/" + path))
        .max(Comparator.comparingInt(String::length))
        .or(() -> only(lua.stream().filter(path -> path.endsWith(named))));
  }

  /**
   * The game's SDK names each activity. Without it, a guess is made only where there is no choice.
   */
  private Optional<String> controller(String activity, List<String> lua) {
    List<String> controllers = lua.stream().filter(ScriptPaths::isController).toList();
    String suffix = "_" + activity.toLowerCase(Locale.ROOT) + ".lua";
    List<String> named =
        game.stream()
            .flatMap(
                folder ->
                    SafeFiles.list(GameFiles.in(folder).sunrise().resolve("sdk/lua/activities"))
                        .stream())
            .map(file -> file.getFileName().toString().toLowerCase(Locale.ROOT))
            .filter(name -> name.endsWith(suffix))
            .map(
                name ->
                    ScriptPaths.controller(
                        ScriptPaths.stem(name.substring(0, name.length() - suffix.length()))))
            .toList();
    return named.isEmpty()
        ? only(controllers.stream()).or(() -> only(controllers.stream().filter(changed::contains)))
        : only(controllers.stream().filter(named::contains));
  }

  private static Optional<String> only(Stream<String> paths) {
    List<String> all = paths.toList();
    return all.size() == 1 ? Optional.of(all.getFirst()) : Optional.empty();
  }
}
