package org.dawnsmith.live.memory.internal.platform;

import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Process ids as the link stores them. */
public final class Processes {
  private Processes() {}

  public static int currentId() {
    return (int) ProcessHandle.current().pid();
  }

  public static boolean isRunning(long id) {
    return id > 0 && ProcessHandle.of(id).filter(Processes::isRunning).isPresent();
  }

  /** False once the process has ended, even if its id has been given to another since. */
  public static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && !isZombie(process.pid());
  }

  /** Java counts a process that has ended as alive until its parent collects it. */
  private static boolean isZombie(long id) {
    if (!Platform.isLinux()) {
      return false;
    }
    try {
      String status =
          Files.readString(
              Path.of("/proc", Long.toString(id), "stat"), StandardCharsets.ISO_8859_1);
      return status.startsWith(") Z", status.lastIndexOf(')'));
    } catch (IOException e) {
      return false;
    }
  }
}
