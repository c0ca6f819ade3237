package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StrictCheckTest {
  private static final String MODULE =
      "return { ring = function(context) context:%s('bell', 2000) end }";

  @TempDir Path home;

  @Test
  void aWarningInAModuleFailsOnlyAStrictCheck() {
    Path project = home.resolve("bell");
    new Shell(home).run("new", project, "--name", "Bell", "--mod-id", "dev.example.bell");
    Path module = project.resolve("scripts/lib/bell.lua");
    Folders.write(module, MODULE.formatted("start_timre"));

    assertHas(check(0, project, "--no-game"), "bell.lua:1", "0 errors, 1 warning");
    assertHas(check(1, project, "--no-game", "--strict"), "did you mean 'start_timer'");

    Folders.write(module, MODULE.formatted("start_timer"));
    assertHas(check(0, project, "--no-game", "--strict"), "No problems.");
  }

  private String check(int code, Path project, Object... options) {
    Shell.Result result =
        new Shell(home)
            .run(
                Stream.concat(Stream.of("check", "--project", project), Stream.of(options))
                    .toArray());
    assertEquals(code, result.code(), result::toString);
    return result.out();
  }
}
