package org.dawnsmith.editing.internal;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.GameFiles;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Looks for installations where people keep them. Sunrise needs an old build of the game, which is
 * often in a folder of the user's choice and not where Steam would put it.
 *
 * @param places folders to search to a small depth
 * @param steamFolders where Steam may be; each of its libraries is searched
 */
public record GameSearch(List<Path> places, List<Path> steamFolders) {
  /** Reaches {@code Games/Sunrise/game} from a drive or a home folder. */
  private static final int DEPTH = 3;

  /** Bounds the time spent on one place, however many folders it has. */
  private static final int MOST_FOLDERS = 5000;

  private static final int LONGEST_LIBRARY_LIST = 1 << 20;
  private static final Pattern LIBRARY = Pattern.compile("\"path\"\\s+\"([^\"]+)\"");
  private static final Set<String> SKIPPED =
      Set.of("appdata", "node_modules", "programdata", "windows");

  /** The usual places of this computer. */
  public static GameSearch in(Map<String, String> environment) {
    var places = new ArrayList<Path>();
    var steam = new ArrayList<Path>();
    if (File.separatorChar == '\\') {
      folder(environment, "USERPROFILE").ifPresent(places::add);
      FileSystems.getDefault()
          .getRootDirectories()
          .forEach(
              drive -> {
                places.add(drive);
                steam.add(drive.resolve("Steam"));
                steam.add(drive.resolve("SteamLibrary"));
              });
      folder(environment, "ProgramFiles(x86)")
          .ifPresent(programs -> steam.add(programs.resolve("Steam")));
    } else {
      folder(environment, "HOME")
          .ifPresent(
              home -> {
                places.add(home);
                places.add(
                    folder(environment, "WINEPREFIX")
                        .orElse(home.resolve(".wine"))
                        .resolve("drive_c"));
                steam.add(home.resolve(".steam/steam"));
                steam.add(home.resolve(".local/share/Steam"));
                steam.add(home.resolve(".var/app/com.valvesoftware.Steam/.local/share/Steam"));
              });
    }
    return new GameSearch(places, steam);
  }

  /** The games' folders, those with Sunrise first. A folder that cannot be read is passed over. */
  public List<Path> run(IProgressMonitor monitor) {
    List<Path> starts =
        Stream.concat(
                steamFolders.stream()
                    .flatMap(GameSearch::libraries)
                    .map(library -> library.resolve("steamapps")),
                places.stream())
            .toList();
    SubMonitor progress = SubMonitor.convert(monitor, "Looking for the game", starts.size());
    var found = new LinkedHashSet<Path>();
    for (Path start : starts) {
      search(start, found, progress.split(1));
    }
    return found.stream()
        .sorted(
            Comparator.comparing((Path game) -> !Files.isDirectory(GameFiles.in(game).sunrise())))
        .toList();
  }

  private static void search(Path start, Set<Path> found, SubMonitor progress) {
    List<Path> level = List.of(start);
    for (int depth = 0; depth <= DEPTH; depth++) {
      var next = new ArrayList<Path>();
      for (Path folder : level) {
        progress.checkCanceled();
        if (isGame(folder)) {
          found.add(SafeFiles.realPath(folder));
        } else if (depth < DEPTH && next.size() < MOST_FOLDERS) {
          next.addAll(subfolders(folder));
        }
      }
      level = next;
    }
  }

  private static boolean isGame(Path folder) {
    Path packages = GameFiles.in(folder).packages();
    if (!Files.isDirectory(packages) || !Files.isDirectory(folder.resolve("bin/x64"))) {
      return false; // A mod's build has packages too.
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(packages, "w64_*.pkg")) {
      return files.iterator().hasNext();
    } catch (IOException | DirectoryIteratorException unreadable) {
      return false;
    }
  }

  private static List<Path> subfolders(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(GameSearch::isWorthSearching).limit(MOST_FOLDERS).sorted().toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }

  private static boolean isWorthSearching(Path entry) {
    String name = String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT);
    return !name.startsWith(".")
        && !name.startsWith("$")
        && !SKIPPED.contains(name)
        && Files.isDirectory(entry);
  }

  /** Steam's own folder, and those that its list of libraries names. */
  private static Stream<Path> libraries(Path steam) {
    String list;
    try {
      list =
          new String(
              SafeFiles.read(steam.resolve("steamapps/libraryfolders.vdf"), LONGEST_LIBRARY_LIST),
              StandardCharsets.UTF_8);
    } catch (Refusal unreadable) {
      list = "";
    }
    return Stream.concat(
        Stream.of(steam),
        LIBRARY
            .matcher(list)
            .results()
            .flatMap(match -> path(match.group(1).replace("\\\\", "\\")).stream()));
  }

  private static Optional<Path> folder(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable)).flatMap(GameSearch::path);
  }

  private static Optional<Path> path(String text) {
    try {
      return Optional.of(Path.of(text)).filter(Path::isAbsolute);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
