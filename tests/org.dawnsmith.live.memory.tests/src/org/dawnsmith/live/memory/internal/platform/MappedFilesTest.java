package org.dawnsmith.live.memory.internal.platform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MappedFilesTest {
  @TempDir Path folder;

  @Test
  void bothSidesSeeTheSameBytesUntilTheCreatorCloses() throws IOException {
    var memory = SharedMemory.in(folder.resolve("link"));
    Path file = folder.resolve("link/A");
    try (Mapping editor = memory.createNew("A", 128).orElseThrow();
        Mapping game = memory.open("A").orElseThrow()) {
      editor.putOrdered(24, 0x01020304);
      game.putLongOrdered(32, -2);

      assertEquals(4, Files.readAllBytes(file)[24]);
      assertEquals(0x01020304, game.getOrdered(24));
      assertEquals(-2, editor.getLongOrdered(32));
      assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
      assertEquals(
          "rwx------",
          PosixFilePermissions.toString(Files.getPosixFilePermissions(file.getParent())));
      assertTrue(memory.createNew("A", 128).isEmpty());
    }
    assertTrue(memory.open("A").isEmpty());
    assertEquals(0, folder.resolve("link").toFile().list().length);
  }

  @Test
  void theFileOfAnEditorThatIsGoneCountsAsAbsent() throws Exception {
    Process ended = new ProcessBuilder("true").start();
    ended.waitFor();
    var old =
        ByteBuffer.allocate(128)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(12, (int) ended.pid())
            .putInt(24, 7);
    Files.write(folder.resolve("A"), old.array());
    var memory = SharedMemory.in(folder);

    assertTrue(memory.open("A").isEmpty());
    try (Mapping created = memory.createNew("A", 128).orElseThrow()) {
      assertEquals(0, created.getOrdered(24));
    }
  }

  @Test
  void aReusedMappingKeepsItsDataAndAClosedOneCannotBeTouched() throws IOException {
    var memory = SharedMemory.in(folder);
    Mapping first = memory.createOrReuse("A", 128);
    first.putOrdered(24, 7);
    try (Mapping second = memory.createOrReuse("A", 128)) {
      assertEquals(7, second.getOrdered(24));
      assertThrows(IOException.class, () -> memory.createOrReuse("A", 256));
    }
    first.close();
    assertThrows(IndexOutOfBoundsException.class, () -> first.getOrdered(24));
  }

  @Test
  void aSimulationIsFoundOnlyForItsOwnInstallation() throws IOException {
    var memory = SharedMemory.in(folder);
    List<ProcessHandle> all = ProcessHandle.allProcesses().toList();
    Path game = Files.createDirectory(folder.resolve("game"));
    Mapping announcement = Simulations.announce(memory, game);

    assertEquals(List.of(ProcessHandle.current()), Simulations.among(all, memory, game));
    assertEquals(List.of(), Simulations.among(all, memory, folder));
    announcement.close();
    assertEquals(List.of(), Simulations.among(all, memory, game));
  }
}
