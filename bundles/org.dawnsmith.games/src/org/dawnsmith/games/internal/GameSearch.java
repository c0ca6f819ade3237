package org.dawnsmith.games.internal;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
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

  /**
   * A Wine prefix's drive, DepotDownloader's downloads and a Steam library: each is a new start.
   */
  private static final List<String> GATEWAYS = List.of("drive_c", "depots", "steamapps");

  /** Under a Linux home folder, the hidden or deep places that hold Wine prefixes. */
  private static final List<String> PREFIXES =
      List.of(
          ".wine",
          ".local/share/wineprefixes",
          ".local/share/bottles/bottles",
          ".var/app/com.usebottles.bottles/data/bottles/bottles",
          ".PlayOnLinux/wineprefix",
          "Games/Heroic/Prefixes");

  private static final Set<String> SKIPPED =
      Set.of("appdata", "dosdevices", "node_modules", "programdata", "windows");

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
      SteamFolders.registered().forEach(text -> path(text).ifPresent(steam::add));
    }
    // Wine gives the Linux home folder as a device path, such as \??\Z:\home\me.
    Optional<Path> linuxHome =
        File.separatorChar == '\\'
            ? Optional.ofNullable(environment.get("WINEHOMEDIR"))
                .flatMap(text -> path(text.replace("\\??\\", "")))
            : folder(environment, "HOME");
    linuxHome.ifPresent(
        home -> {
          places.add(home);
          folder(environment, "WINEPREFIX").ifPresent(places::add);
          PREFIXES.forEach(prefixes -> places.add(home.resolve(prefixes)));
          steam.addAll(SteamFolders.under(home));
        });
    return new GameSearch(places, steam);
  }

  /** The games' folders, those with Sunrise first. A folder that cannot be read is passed over. */
  public List<Path> run(IProgressMonitor monitor) {
    var starts = new ArrayDeque<Path>();
    steamFolders.forEach(steam -> addLibraries(steam, starts));
    starts.addAll(places);
    SubMonitor progress = SubMonitor.convert(monitor, "Looking for the game", starts.size());
    var found = new LinkedHashSet<Path>();
    var searched = new HashSet<Path>();
    while (!starts.isEmpty()) {
      Path start = starts.remove();
      if (Files.isDirectory(start) && searched.add(SafeFiles.realPath(start))) {
        search(start, found, starts, progress.setWorkRemaining(starts.size() + 1).split(1));
      }
    }
    return found.stream()
        .sorted(
            Comparator.comparing((Path game) -> !Files.isDirectory(GameFiles.in(game).sunrise())))
        .toList();
  }

  private static void addLibraries(Path steam, Queue<Path> starts) {
    SteamFolders.librariesOf(steam).forEach(library -> starts.add(library.resolve("steamapps")));
  }

  private static void addGateways(Path folder, Queue<Path> starts) {
    for (String name : GATEWAYS) {
      if (Files.isDirectory(folder.resolve(name))) {
        starts.add(folder.resolve(name));
      }
    }
    if (Files.isDirectory(folder.resolve("steamapps"))) {
      addLibraries(folder, starts);
    }
    // A prefix's home folders lie two levels down.
    starts.addAll(subfolders(folder.resolve("drive_c/users")));
  }

  private static void search(Path start, Set<Path> found, Queue<Path> starts, SubMonitor progress) {
    List<Path> level = List.of(start);
    for (int depth = 0; depth <= DEPTH; depth++) {
      var next = new ArrayList<Path>();
      for (Path folder : level) {
        progress.checkCanceled();
        addGateways(folder, starts);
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
    Path packages = folder.resolve("packages");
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
