package org.dawnsmith.scene.geometry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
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
        Stream.concat(reader.parts().stream(), reader.extraParts())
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

    /**
     * @param row where it is in the mesh's data
     */
    private record Group(int row, int part, int stage, Tag material) {}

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

    List<Surface> parts() {
      TagData data = catalog.read(header.tagAt(8), DATA);
      Rows parts = data.array(0x18, PART, 0x0C);
      List<Group> groups = groups(data);
      var surfaces = new ArrayList<Surface>();
      var drawn = new HashSet<List<Integer>>();
      for (Group group : Stages.drawn(groups, Group::stage)) {
        if (drawn.add(List.of(group.part, group.stage))) {
          int part = Stages.pick(data, parts, group.row, group.part, "part");
          surfaces.add(
              surface(
                  data,
                  part,
                  declaration(data, group.row + 4),
                  group.stage,
                  group.material,
                  Surface.ALL_LEVELS));
        }
      }
      Set<Integer> named = groups.stream().map(Group::part).collect(Collectors.toSet());
      // Beside drawn groups, a part of no group is a stand-in for greater distances.
      int levels = groups.isEmpty() ? Surface.ALL_LEVELS : Surface.ALL_LEVELS & ~1;
      for (int index = 0; index < parts.count(); index++) {
        int part = parts.offset(index);
        if (!named.contains(index) && (Stages.levels(data.u8(part + 0x0A)) & levels) != 0) {
          surfaces.add(surface(data, part, Declaration.NONE, Stages.NONE, Tag.NONE, levels));
        }
      }
      return surfaces;
    }

    Stream<Surface> extraParts() {
      return IntStream.of(header.array(0x20, EXTRA_PART, 0x20).offsets())
          .filter(part -> Stages.isColour(stage(header, part)))
          .mapToObj(this::extraPart);
    }

    /** Group i has material i, and one without a material row counts for nothing. */
    private List<Group> groups(TagData data) {
      Rows rows = data.array(0x08, GROUP, 8);
      Rows materials = header.array(0x10, 4);
      var groups = new ArrayList<Group>();
      for (int i = 0; i < Math.min(rows.count(), materials.count()); i++) {
        int row = rows.offset(i);
        groups.add(
            new Group(row, data.u16(row), stage(data, row + 2), header.tagAt(materials.offset(i))));
      }
      return groups;
    }

    private Surface surface(
        TagData data, int part, int declaration, int stage, Tag material, int levels) {
      Rows sets = data.array(0x28, BUFFER_SET, 0x10);
      int set = narrowed(data, part + 8, number -> number < sets.count());
      int buffers = Stages.pick(data, sets, part + 8, set, "buffer set");
      Vertices vertices = vertices(data, buffers + 4, declaration);
      int[] indices =
          IndexBuffer.read(catalog, data.tagAt(buffers))
              .triangles(data.u8(part + 0x0B), data.i32(part), data.i32(part + 4), vertices);
      return new Surface(
          vertices,
          indices,
          material,
          Stages.pass(stage),
          Stages.levels(data.u8(part + 0x0A)) & levels);
    }

    private int declaration(TagData data, int field) {
      return data.i16(field) == Declaration.NONE
          ? Declaration.NONE
          : narrowed(data, field, id -> Declaration.known(catalog, id).isPresent());
    }

    private static int stage(TagData data, int field) {
      return narrowed(data, field, stage -> stage <= Stages.LAST);
    }

    /**
     * A 16-bit field whose high byte may be something else: its low byte, if only that is valid.
     */
    private static int narrowed(TagData data, int field, IntPredicate isValid) {
      int whole = data.u16(field);
      int low = data.u8(field);
      return whole != low && !isValid.test(whole) && isValid.test(low) ? low : whole;
    }

    private Surface extraPart(int part) {
      Vertices vertices = vertices(header, part + 0x0C, declaration(header, part + 2));
      int[] indices =
          IndexBuffer.read(catalog, header.tagAt(part + 8))
              .triangles(
                  header.u8(part + 6), header.i32(part + 0x14), header.i32(part + 0x18), vertices);
      return new Surface(
          vertices,
          indices,
          header.tagAt(part + 0x1C),
          Stages.pass(stage(header, part)),
          Stages.levels(header.u8(part + 4)));
    }

    private Vertices vertices(TagData data, int streams, int declaration) {
      return decoded.computeIfAbsent(
          new Draw(List.of(data.tagAt(streams), data.tagAt(streams + 4)), declaration),
          draw -> new VertexStreams(catalog, draw.streams()).decode(declaration, packing));
    }
  }
}
