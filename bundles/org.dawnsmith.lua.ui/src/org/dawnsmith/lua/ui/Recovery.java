package org.dawnsmith.lua.ui;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.ScriptPaths;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.Work;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IStartup;
import org.osgi.framework.FrameworkUtil;

/**
 * Keeps a copy of each editor's unsaved text in the workspace, until it is saved or given up. A
 * copy that is left at a start is from a crash, and its editor opens again.
 */
public final class Recovery implements IStartup {
  private static final int MAX_SIZE = 4 * ScriptPaths.MAX_MODULE_SIZE;

  /** One thread, so that a copy is never written after its removal. */
  private static final ExecutorService WRITER =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("Script recovery").daemon().factory());

  private record Copy(Path file, String text) {}

  public static void keep(Path file, String text) {
    write(
        () ->
            SafeFiles.LOCAL.replace(
                copyOf(file), (file.toUri() + "\n" + text).getBytes(StandardCharsets.UTF_8)));
  }

  /** Waits for the removal, since the IDE may be about to end. */
  public static void drop(Path file) {
    write(() -> SafeFiles.LOCAL.discard(copyOf(file))).join();
  }

  /** The unsaved text of a file, if there is a copy of it. */
  public static Optional<String> find(Path file) {
    return read(copyOf(file)).map(Copy::text);
  }

  @Override
  public void earlyStartup() {
    List<Path> files =
        SafeFiles.list(folder()).stream()
            .flatMap(copy -> read(copy).stream())
            .map(Copy::file)
            .toList();
    Work.onUi(() -> files.stream().filter(Files::isRegularFile).forEach(ScriptFile::open));
  }

  private static Optional<Copy> read(Path copy) {
    try {
      String[] parts =
          new String(SafeFiles.read(copy, MAX_SIZE), StandardCharsets.UTF_8).split("\n", 2);
      return parts.length == 2 && parts[0].startsWith("file:")
          ? Optional.of(new Copy(Path.of(URI.create(parts[0])), parts[1]))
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
            Work.onUi(
                () -> Messages.status("Unsaved text would not survive a crash: " + e.getMessage()));
          }
        },
        WRITER);
  }
}
