package org.dawnsmith.simulator.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Folders;

/**
 * An editor's mapping, made and read with the link's documented numbers and none of the product's
 * code.
 */
final class Editor {
  static final int PID = (int) ProcessHandle.current().pid();

  final ByteBuffer bytes;

  /** A row of the placements section. */
  record Row(
      long identity,
      int list,
      int entry,
      int handle,
      int generation,
      int classTag,
      Pose pose,
      int flags) {}

  Editor(Rig rig, String name, String magic, int version, int size) {
    Path file =
        Folders.write(rig.links.resolve("SunriseStudio." + name + "." + PID), new byte[size]);
    try (var channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      bytes = channel.map(FileChannel.MapMode.READ_WRITE, 0, size).order(ByteOrder.LITTLE_ENDIAN);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    bytes
        .put(0, magic.getBytes(StandardCharsets.US_ASCII))
        .putInt(4, version)
        .putInt(8, size)
        .putInt(12, PID)
        .putLong(16, rig.now());
    rig.editors.add(this);
  }

  static Editor live(Rig rig) {
    return new Editor(rig, "Live", "SSLV", 1, 128);
  }

  static Editor world(Rig rig) {
    return new Editor(rig, "World", "SSLW", 4, 1_315_008);
  }

  static Editor pose(Rig rig) {
    return new Editor(rig, "Pose", "SSLP", 5, 2_188_416);
  }

  static Editor object(Rig rig) {
    return new Editor(rig, "Object", "SSOB", 1, 1056);
  }

  static Editor cui(Rig rig) {
    return new Editor(rig, "Cui", "SSCU", 1, 460_736);
  }

  static Editor command(Rig rig) {
    return new Editor(rig, "Command", "SSCM", 1, 320);
  }

  int u32(int offset) {
    return bytes.getInt(offset);
  }

  int u16(int offset) {
    return bytes.getShort(offset) & 0xFFFF;
  }

  long u64(int offset) {
    return bytes.getLong(offset);
  }

  float f32(int offset) {
    return bytes.getFloat(offset);
  }

  Vec3 vector(int offset) {
    return new Vec3(f32(offset), f32(offset + 4), f32(offset + 8));
  }

  Pose transform(int offset) {
    return new Pose(
        vector(offset),
        new Quat(f32(offset + 16), f32(offset + 20), f32(offset + 24), f32(offset + 28)),
        f32(offset + 12));
  }

  byte[] copy(int offset, int length) {
    var copy = new byte[length];
    bytes.get(offset, copy);
    return copy;
  }

  String text(int offset, int length) {
    return new String(copy(offset, length), StandardCharsets.UTF_8).replace("\0", "");
  }

  List<Row> rows() {
    return IntStream.range(0, u32(4224 + 16))
        .map(row -> 4288 + 80 * row)
        .mapToObj(
            at ->
                new Row(
                    u64(at),
                    u32(at + 8),
                    u32(at + 12),
                    u32(at + 16),
                    u32(at + 20),
                    u32(at + 24),
                    transform(at + 32),
                    u32(at + 72)))
        .toList();
  }
}
