package org.dawnsmith.simulator.internal;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.dawnsmith.debug.internal.game.IdeLink;
import org.dawnsmith.debug.internal.wire.DebugPipe;
import org.dawnsmith.debug.internal.wire.ToGame;
import org.dawnsmith.debug.internal.wire.ToIde;

/** The IDE's end of real pipes. It handles pauses on a thread of its own, as the game's is held. */
final class PlayedIde implements AutoCloseable {
  private final IdeLink link;
  private final OutputStream toGame;
  private final DebugPipe<ToIde, ToGame> pipe;
  private final List<ToIde> heard = new CopyOnWriteArrayList<>();
  private final LinkedBlockingQueue<ToIde.Answer> answers = new LinkedBlockingQueue<>();
  private final CompletableFuture<Void> failure = new CompletableFuture<>();
  private volatile Function<ToIde.Paused, ToGame.Stride> atPause;

  PlayedIde() throws IOException {
    Pipe down = Pipe.open();
    Pipe up = Pipe.open();
    toGame = Channels.newOutputStream(down.sink());
    link =
        new IdeLink(
            Channels.newInputStream(down.source()),
            new PrintWriter(Channels.newWriter(up.sink(), StandardCharsets.UTF_8)));
    pipe = DebugPipe.ofIde(Channels.newInputStream(up.source()), toGame);
    Thread.ofPlatform().daemon().start(() -> pipe.receive(this::take, stray -> {}));
  }

  IdeLink link() {
    return link;
  }

  void send(ToGame message) {
    pipe.send(message);
  }

  void onPause(Function<ToIde.Paused, ToGame.Stride> action) {
    atPause = action;
  }

  List<ToIde.Binding> expand(ToIde.Paused pause, int reference) {
    send(new ToGame.Expand(0, pause.number(), reference));
    return assertDoesNotThrow(answers::take).bindings();
  }

  /** In a pause, the game idles after each question that is not about it. */
  void letTheGameIdle() {
    for (int question = 0; question < 3; question++) {
      send(new ToGame.Expand(0, -1, 1));
      assertDoesNotThrow(answers::take);
    }
  }

  /** Gives the refusal. */
  String inject(String event, Map<String, String> fields) {
    return askTheRunningGame(new ToGame.Inject(0, event, fields)).refusal();
  }

  /** Returns once each side has taken all that the other has sent. */
  void sync() {
    askTheRunningGame(new ToGame.Expand(0, -1, 1));
  }

  <T> List<T> heard(Class<T> type) {
    sync();
    return heard.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Also fails the test if something failed in a pause. */
  @Override
  public void close() {
    assertDoesNotThrow(toGame::close);
    failure.getNow(null);
  }

  private ToIde.Answer askTheRunningGame(ToGame question) {
    send(question);
    while (true) {
      link.serve();
      if (assertDoesNotThrow(() -> answers.poll(5, TimeUnit.MILLISECONDS))
          instanceof ToIde.Answer answer) {
        return answer;
      }
    }
  }

  private void take(ToIde message) {
    heard.add(message);
    if (message instanceof ToIde.Answer answer) {
      answers.add(answer);
    } else if (message instanceof ToIde.Paused pause) {
      CompletableFuture.supplyAsync(() -> atPause.apply(pause))
          .whenComplete(
              (stride, thrown) -> {
                if (thrown != null) {
                  failure.completeExceptionally(thrown);
                }
                send(new ToGame.Resume(thrown == null ? stride : ToGame.Stride.RUN));
              });
    }
  }
}
