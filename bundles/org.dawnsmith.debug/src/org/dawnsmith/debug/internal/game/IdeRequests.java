package org.dawnsmith.debug.internal.game;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.dawnsmith.debug.internal.wire.DebugPipe;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.debug.internal.wire.ToGame;
import org.dawnsmith.debug.internal.wire.ToIde;

/** What the IDE has asked for. A thread of its own reads it, and the game's thread takes it. */
final class IdeRequests {
  private final BlockingQueue<ToGame> waiting = new LinkedBlockingQueue<>();
  private final CompletableFuture<Boolean> hasBegun = new CompletableFuture<>();
  private final AtomicBoolean wantsSuspend = new AtomicBoolean();
  private volatile List<ScriptPlace> breakpoints = List.of();
  private volatile boolean hasEnded;

  IdeRequests(DebugPipe<ToGame, ToIde> pipe) {
    Thread.ofPlatform()
        .name("IDE requests")
        .daemon()
        .start(
            () -> {
              try {
                pipe.receive(this::take, stray -> {});
              } finally {
                end();
              }
            });
  }

  /** So that the script's first line can have a breakpoint. */
  void awaitBreakpoints() {
    hasBegun.join();
  }

  /** As the set of lines that Lua wants. */
  Map<Integer, Boolean> breakpointsIn(Path file) {
    return breakpoints.stream()
        .filter(place -> !hasEnded && place.path().equals(file))
        .collect(Collectors.toMap(ScriptPlace::line, place -> true, Boolean::logicalOr));
  }

  boolean takesSuspend() {
    return wantsSuspend.getAndSet(false);
  }

  Optional<ToGame> next(long patienceMillis) {
    try {
      return Optional.ofNullable(waiting.poll(patienceMillis, TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      end();
      return Optional.empty();
    }
  }

  /** Whether the IDE has gone or the game is ending, so that nothing may wait any longer. */
  boolean hasEnded() {
    return hasEnded;
  }

  void end() {
    hasEnded = true;
    hasBegun.complete(false);
  }

  private void take(ToGame message) {
    switch (message) {
      case ToGame.Breakpoints all -> {
        breakpoints = all.places();
        hasBegun.complete(true);
      }
      case ToGame.Suspend suspend -> wantsSuspend.set(true);
      default -> waiting.add(message);
    }
  }
}
