package org.dawnsmith.authoring.internal.profile;

import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * An installed static mesh that own ones are derived from, which gives them the bytes whose meaning
 * is unknown.
 *
 * @param group where in the data the group is that new ones start as; likewise the part and the set
 */
public record MeshTemplate(TagData mesh, TagData data, int group, int part, int bufferSet) {
  public static final int MATERIALS = 0x10;
  public static final int GROUPS = 0x08;
  public static final int PARTS = 0x18;
  public static final int BUFFER_SETS = 0x28;
  public static final int GROUP_CLASS = 0x8080719B;
  public static final int PART_CLASS = 0x8080719A;
  public static final int BUFFER_SET_CLASS = 0x80807199;
  public static final int GROUP_SIZE = 8;
  public static final int PART_SIZE = 0x0C;
  public static final int BUFFER_SET_SIZE = 0x10;

  private static final int MESH_SIZE = 0x90;
  private static final int DATA_CLASS = 0x80807194;
  private static final int EXTRA_PARTS = 0x20;
  private static final int VERTICES = 4;
  private static final int INDICES = 6;
  private static final Set<Integer> FULL_DETAIL = Set.of(0, 1, 2, 3, 10);

  /**
   * The profile's own mesh if it fits, or else the lowest that does.
   *
   * @throws Refusal if none does
   */
  static MeshTemplate find(Catalog game, Profile profile, IProgressMonitor monitor) {
    String shader = profile.standard().vertexShader();
    return of(game, profile.mesh(), shader)
        .or(
            () ->
                game.ofClass(Classes.STATIC_MESH).stream()
                    .peek(tag -> Progress.checkCanceled(monitor))
                    .flatMap(tag -> of(game, tag, shader).stream())
                    .findFirst())
        .orElseThrow(
            () ->
                new Refusal(
                    "No static mesh has an opaque part with declaration 123 and the known vertex shader"));
  }

  public Tag indices() {
    return data.tagAt(bufferSet);
  }

  public Tag positions() {
    return data.tagAt(bufferSet + 4);
  }

  public Tag attributes() {
    return data.tagAt(bufferSet + 8);
  }

  /** Whether a tag is the header of such a buffer, with data of the length that it states. */
  static boolean isBuffer(Catalog game, Tag tag, int subtype, ToLongFunction<TagData> length) {
    return game.find(tag)
        .filter(header -> header.type() == 32 && header.subtype() == subtype)
        .flatMap(header -> game.find(new Tag(header.reference())))
        .filter(payload -> payload.type() == 40 && payload.subtype() == subtype)
        .filter(payload -> payload.size() == length.applyAsLong(game.read(tag)))
        .isPresent();
  }

  private static Optional<MeshTemplate> of(Catalog game, Tag tag, String shader) {
    try {
      Entry entry = game.entry(tag);
      TagData mesh = game.read(tag, Classes.STATIC_MESH);
      TagData data = game.read(mesh.tagAt(8), DATA_CLASS);
      // Extra parts would stay, and be drawn with every own model.
      if (entry.type() != 8 && entry.type() != 16
          || mesh.length() < MESH_SIZE
          || mesh.i64(EXTRA_PARTS) != 0
          || Stream.of(mesh, data).anyMatch(each -> each.i64(0) != each.length())) {
        return Optional.empty();
      }
      Rows groups = data.array(GROUPS, GROUP_CLASS, GROUP_SIZE);
      Rows materials = mesh.array(MATERIALS, 4);
      for (int i = 0; i < Math.min(groups.count(), materials.count()); i++) {
        Tag material = mesh.tagAt(materials.offset(i));
        Optional<MeshTemplate> found =
            ofGroup(mesh, data, groups.offset(i))
                .filter(template -> template.hasPlainBuffers(game))
                .filter(template -> hasShader(game, material, shader));
        if (found.isPresent()) {
          return found;
        }
      }
      return Optional.empty();
    } catch (Refusal doesNotDecode) {
      return Optional.empty();
    }
  }

  private static Optional<MeshTemplate> ofGroup(TagData mesh, TagData data, int group) {
    Rows parts = data.array(PARTS, PART_CLASS, PART_SIZE);
    Rows sets = data.array(BUFFER_SETS, BUFFER_SET_CLASS, BUFFER_SET_SIZE);
    if (data.u16(group) >= parts.count()
        || data.u16(group + 2) != 0
        || data.u16(group + 4) != MaterialKind.STANDARD.declaration()) {
      return Optional.empty();
    }
    int part = parts.offset(data.u16(group));
    return FULL_DETAIL.contains(data.u8(part + 0x0A) & 0x1F) && data.u16(part + 8) < sets.count()
        ? Optional.of(new MeshTemplate(mesh, data, group, part, sets.offset(data.u16(part + 8))))
        : Optional.empty();
  }

  private static boolean hasShader(Catalog game, Tag material, String hash) {
    return game.isOfClass(material, Classes.MATERIAL)
        && MaterialTemplate.hashOf(game, game.read(material).tagAt(MaterialTemplate.VERTEX_SHADER))
            .equals(hash);
  }

  private boolean hasPlainBuffers(Catalog game) {
    return isBuffer(game, indices(), INDICES, header -> header.i64(8))
        && isStream(game, positions(), MaterialKind.STANDARD.positionStride())
        && isStream(game, attributes(), MaterialKind.STANDARD.attributeStride());
  }

  private static boolean isStream(Catalog game, Tag tag, int stride) {
    return isBuffer(game, tag, VERTICES, header -> header.i32(0))
        && game.read(tag).u16(4) == stride
        && game.read(tag).i32(8) == 0xDEADBEEF;
  }
}
