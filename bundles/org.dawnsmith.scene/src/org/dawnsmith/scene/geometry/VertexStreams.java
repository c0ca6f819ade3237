package org.dawnsmith.scene.geometry;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.geometry.VertexFormat.Element;
import org.eclipse.jdt.annotation.Nullable;

/** The vertex buffers of one draw. */
final class VertexStreams {
  private static final int VERTEX_SUBTYPE = 4;

  private final Catalog catalog;
  private final List<Tag> headers;

  private record Stream(TagData data, int stride) {
    int count() {
      return data.length() / stride;
    }
  }

  /**
   * How a mesh maps its stored positions and texture coordinates to real ones, and the tag that
   * says so.
   */
  record Packing(Tag header, Vec3 scale, Vec3 offset, Vec3 uvScale, Vec3 uvOffset) {}

  VertexStreams(Catalog catalog, List<Tag> headers) {
    this.catalog = catalog;
    this.headers = headers;
  }

  /** Two floats of a mesh header, as a vector for {@link Packing}. */
  static Vec3 pair(TagData data, int offset) {
    return new Vec3(data.f32(offset), data.f32(offset + 4), 0);
  }

  Vertices decode(int declarationId, Packing packing) {
    Declaration declaration = Declaration.of(catalog, declarationId, stream(0).stride());
    Stream positions = stream(declaration.position().stream());
    Vertices vertices =
        complete(
                declaration,
                unpack(positions(declaration, 3), 3, packing.scale(), packing.offset()),
                packing.uvScale(),
                packing.uvOffset())
            .storedIn(
                new PositionStore(
                    positions.data().tag(), positions.stride(), declaration.position(), packing));
    return catalog.entry(headers.getFirst()).origin() != Entry.Origin.ADDED
        ? vertices
        : vertices.withLook(
            read(declaration.colour(), 3, vertices.count()).orElse(new float[0]),
            declarationId == Declaration.CUT_OUT);
  }

  /** Adds the skin, if there is one, to vertices of a model with that many bones. */
  Vertices skinned(Vertices vertices, int bones) {
    Stream first = stream(0);
    return bones <= 0 || first.count() < vertices.count()
        ? vertices
        : vertices.withInfluences(
            Influences.read(first.data(), first.stride(), vertices.count(), bones));
  }

  /** The first lanes of every stored position. */
  float[] positions(Declaration declaration, int lanes) {
    Element element = declaration.position();
    int count = stream(element.stream()).count();
    return read(element, lanes, count)
        .orElseThrow(
            () ->
                Refusal.about(
                    headers.get(element.stream()),
                    "the vertices are too short to hold a position"));
  }

  /** Adds normals and texture coordinates, where there are any, to decoded positions. */
  Vertices complete(Declaration declaration, float[] positions, Vec3 uvScale, Vec3 uvOffset) {
    for (float coordinate : positions) {
      if (!Float.isFinite(coordinate)) {
        throw Refusal.about(headers.getFirst(), "a vertex position is not a finite number");
      }
    }
    int count = positions.length / 3;
    float[] uvs = read(declaration.uv(), 2, count).orElseGet(() -> new float[count * 2]);
    return new Vertices(
        positions,
        read(declaration.normal(), 3, count).orElse(new float[0]),
        unpack(uvs, 2, uvScale, uvOffset));
  }

  private static float[] unpack(float[] values, int lanes, Vec3 scale, Vec3 offset) {
    for (int lane = 0; lane < lanes; lane++) {
      for (int i = lane; i < values.length; i += lanes) {
        values[i] = values[i] * scale.get(lane) + offset.get(lane);
      }
    }
    return values;
  }

  private Optional<float[]> read(@Nullable Element element, int lanes, int count) {
    if (element == null
        || element.stream() >= headers.size()
        || catalog.find(headers.get(element.stream())).isEmpty()) {
      return Optional.empty();
    }
    Stream stream = stream(element.stream());
    if (element.end() > stream.stride() || stream.count() < count) {
      return Optional.empty();
    }
    return Optional.of(element.readAll(stream.data(), stream.stride(), count, lanes));
  }

  private Stream stream(int index) {
    Tag tag = index < headers.size() ? headers.get(index) : Tag.NONE;
    TagData header = Buffers.header(catalog, tag, "a vertex buffer", VERTEX_SUBTYPE);
    if (header.u16(4) == 0) {
      throw header.malformed(4, "the vertex stride is 0");
    }
    TagData data = Buffers.data(catalog, tag);
    if (!data.has(0, Integer.toUnsignedLong(header.i32(0)))) {
      throw header.malformed(0, "its data " + data + " is shorter than the length stated here");
    }
    return new Stream(data, header.u16(4));
  }
}
