package org.dawnsmith.editing.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Predicate;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;

/**
 * Remembers which installation the user edits each project against, and a default for the others.
 * It lives with the user's settings, since a path of one machine has no place in a shared project.
 */
public record KnownGames(Path file) {
  private static final String DEFAULT = "default";
  private static final String LISTED = "game:";
  private static final String PROJECT = "project:";

  public static KnownGames ofUser() {
    return new KnownGames(UserFolders.settings().resolve("games.properties"));
  }

  /** The project's own game, else the default. */
  public Optional<Path> gameOf(Path project) {
    return ownGameOf(project).or(this::defaultGame);
  }

  public Optional<Path> ownGameOf(Path project) {
    return find(key(project));
  }

  /** Every game that was added, is the default or is a project's, in order. */
  public List<Path> games() {
    return load().values().stream()
        .map(game -> Path.of((String) game))
        .distinct()
        .sorted()
        .toList();
  }

  public Optional<Path> defaultGame() {
    return find(DEFAULT);
  }

  public void remember(Path project, Path game) {
    put(key(project), game);
  }

  public void rememberDefault(Path game) {
    put(DEFAULT, game);
  }

  /** Lists a game, although nothing may use it yet. */
  public void add(Path game) {
    put(LISTED + text(game), game);
  }

  /** Drops a game, also as the default; the projects that used it use the default. */
  public void forget(Path game) {
    change(games -> games.values().removeIf(text(game)::equals));
  }

  public void useDefault(Path project) {
    change(games -> games.remove(key(project)) != null);
  }

  private static String text(Path game) {
    return game.toAbsolutePath().normalize().toString();
  }

  private static String key(Path project) {
    return PROJECT + SafeFiles.realPath(project);
  }

  private Optional<Path> find(String key) {
    return Optional.ofNullable(load().getProperty(key)).map(Path::of);
  }

  private void put(String key, Path game) {
    change(games -> !text(game).equals(games.setProperty(key, text(game))));
  }

  /** Saves if the edit says that it changed something. */
  private void change(Predicate<Properties> edit) {
    Properties games = load();
    if (edit.test(games)) {
      SafeFiles.LOCAL.replace(file, out -> games.store(out, "Game folders, by project"));
    }
  }

  private Properties load() {
    var games = new Properties();
    if (Files.exists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        games.load(in);
      } catch (IOException e) {
        throw Refusal.io(file, "read it", e);
      } catch (IllegalArgumentException e) {
        throw Refusal.in(
            file, "this is not a valid properties file; delete it and choose the game again");
      }
    }
    return games;
  }
}
