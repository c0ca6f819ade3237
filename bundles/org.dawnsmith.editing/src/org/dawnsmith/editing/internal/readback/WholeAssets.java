package org.dawnsmith.editing.internal.readback;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.scene.geometry.EntityModels;
import org.dawnsmith.scene.geometry.GroundPlants;
import org.dawnsmith.scene.geometry.Model;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.dawnsmith.scene.geometry.Terrain;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.scene.geometry.TreeModel;

/** The readers of what lies in several tags that must agree, such as a texture or a mesh. */
public final class WholeAssets {
  private static final int HEADER = 32;
  private static final int DATA = 40;
  private static final int STREAMED_MIPS = 48;
  private static final int VERTICES = 4;
  private static final int INDICES = 6;
  private static final int MESH_DATA = 0x80807194;
  private static final int MODEL = 0x808073A5;
  private static final int DECORATOR_LEVELS = 0x80807180;
  private static final int DECORATOR_HEADER = 0x80807170;
  private static final int DECORATOR_QUANTISATION = 0x8080716B;

  private static final int TERRAIN = 0x8080714F;

  private static final Set<Integer> PARTS =
      Set.of(
          MESH_DATA,
          MODEL,
          DECORATOR_LEVELS,
          DECORATOR_HEADER,
          DECORATOR_QUANTISATION,
          Classes.DECORATOR_BLOCK,
          TreeModel.MESH_ROWS,
          Classes.CONFIG,
          Classes.BOUNDS_TABLE);

  private WholeAssets() {}

  /** Whether reading the entries that name this one reads it too. */
  public static boolean isPartOfItsUsers(Entry entry) {
    return Structures.hasClass(entry)
        ? PARTS.contains(entry.reference())
            || !KnownClasses.installed().isBuiltIn(entry.reference())
        : entry.type() == DATA || entry.type() == STREAMED_MIPS || isBufferHeader(entry);
  }

  /**
   * Why a tag cannot be read together with its parts, if it cannot.
   *
   * @param original the installed tag that it replaces or comes from; it may be absent
   */
  public static Optional<Problem> faultOf(
      Catalog changed, Tag tag, Catalog installed, Tag original) {
    return TagReader.firstFault(List.of(WholeAssets::read), changed, tag, installed, original);
  }

  private static boolean isBufferHeader(Entry entry) {
    return entry.type() == HEADER && (entry.subtype() == VERTICES || entry.subtype() == INDICES);
  }

  private static void read(Catalog catalog, Entry entry) {
    Tag tag = entry.tag();
    if (isBufferHeader(entry)) {
      TagData header = catalog.read(tag);
      long size = entry.subtype() == VERTICES ? header.i32(0) : header.i64(8);
      requireSize(catalog, new Tag(entry.reference()), size);
    } else if (entry.type() == HEADER && entry.subtype() >= 1 && entry.subtype() <= 3) {
      texture(catalog, Texture.read(catalog, tag));
    } else if (Structures.hasClass(entry)) {
      switch (entry.reference()) {
        case Classes.STATIC_MESH -> new StaticMesh(tag).read(catalog);
        case MODEL -> new Model(tag).read(catalog);
        case TERRAIN -> new Terrain(tag).read(catalog);
        case Classes.ENTITY -> new EntityModels(tag).read(catalog);
        case Classes.INSTANCE_TABLE -> instances(catalog, InstanceTable.read(catalog, tag));
        case Classes.DECORATOR_SET -> decorators(catalog, DecoratorSet.read(catalog, tag));
        default -> {
          // The rest of a map is read with its scene.
        }
      }
    }
  }

  private static void texture(Catalog catalog, Texture texture) {
    long streamed = 0;
    long resident = 0;
    for (int mip = 0; mip < texture.mipCount(); mip++) {
      long size = (long) texture.images(mip) * texture.bytes(catalog, mip, 0).remaining();
      streamed += mip < texture.streamedMips() ? size : 0;
      resident += mip < texture.streamedMips() ? 0 : size;
    }
    requireSize(catalog, texture.resident(), resident);
    if (texture.streamedMips() > 0) {
      requireSize(catalog, texture.streamed(), streamed);
    }
  }

  private static void decorators(Catalog catalog, DecoratorSet set) {
    if (set.content(catalog) == DecoratorSet.Content.GROUND_PLANTS) {
      new GroundPlants(set.data().tag()).read(catalog);
    } else if (set.content(catalog) == DecoratorSet.Content.TREES) {
      List<DecoratorSet.Type> types = set.types(catalog);
      for (int i = 0; i < types.size(); i++) {
        if (!types.get(i).model().isNone()) {
          new TreeModel(types.get(i).model(), set.typeTags().get(i)).read(catalog);
        }
      }
    }
  }

  private static void instances(Catalog catalog, InstanceTable table) {
    int rows = table.rows().count();
    int meshes = table.meshes().size();
    for (InstanceTable.Range range : table.ranges()) {
      if (range.first() + range.count() > rows || range.mesh() >= meshes) {
        throw table
            .data()
            .malformed(
                InstanceTable.RANGES, "a range names rows or a mesh that the table does not have");
      }
    }
    int boxes = BoundsTable.read(catalog, table.boundsTag()).rows().count();
    if (boxes != 0 && boxes != rows) {
      throw new Refusal(
          "It has " + rows + " rows, and its bounds table " + table.boundsTag() + " has " + boxes);
    }
  }

  private static void requireSize(Catalog catalog, Tag data, long size) {
    long actual = catalog.entry(data).size();
    if (actual != size) {
      throw new Refusal("It describes " + size + " bytes, and its data " + data + " has " + actual);
    }
  }
}
