package org.dawnsmith.authoring.internal.reading;

import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.Nullable;

/** A parsed glTF file with its buffers, from which a {@link GltfAccessor} reads. */
public interface GltfSource {
  Path file();

  GlTF gltf();

  /**
   * @throws Refusal if the file has no such buffer
   */
  ByteBuffer buffer(int number);

  default Refusal refusal(String cause) {
    return Refusal.in(file(), cause);
  }

  /** The element of one of the file's lists that another names. */
  default <T> T at(@Nullable List<T> list, @Nullable Integer number, String what) {
    if (list == null
        || number == null
        || number < 0
        || number >= list.size()
        || !(list.get(number) instanceof Object)) {
      throw refusal("it names " + what + " " + number + ", which it does not have");
    }
    return list.get(number);
  }

  /** The little-endian bytes of a buffer view. */
  default ByteBuffer view(@Nullable Integer number) {
    BufferView view = at(gltf().getBufferViews(), number, "buffer view");
    ByteBuffer buffer = buffer(or(view.getBuffer(), -1));
    int start = or(view.getByteOffset(), 0);
    int length = or(view.getByteLength(), -1);
    if (start < 0 || length < 0 || (long) start + length > buffer.capacity()) {
      throw refusal("buffer view " + number + " is not all inside its buffer; export it again");
    }
    return buffer.slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
  }

  static int or(@Nullable Integer given, int absent) {
    return given == null ? absent : given;
  }
}
