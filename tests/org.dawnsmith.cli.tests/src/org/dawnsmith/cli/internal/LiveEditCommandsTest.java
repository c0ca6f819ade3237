package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.live.runtime.GameLink;
import org.dawnsmith.live.runtime.Message;
import org.dawnsmith.live.runtime.ProjectData;
import org.dawnsmith.sample.internal.Sample;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveEditCommandsTest {
  @TempDir static Path folder;
  private static Sample sample;
  private static Shell shell;

  @BeforeAll
  static void writeSample() {
    sample = Sample.write(folder.resolve("sample"), Progress.none());
    shell = new Shell(folder, Map.of("DAWNSMITH_GAME", sample.game().toString()));
  }

  private static Shell.Result run(Object... arguments) {
    return shell.run(
        Stream.concat(Stream.of(arguments), Stream.of("--project", sample.project())).toArray());
  }

  @Test
  void serveRefusesATakenPortAndPushesWhatAnotherCommandSaves() throws Exception {
    int port;
    try (var taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = taken.getLocalPort();
      Shell.Result refused = run("live", "serve", "--port", port, "--seconds", 0);
      assertEquals(1, refused.code());
      assertTrue(refused.err().contains("127.0.0.1:" + port), refused.err());
    }
    var game = new RecordingGame();
    var served =
        new FutureTask<>(
            () -> run("live", "serve", "--port", port, "--seconds", 6, "--edit", "--diagnostics"));
    try (GameLink link =
        GameLink.start(
            game,
            new ProjectData(
                port,
                Map.of(Message.element(game.screen()), ProjectData.UNKNOWN_HASH),
                List.of()))) {
      Thread.ofPlatform().daemon().start(served);
      assertEquals(0, run("set", sample.landmarks().crate(), "--position", 1, 2, 3).code());
      while (!served.isDone()) {
        link.update();
        LockSupport.parkNanos(2_000_000);
      }
      assertTrue(link.isEditing());
    }

    assertEquals(0, served.get().code(), served.get().err());
    assertEquals(3, game.values.get(sample.landmarks().crate() + " Z"));
    assertEquals(1, SafeFiles.list(sample.project().resolve(".local/logs")).size());
  }

  @Test
  void embedListsItsFilesAndRefusesWhatIsNoPort() {
    Path sources = folder.resolve("src");
    assertEquals(2, run("live", "embed", sources, "--port", 70_000).code());
    assertFalse(Files.exists(sources));

    Shell.Result result = run("live", "embed", sources, "--port", 8123, "--json");
    assertTrue(result.out().contains("GameLink.java"), result.err());
    assertTrue(
        Folders.text(sources.resolve("org/dawnsmith/live/runtime/EmbeddedProject.java"))
            .contains("8123,"));
  }

  private static final class RecordingGame implements org.dawnsmith.live.runtime.Game {
    final Map<String, Float> values = new HashMap<>();

    @Override
    public String screen() {
      return sample.map().toString();
    }

    @Override
    public Optional<Editable> find(String key) {
      return Optional.of((member, value) -> values.put(key + " " + member, value));
    }

    @Override
    public void restartScreen() {
      values.clear();
    }
  }
}
