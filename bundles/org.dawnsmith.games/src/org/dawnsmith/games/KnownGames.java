package org.dawnsmith.games;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.packages.GameFiles;

/**
 * Remembers which installation the user edits each project against, and a default for the others.
 * It lives with the user's settings, since a path of one machine has no place in a shared project.
 */
public record KnownGames(Path file) {
  public static final String VARIABLE = "DAWNSMITH_GAME";

  private static final String DEFAULT = "default";
  private static final String LISTED = "game:";
  private static final String PROJECT = "project:";
  private static final String KEYS = "keys:";
  private static final String OODLE = "oodle:";

  /** Those in the user's settings folder. */
  public static KnownGames ofUser() {
    return new KnownGames(UserFolders.settings().resolve("games.properties"));
  }

  /** The game that an environment names, which goes before every remembered one. */
  public static Optional<Path> namedBy(Map<String, String> environment) {
    return Optional.ofNullable(environment.get(VARIABLE))
        .filter(value -> !value.isBlank())
        .map(value -> GameFiles.in(Path.of(value)).folder());
  }

  /**
   * The one rule of the IDE and the command line: the environment's game, else the project's own,
   * else the default.
   */
  public Optional<Path> gameOf(Path project, Map<String, String> environment) {
    return namedBy(environment).or(() -> ownGameOf(project)).or(this::defaultGame);
  }

  /** The game that was chosen for this project in particular. */
  public Optional<Path> ownGameOf(Path project) {
    return find(key(project));
  }

  /** Every game that was added, is the default or is a project's, in order. */
  public List<Path> games() {
    Properties games = load();
    return games.stringPropertyNames().stream()
        .filter(key -> !key.startsWith(KEYS) && !key.startsWith(OODLE))
        .map(key -> Path.of(games.getProperty(key)))
        .distinct()
        .sorted()
        .toList();
  }

  /** The game of projects that have none of their own. */
  public Optional<Path> defaultGame() {
    return find(DEFAULT);
  }

  /** A game's files, with the key file and Oodle library where the user said that they are. */
  public GameFiles filesOf(Path game) {
    GameFiles usual = GameFiles.in(game);
    return usual
        .withKeyFile(find(KEYS + text(game)).orElse(usual.keyFile()))
        .withOodleLibrary(find(OODLE + text(game)).orElse(usual.oodleLibrary()));
  }

  /**
   * Remembers where a game's key file and Oodle library are. The files themselves are not copied.
   *
   * @throws Refusal if one is newly said to be where there is no file
   */
  public void rememberFiles(GameFiles files) {
    GameFiles known = filesOf(files.folder());
    var moved = new TreeMap<String, Path>();
    if (!files.keyFile().equals(known.keyFile())) {
      moved.put(KEYS, files.keyFile());
    }
    if (!files.oodleLibrary().equals(known.oodleLibrary())) {
      moved.put(OODLE, files.oodleLibrary());
    }
    for (Path place : moved.values()) {
      if (!Files.isRegularFile(place)) {
        throw Refusal.in(place, "there is no such file");
      }
    }
    moved.forEach((kind, place) -> put(kind + text(files.folder()), place));
  }

  /** Gives a project a game of its own. */
  public void remember(Path project, Path game) {
    put(key(project), game);
  }

  /** Makes a game the default. */
  public void rememberDefault(Path game) {
    put(DEFAULT, game);
  }

  /** Lists a game, although nothing may use it yet. */
  public void add(Path game) {
    put(LISTED + text(game), game);
  }

  /** Drops a game, also as the default; the projects that used it use the default. */
  public void forget(Path game) {
    change(
        games ->
            games.values().removeIf(text(game)::equals)
                | games.keySet().removeAll(Set.of(KEYS + text(game), OODLE + text(game))));
  }

  /** Forgets a project's own game. */
  public void useDefault(Path project) {
    change(games -> games.remove(key(project)) != null);
  }

  private static String text(Path game) {
    return GameFiles.in(game).folder().toString();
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
