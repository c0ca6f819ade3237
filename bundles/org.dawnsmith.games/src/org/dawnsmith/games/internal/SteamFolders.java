package org.dawnsmith.games.internal;

import com.sun.jna.platform.win32.Advapi32Util;
import com.sun.jna.platform.win32.Win32Exception;
import com.sun.jna.platform.win32.WinReg;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;

/** Where Steam is, and where it keeps its games. */
final class SteamFolders {
  private static final int LONGEST_LIBRARY_LIST = 1 << 20;
  private static final Pattern LIBRARY = Pattern.compile("\"path\"\\s+\"([^\"]+)\"");
  private static final Pattern DRIVE = Pattern.compile("([A-Za-z]):[/\\\\](.*)");

  private SteamFolders() {}

  /** Under a Linux home folder: as a package, a Flatpak and a Snap. */
  static List<Path> under(Path home) {
    return Stream.of(
            ".steam/steam",
            ".steam/debian-installation",
            ".local/share/Steam",
            ".var/app/com.valvesoftware.Steam/.local/share/Steam",
            ".var/app/com.valvesoftware.Steam/data/Steam",
            "snap/steam/common/.local/share/Steam")
        .map(home::resolve)
        .toList();
  }

  /** What the registry says, for the user and for the machine. Only on Windows. */
  static List<String> registered() {
    return Stream.of(
            registry(WinReg.HKEY_CURRENT_USER, "Software\\Valve\\Steam", "SteamPath"),
            registry(
                WinReg.HKEY_LOCAL_MACHINE, "SOFTWARE\\WOW6432Node\\Valve\\Steam", "InstallPath"))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Steam's own folder, and those that its lists of libraries name. */
  static List<Path> librariesOf(Path steam) {
    var libraries = new ArrayList<>(List.of(steam));
    for (String folder : List.of("steamapps", "config")) {
      Matcher library = LIBRARY.matcher(read(steam.resolve(folder).resolve("libraryfolders.vdf")));
      while (library.find()) {
        locate(steam, library.group(1).replace("\\\\", "\\")).ifPresent(libraries::add);
      }
    }
    return libraries;
  }

  /** A Steam inside a Wine prefix writes Windows paths, which that prefix's drives explain. */
  private static Optional<Path> locate(Path steam, String text) {
    try {
      Matcher windows = DRIVE.matcher(text);
      if (Path.of(text).isAbsolute() || !windows.matches()) {
        return Optional.of(steam.resolve(text));
      }
      String drive = "dosdevices/" + Character.toLowerCase(windows.group(1).charAt(0)) + ":";
      return Stream.iterate(steam, folder -> folder != null, Path::getParent)
          .filter(folder -> folder.endsWith("drive_c"))
          .findFirst()
          .map(c -> c.resolveSibling(drive).resolve(windows.group(2).replace('\\', '/')));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private static String read(Path list) {
    try {
      return FileText.view(SafeFiles.read(list, LONGEST_LIBRARY_LIST));
    } catch (Refusal unreadable) {
      return "";
    }
  }

  private static Optional<String> registry(WinReg.HKEY root, String key, String value) {
    try {
      return Optional.of(Advapi32Util.registryGetStringValue(root, key, value));
    } catch (Win32Exception absent) {
      return Optional.empty();
    }
  }
}
