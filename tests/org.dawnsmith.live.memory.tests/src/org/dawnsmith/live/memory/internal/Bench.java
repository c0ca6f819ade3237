package org.dawnsmith.live.memory.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.GameView;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.live.questions.Answerer;
import org.dawnsmith.live.questions.Questions;

/**
 * An editor on a clock that the test moves, and the game's side as bare bytes. The tests spell out
 * the link's offsets themselves, and share no constant with the code that they test.
 */
final class Bench implements SharedMemory, AutoCloseable {
  static final int GAME = (int) ProcessHandle.current().pid();
  static final LinkTarget TARGET = LinkTarget.NONE.withProcessId(GAME);

  final Path folder;
  final AtomicLong clock = new AtomicLong(1_000_000);
  final MemoryTransport transport = new MemoryTransport(this);
  private final SharedMemory files;
  private Connection connection;
  private LinkStatus status;

  Bench(Path folder) {
    this.folder = folder;
    files = SharedMemory.in(folder);
  }

  Bench attach(LinkTarget target) {
    connection = transport.connect(target);
    return this;
  }

  GameView view() {
    return (GameView) connection;
  }

  Questions questions() {
    return ((Answerer) connection).questions();
  }

  GameState poll() {
    status = connection.poll();
    return view().state();
  }

  GameState pollAfter(long millis) {
    clock.addAndGet(millis);
    return poll();
  }

  LinkStatus status() {
    return status;
  }

  String problems() {
    return status.problems().stream().map(Problem::message).collect(Collectors.joining("\n"));
  }

  void assertProblem(String part) {
    assertTrue(problems().contains(part), () -> "No \"" + part + "\" in: " + problems());
  }

  Placements placements() {
    var copy = new Placements();
    view().readPlacements(copy::copy);
    return copy;
  }

  Path file(String mapping) {
    return folder.resolve("SunriseStudio." + mapping + "." + GAME);
  }

  ByteBuffer map(String mapping) {
    try (var channel =
        FileChannel.open(file(mapping), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      return channel.map(MapMode.READ_WRITE, 0, channel.size()).order(ByteOrder.LITTLE_ENDIAN);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A camera at (1, 2, 3) that looks along Y, and the player 0x2007 at (4, 5, 6) in slice 9. */
  ByteBuffer writeFrame() {
    ByteBuffer live = map("Live");
    live.putLong(32, now()).putInt(40, GAME).putInt(44, 63).putInt(48, 9).putInt(112, 0x2007);
    floats(live, 56, 4, 5, 6, 1, 2, 3, 0, 2, 0, 0, 0, 3, 1.5f, 1.75f);
    return publish(live, 24);
  }

  /** The map 80000003 with the slices 9 and 12. */
  ByteBuffer writeWorld() {
    ByteBuffer world = map("World").putInt(24, 4);
    world
        .putInt(36, 3)
        .putLong(40, now())
        .putInt(48, 0x80000001)
        .putInt(52, 77)
        .putInt(56, 9)
        .putInt(60, 2);
    world
        .put(64, "quay\0junk".getBytes(StandardCharsets.UTF_8))
        .putInt(104, 0)
        .putInt(108, 0x80000003);
    world.putInt(128, 0xB1).putShort(132, (short) 9).put(134, (byte) 4);
    world.putInt(136, 0xB2).putShort(140, (short) 12).put(142, (byte) 3);
    return publish(world, 32);
  }

  /** An exhaustive scan. Row n has the handle n and the position (n, x, 0). */
  ByteBuffer writeRows(ByteBuffer world, int count, float x) {
    world
        .putInt(4228, 3)
        .putLong(4232, now())
        .putInt(4240, count)
        .putInt(4244, count + 1)
        .putLong(4248, 0)
        .putInt(4272, 1);
    for (int row = 0; row < count; row++) {
      int at = 4288 + 80 * row;
      world
          .putLong(at, 99)
          .putInt(at + 8, 0x80000010)
          .putInt(at + 12, row)
          .putInt(at + 16, row)
          .putInt(at + 20, 5);
      world.putFloat(at + 32, row).putFloat(at + 36, x).putFloat(at + 44, 2).putFloat(at + 60, 4);
      world.putLong(at + 64, now()).putInt(at + 72, 1 | 4 | 8 | 32);
    }
    return world;
  }

  static ByteBuffer publish(ByteBuffer mapping, int sequence) {
    return mapping.putInt(sequence, mapping.getInt(sequence) + 2);
  }

  static ByteBuffer floats(ByteBuffer mapping, int offset, float... values) {
    mapping
        .slice(offset, 4 * values.length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asFloatBuffer()
        .put(values);
    return mapping;
  }

  static ByteBuffer ints(ByteBuffer mapping, int offset, int... values) {
    mapping
        .slice(offset, 4 * values.length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asIntBuffer()
        .put(values);
    return mapping;
  }

  static List<Integer> intsAt(ByteBuffer mapping, int offset, int count) {
    return IntStream.range(0, count).mapToObj(i -> mapping.getInt(offset + 4 * i)).toList();
  }

  void assertHeader(String mapping, String magic, int version, int size) {
    ByteBuffer bytes = map(mapping);
    assertEquals(size, bytes.capacity());
    assertEquals(magic, StandardCharsets.US_ASCII.decode(bytes.slice(0, 4)).toString());
    assertEquals(List.of(version, size, GAME), intsAt(bytes, 4, 3));
    assertEquals(now(), bytes.getLong(16));
  }

  @Override
  public Optional<Mapping> createNew(String name, int size) throws IOException {
    return files.createNew(name, size);
  }

  @Override
  public Mapping createOrReuse(String name, int size) throws IOException {
    return files.createOrReuse(name, size);
  }

  @Override
  public Optional<Mapping> open(String name) throws IOException {
    return files.open(name);
  }

  @Override
  public long now() {
    return clock.get();
  }

  @Override
  public void close() {
    if (connection != null) {
      connection.close();
    }
  }
}
