package org.dawnsmith.authoring.internal.models;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dawnsmith.authoring.internal.profile.GameTemplates;
import org.dawnsmith.authoring.internal.profile.MaterialKind;
import org.dawnsmith.authoring.internal.profile.MeshTemplate;
import org.dawnsmith.authoring.internal.reading.SourcePart;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.AssetParts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.eclipse.core.runtime.IProgressMonitor;

/** The entries of an own static mesh: its header, its data, and the buffers of each set. */
final class MeshParts {
  private static final int TAG_ROW = 0x80800014;
  private static final int TRIANGLE_LIST = 3;
  private static final int COLOUR_STAGE = 0;
  private static final int SHADOW_STAGE = 3;
  private static final int DEPTH_STAGE = 12;
  private static final int POSITION_ONLY = 120;
  private static final int POSITION_AND_UV = 121;
  private static final double LEAST_RADIUS = 0.001;

  private final GameTemplates templates;
  private final VertexRange space;
  private final VertexRange uvs;
  private final float radius;
  private final List<BufferSet> sets = new ArrayList<>();
  private final List<Span> spans = new ArrayList<>();
  private final List<Group> groups = new ArrayList<>();

  /**
   * @param category says at which levels of detail it is drawn
   */
  record Part(SourcePart source, OwnMaterial material, int category) {}

  /** A part's indices in its buffer set. */
  private record Span(int set, int first, int count, int category) {}

  /**
   * One draw of a part.
   *
   * @param material picks it, given the tags of the model's own entries
   */
  private record Group(
      int part, int stage, int declaration, Function<Function<String, Tag>, Tag> material) {}

  /** It keeps none of the parts' arrays. */
  MeshParts(GameTemplates templates, List<Part> parts, IProgressMonitor monitor) {
    this.templates = templates;
    space = new VertexRange(3, parts.stream().map(part -> part.source.positions()).toList());
    uvs = new VertexRange(2, parts.stream().map(part -> part.source.uvs()).toList());
    radius = radiusOf(parts);
    List<MaterialKind> kinds = parts.stream().map(part -> part.material.kind()).distinct().toList();
    for (MaterialKind kind : kinds) {
      List<SourcePart> members =
          parts.stream().filter(part -> part.material.kind() == kind).map(Part::source).toList();
      sets.add(BufferSet.of(kind, members, space, uvs, monitor));
    }
    var used = new int[kinds.size()];
    for (Part part : parts) {
      int set = kinds.indexOf(part.material.kind());
      int count = part.source.triangles().length;
      spans.add(new Span(set, used[set], count, part.category));
      used[set] += count;
    }
    for (int stage : List.of(DEPTH_STAGE, SHADOW_STAGE, COLOUR_STAGE)) {
      for (int part = parts.size() - 1; part >= 0; part--) {
        addGroup(part, stage, parts.get(part).material);
      }
    }
  }

  Box bounds() {
    return new Box(
        new Vec3(space.least(0), space.least(1), space.least(2)),
        new Vec3(space.most(0), space.most(1), space.most(2)));
  }

  /** In metres, on each axis. */
  float positionError() {
    return space.error();
  }

  float uvError() {
    return uvs.error();
  }

  void addTo(AssetParts entries, DetailLevels levels) {
    Catalog game = templates.game();
    MeshTemplate template = templates.mesh();
    entries
        .derived("model", game.entry(template.mesh().tag()), tags -> header(tags, levels))
        .derived("mesh", game.entry(template.data().tag()), this::data);
    for (int number = 0; number < sets.size(); number++) {
      BufferSet set = sets.get(number);
      addStream(
          entries,
          role(number, "positions"),
          template.positions(),
          set.kind().positionStride(),
          set.positions());
      addStream(
          entries,
          role(number, "attributes"),
          template.attributes(),
          set.kind().attributeStride(),
          set.attributes());
      TagEditor header =
          game.read(template.indices()).edit().put8(1, 1).put64(8, set.indices().length);
      entries.buffer(
          role(number, "indices"), game, template.indices(), header.toArray(), set.indices());
    }
  }

  private void addStream(AssetParts entries, String role, Tag template, int stride, byte[] data) {
    TagEditor header = templates.game().read(template).edit().put32(0, data.length);
    entries.buffer(role, templates.game(), template, header.put16(4, stride).toArray(), data);
  }

