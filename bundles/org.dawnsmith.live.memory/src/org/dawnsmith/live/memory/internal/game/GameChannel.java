package org.dawnsmith.live.memory.internal.game;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;

/**
 * The game's hold on one mapping: it looks for it once a second, and lets go when the editor's
 * heartbeat fails.
 */
final class GameChannel {
  static final int NONE = -1;
  static final int VERSION = 4;
  static final int EDITOR_PID = 12;
  private static final int BYTES = 8;
  private static final int HEARTBEAT = 16;
  private static final int HEADER_SIZE = 24;
  private static final long PATIENCE_MS = 3000;

  private final SharedMemory memory;
  private final Form form;
  private final String name;
  private final Consumer<String> log;
  private final Pace looks = new Pace(1000);
  private Optional<Mapping> held = Optional.empty();

  /**
   * @param oldest the lowest version that is served too
   * @param clientVersion the offset of that field, or {@link #NONE}
   */
  record Form(String name, int magic, int oldest, int version, int size, int clientVersion) {
    Form(String name, int magic, int version, int size, int clientVersion) {
      this(name, magic, version, version, size, clientVersion);
    }
  }

  /** Fills one kind of mapping. */
  interface Service {
    Form form();

    /** Runs before the first {@link #serve} of each connection. */
    default void connected(Mapping mapping) {}

    /**
     * @param now the link's clock
     */
    void serve(Mapping mapping, long now);
  }

  GameChannel(SharedMemory memory, Form form, int gamePid, Consumer<String> log) {
    this.memory = memory;
    this.form = form;
    this.log = log;
    name = "SunriseStudio." + form.name + "." + Integer.toUnsignedString(gamePid);
  }

  /**
   * Answers whether the mapping is connected and alive.
   *
   * @param allowed whether the mappings that this one needs are
   */
  boolean serve(Service service, boolean allowed) {
    if (held.isPresent() && !(allowed && isAlive(held.get()))) {
      close();
    }
    if (held.isEmpty() && allowed && looks.isDue(memory.now())) {
      held = connect();
      held.ifPresent(service::connected);
    }
    held.ifPresent(mapping -> service.serve(mapping, memory.now()));
    return held.isPresent();
  }

  /** Whether the header is still ours, with a recent heartbeat. */
  boolean isAlive(Mapping mapping) {
    // The clock is read second, or a newer heartbeat would seem to lie in the future.
    long heartbeat = mapping.getLongOrdered(HEARTBEAT);
    long now = memory.now();
    ByteBuffer bytes = mapping.bytes();
    return heartbeat != 0
        && heartbeat <= now
        && heartbeat >= now - PATIENCE_MS
        && bytes.getInt(0) == form.magic
        && bytes.getInt(VERSION) >= form.oldest
        && bytes.getInt(VERSION) <= form.version
        && bytes.getInt(BYTES) == form.size
        && bytes.getInt(EDITOR_PID) != 0;
  }

  void close() {
    held.ifPresent(
        mapping -> {
          mapping.close();
          report("dropped");
        });
    held = Optional.empty();
  }

  private Optional<Mapping> connect() {
    try {
      return memory.open(name).filter(this::keep);
    } catch (IOException e) {
      report("open_failed error=\"" + e + "\"");
      return Optional.empty();
    }
  }

  private boolean keep(Mapping mapping) {
    int size = mapping.bytes().limit();
    boolean known =
        size >= Math.max(HEADER_SIZE, form.clientVersion + Integer.BYTES)
            && mapping.getOrdered(0) == form.magic;
    if (known && form.clientVersion != NONE) {
      mapping.putOrdered(form.clientVersion, form.version);
    }
    if (!known || size < form.size || !isAlive(mapping)) {
      mapping.close();
      return false;
    }
    report("connected");
    return true;
  }

  private void report(String result) {
    log.accept("ev=studio_link mapping=" + form.name + " result=" + result);
  }
}
