package org.dawnsmith.live.runtime;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.Function;

/**
 * The game's two sockets, each with a thread of its own. It connects whenever an editor listens.
 */
final class EditorConnection implements AutoCloseable {
  private static final int CONNECT_MILLIS = 1000;

  private final int port;
  private final Function<String, Future<String>> requests;
  private final DiagnosticsLog log;
  private final BlockingDeque<Outgoing> outbox = new LinkedBlockingDeque<>();
  private final Thread thread = Thread.ofPlatform().name("Live edit").daemon().unstarted(this::run);
  private volatile List<Wire> wires = List.of();
  private volatile boolean closed;

  /**
   * @param repeatable whether it does no harm twice, and so is sent again if no reply came
   */
  private record Outgoing(String payload, boolean repeatable, CompletableFuture<String> reply) {}

  EditorConnection(int port, Function<String, Future<String>> requests, DiagnosticsLog log) {
    this.port = port;
    this.requests = requests;
    this.log = log;
  }

  void start() {
    thread.start();
  }

  boolean isConnected() {
    return !wires.isEmpty();
  }

  CompletableFuture<String> send(Message request, boolean repeatable) {
    var outgoing = new Outgoing(request.payload(), repeatable, new CompletableFuture<>());
    log.add("sent", outgoing.payload);
    outbox.add(outgoing);
    return outgoing.reply;
  }

  @Override
  public void close() {
    closed = true;
    thread.interrupt();
    wires.forEach(Wire::close);
  }

  private void run() {
    try {
      while (!closed) {
        connectAndServe();
        Thread.sleep(Wire.STATUS_CHECK_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void connectAndServe() throws InterruptedException {
    try (var in = new Wire(new Socket());
        var out = new Wire(new Socket())) {
      connect(in.socket(), Wire.TO_GAME);
      connect(out.socket(), Wire.TO_EDITOR);
      wires = List.of(in, out);
      log.add("link", "connected");
      serve(in, out);
    } catch (IOException | ExecutionException | IllegalArgumentException e) {
      if (isConnected()) {
        log.add("link", "reset: " + e.getMessage());
      }
    } finally {
      wires = List.of();
    }
  }

  private void connect(Socket socket, int role) throws IOException {
    socket.connect(Wire.loopback(port), CONNECT_MILLIS);
    if (socket.getLocalPort() == port) {
      throw new IOException("with no listener, TCP has connected the socket to itself");
    }
    socket.setTcpNoDelay(true);
    socket.getOutputStream().write(role);
  }

  private void serve(Wire in, Wire out)
      throws IOException, ExecutionException, InterruptedException {
    Thread sender =
        Thread.ofPlatform().name("Live edit sender").daemon().start(() -> drain(in, out));
    try {
      while (!closed) {
        in.write(requests.apply(Wire.payload(in.read())).get());
      }
    } finally {
      out.close();
      sender.interrupt();
      sender.join(); // So that what it puts back is still first for the next sender.
    }
  }

  private void drain(Wire in, Wire out) {
    try (in) {
      while (!closed) {
        deliver(outbox.take(), out);
      }
    } catch (IOException e) {
      log.add("link", "a request failed: " + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void deliver(Outgoing next, Wire out) throws IOException {
    try {
      out.write(Wire.packet(next.payload));
      next.reply.complete(out.read());
    } catch (IOException e) {
      if (next.repeatable) {
        outbox.addFirst(next);
      } else {
        next.reply.completeExceptionally(e);
      }
      throw e;
    }
  }
}