  /** A cut-out has no depth stage, which would fill its holes. */
  private void addGroup(int part, int stage, OwnMaterial material) {
    if (stage == COLOUR_STAGE) {
      groups.add(
          new Group(
              part, stage, material.kind().declaration(), tags -> tags.apply(material.role())));
    } else if (material.kind() != MaterialKind.CUT_OUT) {
      Tag installed =
          (stage == SHADOW_STAGE ? templates.profile().shadow() : templates.profile().depth())
              .material();
      groups.add(new Group(part, stage, POSITION_ONLY, tags -> installed));
    } else if (stage == SHADOW_STAGE) {
      groups.add(
          new Group(part, stage, POSITION_AND_UV, tags -> tags.apply(material.shadowRole())));
    }
  }

  private byte[] header(Function<String, Tag> tags, DetailLevels levels) {
    var centre = new Vec3(space.offset(0), space.offset(1), space.offset(2));
    return templates
        .mesh()
        .mesh()
        .edit()
        .put(0x08, tags.apply("mesh"))
        .put(0x38, levels.sizes(radius))
        .put(0x50, centre)
        .putFloat(0x5C, radius)
        .put(0x60, centre)
        .putFloat(0x6C, space.scale())
        .putFloat(0x70, uvs.scale())
        .putFloat(0x74, uvs.scale())
        .putFloat(0x78, uvs.offset(0))
        .putFloat(0x7C, uvs.offset(1))
        .appendTags(
            MeshTemplate.MATERIALS,
            TAG_ROW,
            groups.stream().map(group -> group.material.apply(tags)).toList())
        .putSizeWord()
        .toArray();
  }

  private byte[] data(Function<String, Tag> tags) {
    MeshTemplate template = templates.mesh();
    TagEditor data = template.data().edit();
    Rows rows =
        data.appendArray(
            MeshTemplate.GROUPS, MeshTemplate.GROUP_CLASS, groups.size(), MeshTemplate.GROUP_SIZE);
    for (int i = 0; i < rows.count(); i++) {
      Group group = groups.get(i);
      int at = startRow(data, rows, i, template.group());
      data.put16(at, group.part).put16(at + 2, group.stage).put16(at + 4, group.declaration);
    }
    rows =
        data.appendArray(
            MeshTemplate.PARTS, MeshTemplate.PART_CLASS, spans.size(), MeshTemplate.PART_SIZE);
    for (int i = 0; i < rows.count(); i++) {
      Span span = spans.get(i);
      int at = startRow(data, rows, i, template.part());
      data.put32(at, span.first)
          .put32(at + 4, span.count)
          .put16(at + 8, span.set)
          .put8(at + 0x0A, span.category)
          .put8(at + 0x0B, TRIANGLE_LIST);
    }
    rows =
        data.appendArray(
            MeshTemplate.BUFFER_SETS,
            MeshTemplate.BUFFER_SET_CLASS,
            sets.size(),
            MeshTemplate.BUFFER_SET_SIZE);
    int firstVertex = 0;
    for (int i = 0; i < rows.count(); i++) {
      int at = rows.offset(i);
      data.put(at, tags.apply(role(i, "indices")))
          .put(at + 4, tags.apply(role(i, "positions")))
          .put(at + 8, tags.apply(role(i, "attributes")))
          .put32(at + 0x0C, firstVertex);
      firstVertex = TagEditor.align(firstVertex + sets.get(i).vertexCount(), 4);
    }
    return data.putSizeWord().toArray();
  }

  /** Fills a row with one of the template's, and returns where it is. */
  private int startRow(TagEditor data, Rows rows, int index, int templateRow) {
    data.put(rows.offset(index), templates.mesh().data().bytes(templateRow, rows.rowSize()));
    return rows.offset(index);
  }

  private float radiusOf(List<Part> parts) {
    double farthest = 0;
    for (Part part : parts) {
      float[] positions = part.source.positions();
      for (int at = 0; at < positions.length; at += 3) {
        double x = (double) positions[at] - space.offset(0);
        double y = (double) positions[at + 1] - space.offset(1);
        double z = (double) positions[at + 2] - space.offset(2);
        farthest = Math.max(farthest, x * x + y * y + z * z);
      }
    }
    return (float) Math.max(LEAST_RADIUS, Math.sqrt(farthest));
  }

  private static String role(int set, String buffer) {
    return set == 0 ? buffer : set + "." + buffer;
  }
}
