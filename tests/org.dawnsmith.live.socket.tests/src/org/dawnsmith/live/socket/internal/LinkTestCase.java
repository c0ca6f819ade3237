package org.dawnsmith.live.socket.internal;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Coordinate;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.sample.internal.Sample;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A copy of the sample project, and a port of the test's own. */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class LinkTestCase implements LinkListener {
  static final IProgressMonitor QUIET = new NullProgressMonitor();
  static final Sample SAMPLE = writeSample();
  static final Installation GAME = Installation.open(SAMPLE.game());
  static final RowKey CRATE = SAMPLE.landmarks().crate();
  static final RowKey BOLLARD = SAMPLE.landmarks().bollard();
  static final String ELEMENT = "Screens\\" + SAMPLE.map();
  static final int PATIENCE_MILLIS = 30_000;

  final List<String> heard = new CopyOnWriteArrayList<>();
  final List<AutoCloseable> open = new ArrayList<>();
  @TempDir Path temporary;
  Path folder;
  Project project;
  EditLink link;
  int port;

  private static Sample writeSample() {
    try {
      Path folder = Files.createTempDirectory("dawnsmith-socket");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> SafeFiles.LOCAL.discard(folder)));
      return Sample.write(folder, QUIET);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @BeforeEach
  void openProject() throws IOException {
    folder = temporary.resolve("project");
    Folders.copy(SAMPLE.project(), folder);
    project = Project.open(folder, ChosenGame.of(GAME));
    port = freePort();
  }

  @AfterEach
  void closeEverything() throws Exception {
    for (AutoCloseable each : open.reversed()) {
      each.close();
    }
  }

  static int freePort() throws IOException {
    try (var probe = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      return probe.getLocalPort();
    }
  }

  void listen(Duration replyTimeout) {
    link =
        EditLink.open(project, new LinkSettings(port, Optional.empty(), false), this, replyTimeout);
    open.add(link);
  }

  void setX(RowKey key, float x) {
    project.perform(Coordinate.set(List.of(key), Map.of(Coordinate.X, x)), QUIET);
  }

  /** As another program reads it from the disk. */
  Values saved(RowKey key) {
    return ObjectInfo.of(Project.open(folder, ChosenGame.of(GAME)).state(), key).current();
  }

  long count(String part) {
    return heard.stream().filter(line -> line.contains(part)).count();
  }

  void awaitHeard(String part) {
    await(part, () -> count(part) > 0);
  }

  void await(String what, BooleanSupplier condition) {
    long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS);
    while (!condition.getAsBoolean()) {
      assertTrue(System.nanoTime() < end, () -> "waited for " + what + ", and heard " + heard);
      LockSupport.parkNanos(2_000_000);
    }
  }

  @Override
  public void note(String text) {
    heard.add(text);
  }

  @Override
  public void problem(Problem problem) {
    heard.add("problem: " + problem.message());
  }

  @Override
  public void selected(List<RowKey> objects) {
    heard.add("selected " + objects);
  }

  @Override
  public void restartNeeded() {
    heard.add("RESTART");
  }
}
