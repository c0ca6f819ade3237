package org.dawnsmith.core.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the {@code ide} command and the workbench, which it starts as a process, agree on. */
public final class IdeLaunch {
  /** The system property with the folder of a project to open. */
  public static final String PROJECT_PROPERTY = "dawnsmith.open";

  /** The exit code that asks for another start in the same workspace. */
  public static final int RESTART = 23;

  /** The exit code that asks for another start in the {@link #workspace} just remembered. */
  public static final int SWITCH_WORKSPACE = 24;

  /** The exit code for a workspace that another process has locked. */
  public static final int WORKSPACE_IN_USE = 15;

  private static final int LONGEST_PATH = 1 << 16;

  private IdeLaunch() {}

  /** The workspace that the user last switched to, else the default one. */
  public static Path workspace() {
    String chosen =
        Files.exists(memory())
            ? new String(SafeFiles.read(memory(), LONGEST_PATH), StandardCharsets.UTF_8).strip()
            : "";
    return chosen.isEmpty() ? UserFolders.data().resolve("workspace") : Path.of(chosen);
  }

  public static void rememberWorkspace(Path folder) {
    SafeFiles.LOCAL.replace(
        memory(), (folder.toAbsolutePath() + "\n").getBytes(StandardCharsets.UTF_8));
  }

  private static Path memory() {
    return UserFolders.settings().resolve("workspace.txt");
  }
}
