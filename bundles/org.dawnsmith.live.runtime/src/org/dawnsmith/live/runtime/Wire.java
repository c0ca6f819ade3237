package org.dawnsmith.live.runtime;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * One of the link's two sockets. A message on it is an 8-byte little-endian length, then that much
 * text.
 */
public record Wire(Socket socket) implements AutoCloseable {
  /** The first byte on the socket that carries the editor's requests. */
  public static final int TO_GAME = 1;

  /** The first byte on the socket that carries the game's requests. */
  public static final int TO_EDITOR = 2;

  /** A longer message ends the connection. */
  public static final int MAX_BYTES = 8 << 20;

  /** How often a side that is not connected tries again. */
  public static final int STATUS_CHECK_MILLIS = 100;

  /** The reply of a game that has dropped a request, because it cannot run one yet. */
  public static final String NOT_READY = "__GlueControlNotReady__";

  /** The only address that either side uses. */
  public static InetSocketAddress loopback(int port) {
    return new InetSocketAddress("127.0.0.1", port);
  }

  /** Wraps a request, which is {@code Name:JSON}. A reply is not wrapped. */
  public static String packet(String payload) {
    return Json.object("PacketType", "OldDTO", "Payload", payload).toString();
  }

  /**
   * @throws IllegalArgumentException if it is not a packet
   */
  public static String payload(String packet) {
    String payload = Json.parse(packet).get("Payload").text();
    if (payload.isEmpty()) {
      throw new IllegalArgumentException("the packet has no payload");
    }
    return payload;
  }

  public String read() throws IOException {
    long length = ByteBuffer.wrap(bytes(Long.BYTES)).order(ByteOrder.LITTLE_ENDIAN).getLong();
    if (length < 0 || length > MAX_BYTES) {
      throw new IOException("a message claims " + length + " bytes, and the limit is " + MAX_BYTES);
    }
    return new String(bytes((int) length), StandardCharsets.UTF_8);
  }

  /**
   * In one write, since FlatRedBall's games take a message that arrives in pieces for a broken one.
   */
  public void write(String text) throws IOException {
    byte[] body = text.getBytes(StandardCharsets.US_ASCII);
    socket
        .getOutputStream()
        .write(
            ByteBuffer.allocate(Long.BYTES + body.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(body.length)
                .put(body)
                .array());
  }

  /** Also ends a read or a write that another thread is waiting in. */
  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException e) {
      System.getLogger(Wire.class.getName())
          .log(System.Logger.Level.DEBUG, "A socket did not close cleanly", e);
    }
  }

  private byte[] bytes(int count) throws IOException {
    byte[] bytes = socket.getInputStream().readNBytes(count);
    if (bytes.length < count) {
      throw new EOFException("the other side closed the connection");
    }
    return bytes;
  }
}
