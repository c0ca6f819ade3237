package org.dawnsmith.live.internal.update;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptErrorsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      [string 'act/0001/6641C3DA']:12: boom | scripts/quay/quay.lua | 12
      [string 'act/0002/00000000']:7: boom | scripts/mill/mill.lua | 7
      C:\\Games\\D2\\bin\\x64\\Sunrise\\mods\\a.b\\scripts\\lib\\tide.lua:3: boom | scripts/lib/tide.lua | 3
      ...pts/lib/tide.lua:4: boom | scripts/lib/tide.lua | 4
      error loading module 'tide' from file '/m/a.b/sdk/tide.lua':  /m/a.b/sdk/tide.lua:5: boom | sdk/tide.lua | 5
      /game/sdk/lua/missions.lua:9: [string 'scripts/lib/tide.lua']:6: boom | scripts/lib/tide.lua | 6
      """)
  void anErrorLandsOnItsFileAndLine(String message, String file, int line) {
    assertEquals(
        Optional.of(Problem.error("boom").in(folder.resolve(file), line)),
        errors(List.of("scripts/mill/mill.lua")).locate(message));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "out of memory",
        "[string 'act/0002/00000000']:7: either controller",
        "/base/scripts/other.lua:1: not ours",
        "...ide.lua:1: two files end so"
      })
  void noFileIsGuessed(String message) {
    assertEquals(Optional.empty(), errors(List.of()).locate(message));
  }

  private ScriptErrors errors(List<String> changed) {
    Stream.of(
            "scripts/quay/quay.lua",
            "scripts/mill/mill.lua",
            "scripts/lib/tide.lua",
            "sdk/tide.lua",
            "game/bin/x64/Sunrise/sdk/lua/activities/quay_6641c3da.lua")
        .forEach(path -> Folders.write(folder.resolve(path), "return {}"));
    return new ScriptErrors(folder, Optional.of(folder.resolve("game")), changed);
  }
}
