package org.dawnsmith.live.socket.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;

/** A game that is played by hand, byte by byte, and shares no code with either side. */
final class RawGame implements AutoCloseable {
  final Socket requests;
  final Socket events;

  RawGame(int port) throws IOException {
    requests = connect(port);
    requests.getOutputStream().write(1);
    events = connect(port);
    events.getOutputStream().write(2);
  }

  /** Waits for the listener, which is closed while a game is connected. */
  static Socket connect(int port) throws IOException {
    for (int attempt = 0; ; attempt++) {
      try {
        var socket = new Socket("127.0.0.1", port);
        socket.setSoTimeout(LinkTestCase.PATIENCE_MILLIS);
        return socket;
      } catch (ConnectException e) {
        if (attempt > LinkTestCase.PATIENCE_MILLIS / 10) {
          throw e;
        }
        LockSupport.parkNanos(10_000_000);
      }
    }
  }

  static String read(Socket socket) throws IOException {
    var in = new DataInputStream(socket.getInputStream());
    return new String(
        in.readNBytes((int) Long.reverseBytes(in.readLong())), StandardCharsets.US_ASCII);
  }

  static void write(Socket socket, String text) throws IOException {
    new DataOutputStream(socket.getOutputStream()).writeLong(Long.reverseBytes(text.length()));
    socket.getOutputStream().write(text.getBytes(StandardCharsets.US_ASCII));
  }

  /**
   * Takes the next request, which must have that name, and replies. Single quotes stand for double
   * ones.
   */
  JsonObject answer(String name, String reply) throws IOException {
    String[] payload =
        JsonParser.parseString(read(requests))
            .getAsJsonObject()
            .get("Payload")
            .getAsString()
            .split(":", 2);
    assertEquals(name, payload[0], () -> String.join(":", payload));
    write(requests, reply.replace('\'', '"'));
    return payload.length == 1 ? null : JsonParser.parseString(payload[1]).getAsJsonObject();
  }

  /** Goes through the start of a catch-up. */
  RawGame greet(String hash) throws IOException {
    answer("SetEditMode", "{'Succeeded':true}");
    answer("GetCurrentScreen", "Mine.Screens." + LinkTestCase.SAMPLE.map());
    answer(
        "GetCompiledGlueSourceHashesDto",
        hash.isEmpty()
            ? "{'Hashes':{}}"
            : "{'Hashes':{'Screens\\\\" + LinkTestCase.SAMPLE.map() + "':'" + hash + "'}}");
    return this;
  }

  String send(String payload) throws IOException {
    var packet = new JsonObject();
    packet.addProperty("PacketType", "OldDTO");
    packet.addProperty("Payload", payload.replace('\'', '"'));
    write(events, packet.toString());
    return read(events);
  }

  @Override
  public void close() throws IOException {
    requests.close();
    events.close();
  }
}
