package org.dawnsmith.lua.ui.internal;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Messages;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IStartup;
import org.osgi.framework.FrameworkUtil;

/**
 * Keeps a copy of each editor's unsaved text in the workspace, until it is saved or given up. A
 * copy that is left at a start is from a crash, and its editor opens again.
 */
public final class Recovery implements IStartup {
  private static final String TITLE = "Recovered Text";
  private static final int MAX_SIZE = 4 * ScriptPaths.MAX_MODULE_SIZE;

  /** One thread, so that a copy is never written after its removal. */
  private static final ExecutorService WRITER =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("Script recovery").daemon().factory());

  /**
   * @param base the {@link #digest} of the saved text that the typing began from; empty if unknown
   */
  public record Copy(Path file, String base, String text) {
    /** Whether it can stand in for a saved text without taking back a later change. */
    public boolean continues(String saved) {
      return text.equals(saved) || base.equals(digest(saved));
    }
  }

  public static String digest(String text) {
    return Sha256.of(text.getBytes(StandardCharsets.UTF_8)).toString();
  }

  public static void keep(Copy copy) {
    String stored = copy.file.toUri() + " " + copy.base + "\n" + copy.text;
    write(
        () -> SafeFiles.LOCAL.replace(copyOf(copy.file), stored.getBytes(StandardCharsets.UTF_8)));
  }

  /** Makes a copy that no longer fits its file a file of its own, opens that, and says so. */
  public static void setAside(Copy copy, String cause) {
    String name = copy.file.getFileName().toString();
    Path aside =
        folder()
            .resolveSibling("recovered")
            .resolve(digest(copy.text).substring(0, 8))
            .resolve("recovered-" + name);
    try {
      SafeFiles.LOCAL.replace(aside, copy.text.getBytes(StandardCharsets.UTF_8));
    } catch (Refusal refusal) {
      BackgroundTask.onUi(() -> Messages.refused(TITLE, refusal));
      return;
    }
    drop(copy.file);
    // Later, because the file's own editor may be opening.
    BackgroundTask.onUi(
        () -> {
          ScriptFile.open(aside);
          Messages.refused(
              TITLE,
              new Refusal(
                  "Unsaved text of "
                      + name
                      + " was recovered, but "
                      + cause
                      + ". The project was left as it is. Copy what you need from the recovered text, which is open and is kept in "
                      + aside));
        });
  }

  /** Waits for the removal, since the IDE may be about to end. */
  public static void drop(Path file) {
    write(() -> SafeFiles.LOCAL.discard(copyOf(file))).join();
  }

  /** The unsaved text of a file, if there is a copy of it. */
  public static Optional<Copy> find(Path file) {
    return read(copyOf(file));
  }

  @Override
  public void earlyStartup() {
    for (Path stored : SafeFiles.list(folder())) {
      read(stored)
          .ifPresent(
              copy -> {
                if (Files.isRegularFile(copy.file)) {
                  BackgroundTask.onUi(() -> ScriptFile.open(copy.file));
                } else {
                  setAside(copy, "the file is gone");
                }
              });
    }
  }

  private static Optional<Copy> read(Path copy) {
    try {
      String[] parts =
          new String(SafeFiles.read(copy, MAX_SIZE), StandardCharsets.UTF_8).split("\n", 2);
      String[] head = parts[0].split(" ", 2);
      return parts.length == 2 && head[0].startsWith("file:")
          ? Optional.of(
              new Copy(Path.of(URI.create(head[0])), head.length == 2 ? head[1] : "", parts[1]))
          : Optional.empty();
    } catch (Refusal | IllegalArgumentException missingOrDamaged) {
      return Optional.empty();
    }
  }

  private static Path copyOf(Path file) {
    return folder().resolve(Sha256.of(file.toString().getBytes(StandardCharsets.UTF_8)) + ".txt");
  }

  private static Path folder() {
    return Platform.getStateLocation(FrameworkUtil.getBundle(Recovery.class))
        .toPath()
        .resolve("recovery");
  }

  private static CompletableFuture<?> write(Runnable change) {
    return CompletableFuture.runAsync(
        () -> {
          try {
            change.run();
          } catch (Refusal e) {
            BackgroundTask.onUi(
                () -> Messages.status("Unsaved text would not survive a crash: " + e.getMessage()));
          }
        },
        WRITER);
  }
}
