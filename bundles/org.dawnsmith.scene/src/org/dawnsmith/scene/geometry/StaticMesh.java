package org.dawnsmith.scene.geometry;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.eclipse.jdt.annotation.NonNull;

/** The mesh of static instances, class {@code 808071A7}, with its glass and decals. */
public record StaticMesh(@NonNull Tag tag) implements Shape {
  static final int POSITION_SCALE = 0x6C;

  private static final int DATA = 0x80807194;
  private static final int GROUP = 0x8080719B;
  private static final int PART = 0x8080719A;
  private static final int BUFFER_SET = 0x80807199;
  private static final int EXTRA_PART = 0x80807193;

  @Override
  public Mesh read(Catalog catalog) {
    TagData header = catalog.read(tag, Classes.STATIC_MESH);
    var reader = new Reader(catalog, header);
    var detail =
        new DetailRange(header.vec3(0x50), header.f32(0x38), header.f32(0x3C), header.f32(0x40));
    List<Surface> surfaces =
        Stream.concat(reader.groups(), reader.extraParts())
            .filter(surface -> surface.levels() != 0)
            .toList();
    return detail.size2() > 0 ? new Mesh(surfaces, detail) : Mesh.sized(surfaces);
  }

  /** The first vertex stream of every part, drawn or not. */
  List<Tag> positionStreams(Catalog catalog) {
    TagData header = catalog.read(tag);
    TagData data = catalog.read(header.tagAt(8), DATA);
    return Stream.concat(
            IntStream.of(data.array(0x28, BUFFER_SET, 0x10).offsets())
                .mapToObj(buffers -> data.tagAt(buffers + 4)),
            IntStream.of(header.array(0x20, EXTRA_PART, 0x20).offsets())
                .mapToObj(part -> header.tagAt(part + 0x0C)))
        .toList();
  }

  private static final class Reader {
    private final Catalog catalog;
    private final TagData header;
    private final VertexStreams.Packing packing;
    private final Map<Draw, Vertices> decoded = new HashMap<>();

    private record Draw(List<Tag> streams, int declaration) {}

    Reader(Catalog catalog, TagData header) {
      this.catalog = catalog;
      this.header = header;
      float scale = header.f32(POSITION_SCALE);
      // The game uses the first of the two stored UV scales on both axes.
      float uvScale = header.f32(0x70);
      packing =
          new VertexStreams.Packing(
              header.tag(),
              new Vec3(scale, scale, scale),
              header.vec3(0x60),
              new Vec3(uvScale, uvScale, 0),
              VertexStreams.pair(header, 0x78));
    }

    Stream<Surface> groups() {
      TagData data = catalog.read(header.tagAt(8), DATA);
      Rows groups = data.array(0x08, GROUP, 8);
      Rows materials = header.array(0x10, 4);
      return IntStream.range(0, groups.count())
          .filter(i -> Stages.DRAWN.contains(data.u16(groups.offset(i) + 2)))
          .mapToObj(
              i ->
                  group(
                      data,
                      groups.offset(i),
                      i < materials.count() ? header.tagAt(materials.offset(i)) : Tag.NONE));
    }

    Stream<Surface> extraParts() {
      return IntStream.of(header.array(0x20, EXTRA_PART, 0x20).offsets())
          .filter(part -> Stages.DRAWN.contains(header.u16(part)))
          .mapToObj(this::extraPart);
    }

    private Surface group(TagData data, int group, Tag material) {
      int part = Stages.pick(data, data.array(0x18, PART, 0x0C), group, data.u16(group), "part");
      int buffers =
          Stages.pick(
              data, data.array(0x28, BUFFER_SET, 0x10), part + 8, data.u16(part + 8), "buffer set");
      Vertices vertices = vertices(data, buffers + 4, data.i16(group + 4));
      int[] indices =
          IndexBuffer.read(catalog, data.tagAt(buffers))
              .triangles(data.u8(part + 0x0B), data.i32(part), data.i32(part + 4), vertices);
      return new Surface(
          vertices,
          indices,
          material,
          Stages.pass(data.u16(group + 2)),
          Stages.levels(data.u8(part + 0x0A)));
    }

    private Surface extraPart(int part) {
      Vertices vertices = vertices(header, part + 0x0C, header.i16(part + 2));
      int[] indices =
          IndexBuffer.read(catalog, header.tagAt(part + 8))
              .triangles(
                  header.u8(part + 6), header.i32(part + 0x14), header.i32(part + 0x18), vertices);
      return new Surface(
          vertices,
          indices,
          header.tagAt(part + 0x1C),
          Stages.pass(header.u16(part)),
          Stages.levels(header.u8(part + 4)));
    }

    private Vertices vertices(TagData data, int streams, int declaration) {
      return decoded.computeIfAbsent(
          new Draw(List.of(data.tagAt(streams), data.tagAt(streams + 4)), declaration),
          draw -> new VertexStreams(catalog, draw.streams()).decode(declaration, packing));
    }
  }
}
