package org.dawnsmith.games.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.KnownGames;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameSearchTest {
  @TempDir Path home;
  @TempDir Path otherDisk;

  @Test
  void findsGamesInSteamLibrariesAndNearTheHomeFolderWithSunriseFirst() {
    Path current = game(otherDisk.resolve("my library/steamapps/common/Destiny 2"));
    Path depot = game(home.resolve(".local/share/Steam/steamapps/content/app_1/depot_2"));
    Path modded = game(home.resolve("Games/Sunrise/game"));
    Folders.write(modded.resolve("bin/x64/Sunrise/settings.json"), "{}");
    Folders.write(
        home.resolve(".local/share/Steam/steamapps/libraryfolders.vdf"),
        "\"libraryfolders\" { \"0\" { \"path\"\t\"no\0path\" } \"1\" { \"path\"\t\""
            + otherDisk
            + "/my library\" } }");

    assertEquals(List.of(modded, depot, current), search());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "snap/steam/common/.local/share/Steam/steamapps/common/Destiny 2",
        ".var/app/com.valvesoftware.Steam/data/Steam/steamapps/common/Destiny 2",
        ".local/share/Steam/steamapps/compatdata/42/pfx/drive_c/Games/Sunrise",
        ".wine/drive_c/Program Files (x86)/Steam/steamapps/common/Destiny 2",
        ".wine/drive_c/users/me/Downloads/Sunrise",
        ".local/share/bottles/bottles/d2/drive_c/Sunrise",
        "Games/Heroic/Prefixes/default/d2/drive_c/Sunrise",
        "Faugus/sunrise/drive_c/Games/d2",
        "Downloads/DepotDownloader/depots/1085661/4352123"
      })
  void findsTheLayoutsThatPeopleHave(String place) {
    assertEquals(List.of(game(home.resolve(place))), search());
  }

  @Test
  void readsTheLibraryListUnderConfigAlsoWithTheDrivesOfAWinePrefix() throws IOException {
    Path linux = game(otherDisk.resolve("linux/steamapps/common/Destiny 2"));
    Path windows = game(otherDisk.resolve("Windows Library/steamapps/common/Destiny 2"));
    Folders.write(
        home.resolve(".steam/steam/config/libraryfolders.vdf"),
        "\"path\" \"" + otherDisk + "/linux\"");
    Folders.write(
        home.resolve(".wine/drive_c/Steam/steamapps/libraryfolders.vdf"),
        "\"path\" \"D:\\\\Windows Library\"");
    Files.createSymbolicLink(
        Files.createDirectory(home.resolve(".wine/dosdevices")).resolve("d:"), otherDisk);

    assertEquals(List.of(linux, windows), search());
  }

  @Test
  void theEnvironmentGoesBeforeAProjectsGameAndThatBeforeTheDefault() {
    var known = new KnownGames(home.resolve("games.properties"));
    Path named = game(home.resolve("named"));
    known.rememberDefault(game(home.resolve("default")).resolve("packages"));
    known.remember(home.resolve("project"), game(home.resolve("own")));

    assertEquals(
        List.of(named, home.resolve("own"), home.resolve("default")),
        List.of(
            known
                .gameOf(home.resolve("project"), Map.of("DAWNSMITH_GAME", named + "/bin/x64"))
                .orElseThrow(),
            known.gameOf(home.resolve("project"), Map.of("DAWNSMITH_GAME", " ")).orElseThrow(),
            known.gameOf(home.resolve("other"), Map.of()).orElseThrow()));
  }

  @Test
  void passesOverBuildsHiddenFoldersAndDeepOnes() {
    Folders.write(home.resolve("my-mod/build/packages/w64_sunrise_0aa0_0.pkg"), "");
    Folders.write(home.resolve("dotnet/packages/library.pkg"), "");
    Folders.write(home.resolve("dotnet/bin/x64/program.exe"), "");
    game(home.resolve(".local/share/dawnsmith/game"));
    game(home.resolve("a/b/c/d"));

    assertEquals(List.of(), search());
  }

  @Test
  void listsAGameOnceHoweverManyLinksLeadToIt() throws IOException {
    Path game = game(home.resolve(".local/share/Steam/steamapps/common/Destiny 2"));
    Files.createDirectory(home.resolve(".steam"));
    Files.createSymbolicLink(home.resolve(".steam/steam"), home.resolve(".local/share/Steam"));
    Files.createSymbolicLink(home.resolve("shortcut"), game);
    Files.createSymbolicLink(home.resolve("loop"), home);

    assertEquals(List.of(game), search());
  }

  private List<Path> search() {
    return GameSearch.in(Map.of("HOME", home.toString())).run(new NullProgressMonitor());
  }

  private static Path game(Path folder) {
    Folders.write(folder.resolve("packages/w64_sandbox_0197_5.pkg"), "");
    Folders.write(folder.resolve("bin/x64/some.dll"), "");
    return folder;
  }
}
