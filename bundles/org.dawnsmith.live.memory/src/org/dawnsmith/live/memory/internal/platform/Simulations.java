package org.dawnsmith.live.memory.internal.platform;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * Lets the editor find a simulated game. The real game is found by its executable; a simulation is
 * a Java process, so it holds a small mapping named after its id and its installation instead.
 */
public final class Simulations {
  private static final int SIZE = 16;
  private static final String PAUSE = "Dawnsmith.Pause.";

  private Simulations() {}

  /** Says that this process plays an installation, until the result is closed. */
  public static Mapping announce(SharedMemory memory, Path installation) throws IOException {
    return memory.createOrReuse(prefix(installation) + Processes.currentId(), SIZE);
  }

  /** Says that this process's script is paused in a debugger, until the result is closed. */
  public static Mapping announcePause(SharedMemory memory) throws IOException {
    return memory.createOrReuse(PAUSE + Processes.currentId(), SIZE);
  }

  public static boolean isPaused(SharedMemory memory, long process) throws IOException {
    Optional<Mapping> announcement = memory.open(PAUSE + process);
    announcement.ifPresent(Mapping::close);
    return announcement.isPresent();
  }

  /** Those of the given processes that have announced an installation. */
  public static List<ProcessHandle> among(
      List<ProcessHandle> processes, SharedMemory memory, Path installation) throws IOException {
    String prefix = prefix(installation);
    var found = new ArrayList<ProcessHandle>();
    for (ProcessHandle process : processes) {
      memory
          .open(prefix + process.pid())
          .ifPresent(
              announcement -> {
                announcement.close();
                found.add(process);
              });
    }
    return found;
  }

  private static String prefix(Path installation) throws IOException {
    byte[] path = installation.toRealPath().toString().getBytes(StandardCharsets.UTF_8);
    return "Dawnsmith.Simulation." + UUID.nameUUIDFromBytes(path) + ".";
  }
}
