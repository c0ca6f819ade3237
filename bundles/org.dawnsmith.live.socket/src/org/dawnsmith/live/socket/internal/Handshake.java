package org.dawnsmith.live.socket.internal;

import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.live.runtime.Wire;

/** Listens on loopback until one game has connected both of its sockets. */
final class Handshake implements AutoCloseable {
  private static final int BACKLOG = 2;

  /** How long a new socket may take to say which one it is. */
  private static final int SILENCE_MILLIS = 1000;

  /** How many status checks a first socket waits for its second. */
  private static final int CHECKS_FOR_SECOND = 20;

  private final ServerSocket listener;
  private final Map<Integer, Wire> halves = new HashMap<>();
  private int idleChecks;

  /** The two sockets of one game, which only ever close together. */
  record Pair(Wire toGame, Wire toEditor) {
    void close() {
      toGame.close();
      toEditor.close();
    }
  }

  Handshake(int port) throws IOException {
    listener = listen();
    try {
      listener.bind(Wire.loopback(port), BACKLOG);
      listener.setSoTimeout(Wire.STATUS_CHECK_MILLIS);
    } catch (IOException e) {
      listener.close();
      throw e;
    }
  }

  /** Waits for one more socket, for at most a status check. A stranger is dropped alone. */
  Optional<Pair> step() throws IOException {
    try {
      greet(listener.accept());
      idleChecks = 0;
    } catch (SocketTimeoutException nobody) {
      if (++idleChecks % CHECKS_FOR_SECOND == 0) {
        dropHalves();
      }
    }
    if (halves.get(Wire.TO_GAME) instanceof Wire toGame
        && halves.get(Wire.TO_EDITOR) instanceof Wire toEditor) {
      halves.clear();
      return Optional.of(new Pair(toGame, toEditor));
    }
    return Optional.empty();
  }

  @Override
  public void close() throws IOException {
    dropHalves();
    listener.close();
  }

  /** A plain ServerSocket would be an IPv6 one. */
  private static ServerSocket listen() throws IOException {
    return ServerSocketChannel.open(StandardProtocolFamily.INET).socket();
  }

  private void greet(Socket socket) {
    var wire = new Wire(socket);
    try {
      socket.setTcpNoDelay(true);
      socket.setSoTimeout(SILENCE_MILLIS);
      int role = socket.getInputStream().read();
      socket.setSoTimeout(0);
      if (role != Wire.TO_GAME && role != Wire.TO_EDITOR) {
        wire.close();
      } else if (halves.put(role, wire) instanceof Wire ofDeadGame) {
        ofDeadGame.close();
      }
    } catch (IOException silent) {
      wire.close();
    }
  }

  private void dropHalves() {
    halves.values().forEach(Wire::close);
    halves.clear();
  }
}
