package org.dawnsmith.mods.internal.install;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameProcessesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Z:\\p\\drive_c\\Games\\D2\\destiny2.exe -x  | true
      C:\\games\\d2\\DESTINY2.EXE                 | true
      /usr/bin/wine64 /p/drive_c/Games/D2/d.exe   | true
      wine D2/destiny2.exe                        | true
      wine destiny2.exe                           | false
      Z:\\Games\\D2\\destiny2.exe                 | false
      C:\\Games\\D2 copy\\destiny2.exe            | false
      C:\\windows\\system32\\explorer.exe         | false
      less /p/drive_c/Games/D2/destiny2.exe       | false
      dawnsmith install --game /p/drive_c/Games/D2 | false
      """)
  void knowsTheGameUnderWineByItsCommandLine(String line, boolean expected) {
    Assumptions.assumeTrue(File.separatorChar == '/');
    List<String> arguments = List.of(line.split(" (?!copy)"));

    assertEquals(
        expected,
        new GameProcesses(Path.of("/p/drive_c/Games/D2"))
            .isWineCommand(arguments, Path.of("/p/drive_c/Games")));
  }
}
