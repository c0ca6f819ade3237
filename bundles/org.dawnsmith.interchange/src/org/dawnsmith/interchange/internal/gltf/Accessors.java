package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.dawnsmith.authoring.internal.reading.GltfAccessor;
import org.dawnsmith.authoring.internal.reading.GltfSource;

/** The accessors of a binary file, which has one buffer, as whole arrays. */
record Accessors(Path file, GlTF gltf, ByteBuffer bytes) implements GltfSource {
  @Override
  public Path file() {
    return file;
  }

  @Override
  public GlTF gltf() {
    return gltf;
  }

  @Override
  public ByteBuffer buffer(int number) {
    if (number != 0) {
      throw refusal("buffer " + number + " is not inside the file");
    }
    return bytes;
  }

  /** The lanes of each vector, one vector after another. */
  float[] floats(int number, int lanes) {
    GltfAccessor accessor = open(number, lanes);
    return accessor.pick(IntStream.range(0, accessor.count()).toArray(), lanes);
  }

  /** One vector for each of a mesh's vertices. */
  float[] floats(int number, int lanes, int vertices) {
    float[] numbers = floats(number, lanes);
    if (numbers.length != lanes * vertices) {
      throw refusal("accessor " + number + " does not have one value for each vertex");
    }
    return numbers;
  }

  int[] indices(int number) {
    GltfAccessor accessor = open(number, 1);
    return IntStream.range(0, accessor.count()).map(at -> (int) accessor.get(at, 0)).toArray();
  }

  /** A sparse accessor can claim any count, so the file's size bounds it. */
  private GltfAccessor open(int number, int lanes) {
    var accessor = new GltfAccessor(this, number, lanes);
    if (accessor.count() == 0 || (long) accessor.count() * lanes > bytes.capacity()) {
      throw refusal("the data of accessor " + number + " is not all inside the file");
    }
    return accessor;
  }
}
