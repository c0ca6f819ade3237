package org.dawnsmith.rules.internal.statics;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.CullingBoxes;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;

/** The static placement of a container that new placements in it are modelled on. */
final class PlacementTemplate implements Template {
  private static final int MESH_HEADER_SIZE = 0x70;
  private static final int MESH_OFFSET = 0x60;
  private static final int MESH_SCALE = 0x6C;

  /** Where a row reads its ambient occlusion. */
  private static final int OCCLUSION_OFFSET = 0x28;

  /** A row's flag for one ambient occlusion value over the whole mesh. */
  private static final int UNIFORM_OCCLUSION = 0x2C;

  private final Tag container;

  private final InstanceTable table;
  private final TablePlacements placements;
  private final OptionalInt ambientOffset;

  /**
   * @throws Refusal if the container has no usable static placement
   */
  PlacementTemplate(Tag container, RuleContext context) {
    Catalog current = context.current();
    this.container = container;

    PlacementRow row = firstUsableRow(container, current);
    StaticOwner owner = ownerOf(current, row);
    table = InstanceTable.read(current, owner.table());
    ambientOffset = AmbientLight.brightestOffset(table, context);
    Tag list = row.source().tag();
    TagData atOrigin =
        row.source().edit().put(row.offset() + PlacementRow.POSE, Pose.IDENTITY).toData(list);
    placements =
        new TablePlacements(
            List.of(owner),
            new TreeMap<>(Map.of(list, List.of(new PlacementRow(atOrigin, row.offset())))),
            new TreeMap<>(Map.of(list, List.of(container))));
  }

  private static PlacementRow firstUsableRow(Tag container, Catalog current) {
    for (Tag list : MapTree.membersOf(current.read(container))) {
      for (PlacementRow row : rowsOf(current, list)) {
        if (isUsable(current, row)) {
          return row;
        }
      }
    }
    int[] parts = {
      Classes.PLACEMENT_TABLE,
      Classes.STATIC_OWNER,
      Classes.INSTANCE_TABLE,
      Classes.BOUNDS_TABLE,
      Classes.ENTITY,
      Classes.CONFIG
    };
    throw new Refusal(
        "Container "
            + container
            + " holds no plain static placement that could serve as a pattern for a new one"
            + DamagedTags.suspect(current, container, parts));
  }

  static boolean placesStatics(PlacementRow row) {
    return row.payload()
        .filter(payload -> payload.payloadClass() == Classes.STATIC_PAYLOAD)
        .isPresent();
  }

  @Override
  public InstanceTable source() {
    return table;
  }

  @Override
  public TablePlacements placements() {
    return placements;
  }

  @Override
  public int rowOf(ObjectEdit edit) {
    return 0;
  }

  @Override
  public String prefixOf(ObjectEdit edit) {
    return "static/" + container + "/place/" + GeneratedStatics.identityOf(edit);
  }

  @Override
  public byte[] tableOf(ObjectEdit edit, Tag bounds, Catalog current) {
    Tag mesh = Objects.requireNonNull(edit.model());
    Pose pose = edit.values().over(Pose.IDENTITY);
    Box box = CullingBoxes.carried(reachOf(mesh, current), Pose.IDENTITY, pose);
    return showing(mesh, CopiedTags.tableOfOne(table, 0, pose, box, bounds));
  }

  private byte[] showing(Tag mesh, byte[] bytes) {
    var copy = new InstanceTable(TagData.wrap(Tag.NONE, bytes));
    TagEditor out = copy.data().edit().put8(copy.rows().start() + UNIFORM_OCCLUSION, 1);
    ambientOffset.ifPresent(offset -> out.put32(copy.rows().start() + OCCLUSION_OFFSET, offset));
    IntStream.of(copy.data().array(InstanceTable.MESHES, 4).offsets())
        .forEach(at -> out.put(at, mesh));
    return out.toArray();
  }

  /** The cube that a mesh's packed positions cannot leave. */
  private static Box reachOf(Tag mesh, Catalog current) {
    if (!current.isOfClass(mesh, Classes.STATIC_MESH)) {
      throw new Refusal(
          "Its model "
              + mesh
              + " is not a static mesh (class 808071A7) of the game or the project");
    }
    TagData header = current.read(mesh);
    if (header.length() < MESH_HEADER_SIZE) {
      throw new Refusal("Its model " + mesh + " is cut short");
    }
    Vec3 centre = header.vec3(MESH_OFFSET);
    Box reach = new Box(centre, centre).grownBy(Math.abs(header.f32(MESH_SCALE)));
    if (!reach.isFinite()) {
      throw new Refusal("The size of its model " + mesh + " is not finite");
    }
    return reach;
  }

  private static List<PlacementRow> rowsOf(Catalog catalog, Tag list) {
    try {
      return PlacementRow.inTable(catalog.read(list, Classes.PLACEMENT_TABLE));
    } catch (EntryDamage unreadable) {
      return List.of();
    }
  }

  private static boolean isUsable(Catalog catalog, PlacementRow row) {
    try {
      if (!placesStatics(row)) {
        return false;
      }
      TablePlacements.requirePlain(catalog, row);
      var table = InstanceTable.read(catalog, ownerOf(catalog, row).table());
      CopiedTags.table(table, new int[] {0}, CopiedTags.boxOf(catalog, table, 0), Tag.NONE);
      return true;
    } catch (Refusal unusable) {
      return false;
    }
  }

  private static StaticOwner ownerOf(Catalog catalog, PlacementRow row) {
    return new StaticOwner(catalog.read(row.payloads().getFirst().target(), Classes.STATIC_OWNER));
  }
}
