package org.dawnsmith.editing.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dawnsmith.fixtures.Folders;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
