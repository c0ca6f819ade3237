package org.dawnsmith.live.socket.internal;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.runtime.Json;
import org.dawnsmith.live.runtime.Message;
import org.dawnsmith.live.runtime.Wire;

/**
 * The transport. One thread takes turns to listen and to answer the game, while any other sends,
 * one request at a time. The connection is a single atomic reference, so no lock is held while a
 * peer is called.
 */
final class Endpoint implements AutoCloseable {
  private final int port;
  private final Duration replyTimeout;
  private final Peer peer;
  private final AtomicReference<Optional<Handshake.Pair>> connection =
      new AtomicReference<>(Optional.empty());
  private final Object oneAtATime = new Object();
  private final Thread thread =
      Thread.ofPlatform().name("Live edit listener").daemon().unstarted(this::run);
  private Optional<Handshake> listening;
  private volatile Optional<String> trouble = Optional.empty();
  private volatile String resetCause = "";
  private volatile boolean closed;

  /** Is called on the endpoint's thread. */
  interface Peer {
    void connected();

    void disconnected(String cause);

    /** The reply to a packet, which may be empty. It does not throw. */
    String answer(String packet);
  }

  /**
   * @throws Refusal if the port is taken
   */
  Endpoint(int port, Duration replyTimeout, Peer peer) {
    this.port = port;
    this.replyTimeout = replyTimeout;
    this.peer = peer;
    try {
      listening = Optional.of(new Handshake(port));
    } catch (IOException e) {
      throw new Refusal(
          Problem.error(cannotListen(e) + "; end the program that uses it, or choose another port"),
          e);
    }
  }

  void start() {
    thread.start();
  }

  boolean isConnected() {
    return connection.get().isPresent();
  }

  /** Why there is no listener, if there should be one. */
  Optional<String> trouble() {
    return trouble;
  }

  /** The game's reply, which may be empty. Anything but a reply resets the connection. */
  String send(Message request) throws LinkFailure {
    synchronized (oneAtATime) {
      Handshake.Pair pair =
          connection.get().orElseThrow(() -> new LinkFailure("no game is connected"));
      try {
        pair.toGame().socket().setSoTimeout((int) replyTimeout.toMillis());
        pair.toGame().write(Wire.packet(request.payload()));
        String reply = pair.toGame().read();
        if (reply.equals(Wire.NOT_READY)) {
          throw LinkFailure.notReady();
        }
        return reply;
      } catch (IOException e) {
        String cause =
            e instanceof SocketTimeoutException ? "the game did not answer in time" : causeOf(e);
        reset(pair, cause);
        throw new LinkFailure(cause);
      }
    }
  }

  /** Sends a request whose reply must be a JSON object. */
  Json ask(Message request) throws LinkFailure {
    String reply = send(request);
    try {
      Json data = Json.parse(reply);
      if (!data.isObject()) {
        throw new IllegalArgumentException("not an object");
      }
      return data;
    } catch (IllegalArgumentException e) {
      throw new LinkFailure(
          "the game's reply to "
              + request.name()
              + " is "
              + (reply.isBlank() ? "empty" : e.getMessage()));
    }
  }

  /** Returns once the port is free, unless a request of the game's is still being saved. */
  @Override
  public void close() {
    closed = true;
    connection.get().ifPresent(pair -> reset(pair, "the link is off"));
    try {
      thread.join(replyTimeout);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    do {
      awaitGame().ifPresent(this::serve);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(closed ? 0 : Wire.STATUS_CHECK_MILLIS));
    } while (!closed);
  }

  private Optional<Handshake.Pair> awaitGame() {
    Optional<Handshake.Pair> pair = Optional.empty();
    try (Handshake handshake = listening.isPresent() ? listening.get() : new Handshake(port)) {
      listening = Optional.empty();
      trouble = Optional.empty();
      while (pair.isEmpty() && !closed) {
        pair = handshake.step();
      }
    } catch (IOException e) {
      trouble = Optional.of(cannotListen(e));
    }
    return pair;
  }

  /** Reads without a timeout, since a game may be silent for ever. */
  private void serve(Handshake.Pair pair) {
    connection.set(Optional.of(pair));
    peer.connected();
    try {
      while (!closed) {
        pair.toEditor().write(peer.answer(pair.toEditor().read()));
      }
      reset(pair, "the link is off");
    } catch (IOException e) {
      reset(pair, causeOf(e));
    }
    peer.disconnected(resetCause);
  }

  /** The failure of an earlier connection leaves a later one alone. */
  private void reset(Handshake.Pair pair, String cause) {
    if (connection
        .getAndUpdate(now -> now.filter(other -> other != pair))
        .equals(Optional.of(pair))) {
      resetCause = cause;
    }
    pair.close();
  }

  private String cannotListen(IOException e) {
    return "Cannot listen on 127.0.0.1:" + port + " (" + causeOf(e) + ")";
  }

  private static String causeOf(IOException e) {
    return Objects.requireNonNullElse(e.getMessage(), "the connection was closed");
  }
}
