package org.dawnsmith.mods.internal.loading;

import static org.dawnsmith.mods.internal.loading.AssetFields.AN_INDEX_BUFFER;
import static org.dawnsmith.mods.internal.loading.AssetFields.A_CONFIG;
import static org.dawnsmith.mods.internal.loading.AssetFields.A_MATERIAL;
import static org.dawnsmith.mods.internal.loading.AssetFields.A_MODEL;
import static org.dawnsmith.mods.internal.loading.AssetFields.A_PACKFILE;
import static org.dawnsmith.mods.internal.loading.AssetFields.A_STRUCTURED_TAG;
import static org.dawnsmith.mods.internal.loading.AssetFields.A_TEXTURE;
import static org.dawnsmith.mods.internal.loading.AssetFields.A_VERTEX_BUFFER;

import java.util.Map;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.TagOffsets;
import org.dawnsmith.mods.internal.loading.Need.Kind;
import org.dawnsmith.mods.internal.loading.Need.Strictness;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.References;

/**
 * The fields through which the structures of maps and missions need other entries. No source says
 * which of them the game follows, so only values that a project writes are judged.
 */
record WorldFields(Changes changes, Needs needs) {
  private static final int TERRAIN = 0x8080714F;
  private static final int SKY_SET = 0x80806F95;
  private static final int SKY_MODEL = 0x80806F9B;
  private static final int DECORATOR_HEADER = 0x80807170;
  private static final int MISSION_OBJECT = 0x80809462;
  private static final int OBJECT_SET = 0x80809468;
  private static final int OBJECT_LINK = 0x80809B14;

  static final Link DECORATOR_TYPES =
      new Link(
          "decorator types of sets 1",
          Classes.DECORATOR_SET,
          (set, keys) -> set.tags(8, 0x8080717D));

  private static final Kind ANY_ENTRY = new Kind("an entry", entry -> true);
  private static final Kind A_DEFINITION = Kind.ofClass("a map definition", 0x80809962);
  private static final Kind A_NAME_INDEX = Kind.ofClass("a name index", 0x80809780);
  private static final Kind STRINGS = Kind.ofClass("a string container", 0x80809A88);
  private static final Kind A_BUBBLE = Kind.ofClass("a bubble", Classes.BUBBLE);
  private static final Kind A_CONTAINER = Kind.ofClass("a container", Classes.CONTAINER);
  private static final Kind A_TABLE = Kind.ofClass("a placement table", Classes.PLACEMENT_TABLE);
  private static final Kind AN_ENTITY = Kind.ofClass("an entity", Classes.ENTITY);
  private static final Kind A_TERRAIN = Kind.ofClass("a terrain", TERRAIN);
  private static final Kind INSTANCES = Kind.ofClass("an instance table", Classes.INSTANCE_TABLE);
  private static final Kind BOUNDS = Kind.ofClass("a bounds table", Classes.BOUNDS_TABLE);
  private static final Kind A_MESH = Kind.ofClass("a static mesh", Classes.STATIC_MESH);
  private static final Kind PARAMETERS = Kind.ofClass("light parameters", 0x808071DC);
  private static final Kind A_SKY_MODEL = Kind.ofClass("a sky model", SKY_MODEL);
  private static final Kind A_HEADER = Kind.ofClass("a decorator header", DECORATOR_HEADER);
  private static final Kind LEVELS = Kind.ofClass("a level table", 0x80807180);
  private static final Kind MESH_ROWS = Kind.ofClass("mesh rows", 0x80807184);
  private static final Kind RANGES = Kind.ofClass("a quantisation", 0x8080716B);
  private static final Kind A_BLOCK = Kind.ofClass("a decorator block", Classes.DECORATOR_BLOCK);
  private static final Kind A_STATE = Kind.ofClass("a state entry", Classes.STATE_ENTRY);
  private static final Kind AN_OBJECT = Kind.ofClass("a mission object", MISSION_OBJECT);
  private static final Kind A_SET = Kind.ofClass("a set", OBJECT_SET);
  private static final Kind A_LINK = Kind.ofClass("a link", OBJECT_LINK);
  private static final Kind STATICS =
      new Kind(
          "a static owner or an instance table",
          entry -> entry.reference() == Classes.STATIC_OWNER || INSTANCES.test().test(entry));

  /** What a payload of each class names at +0x10. */
  private static final Map<Integer, Kind> PAYLOADS =
      Map.ofEntries(
          Map.entry(Classes.STATIC_PAYLOAD, STATICS),
          Map.entry(Classes.LIGHT_PAYLOAD, Kind.ofClass("lights", Classes.LIGHT_COLLECTION)),
          Map.entry(Classes.SPAWN_PAYLOAD, Kind.ofClass("a spawn set", Classes.SPAWN_SET)),
          Map.entry(Classes.DECORATOR_PAYLOAD, Kind.ofClass("decorators", Classes.DECORATOR_SET)),
          Map.entry(0x80806F91, Kind.ofClass("a sky set", SKY_SET)),
          Map.entry(0x80806DE0, A_MODEL),
          Map.entry(Classes.COLLISION_PAYLOAD, Kind.ofClass("collision", Classes.COLLISION_OWNER)),
          Map.entry(Classes.ID_MAP_PAYLOAD, Kind.ofClass("an id map", Classes.ID_MAP)));

  /** Finds nothing in a class that is no part of a map or a mission. */
  void ofClass(int tagClass, TagOffsets start) {
    switch (tagClass) {
      case Classes.MAP_ROOT -> mapRoot(start);
      case Classes.CONTAINER_LIST -> containerList(start);
      case Classes.CONTAINER -> need(start.rows(0x28, 4), A_TABLE);
      case Classes.PLACEMENT_TABLE -> PlacementRow.inTable(start.data()).forEach(this::placement);
      case Classes.STATIC_OWNER -> need(start.at(8), INSTANCES);
      case Classes.INSTANCE_TABLE -> {
        need(start.at(0x18), BOUNDS);
        need(start.rows(0x58, 4), A_MESH);
      }
      case TERRAIN -> terrain(start);
      case Classes.LIGHT_COLLECTION -> {
        need(start.at(0x58), BOUNDS);
        need(start.rows(0x30, 0xA0).at(0x80, 0x84), A_MATERIAL);
        need(start.rows(0x30, 0xA0).at(0x88, 0x8C), PARAMETERS);
      }
      case SKY_SET -> need(start.rows(8, 0x80).at(0x60), A_SKY_MODEL);
      case SKY_MODEL -> need(start.at(8), A_MODEL);
      case Classes.DECORATOR_SET -> {
        need(start.rows(8, 4), A_STRUCTURED_TAG);
        need(start.at(0x48), A_HEADER);
        need(start.at(0x4C), BOUNDS);
      }
      case DECORATOR_HEADER -> {
        need(start.at(0x14), RANGES);
        need(start.at(0x18), A_VERTEX_BUFFER);
        need(start.at(0x1C), A_BLOCK);
      }
      case Classes.COLLISION_OWNER -> {
        need(start.at(8, 0x18).rows(0, 4), ANY_ENTRY);
        need(start.rows(0x48, 4), A_PACKFILE);
        need(start.at(0x58), A_PACKFILE);
      }
      case Classes.ID_MAP -> need(start.at(8, 0xC), ANY_ENTRY);
      case Classes.SCENARIO -> {
        need(start.at(0x28), STRINGS);
        need(start.at(0x38), A_NAME_INDEX);
        need(start.rows(0x50, 0x18).rows(8, 0x4C).at(0x44), A_STATE);
      }
      case Classes.REGISTRY -> need(start.at(8, 0x18, 0x28).rows(0, 4), AN_OBJECT);
      case MISSION_OBJECT -> need(start.rows(0x38, 0x18).rows(8, 4), A_SET);
      case OBJECT_SET -> {
        need(start.at(8), A_TABLE);
        need(start.rows(0x10, 4), A_LINK);
      }
      case OBJECT_LINK -> need(start.at(0x0C), A_CONFIG);
      default -> {
        // A bubble's container list and a state's registry load on demand, and join no list.
      }
    }
  }

  /** Of a tag that some decorator set names as a type. The class of those is not known. */
  void ofDecoratorType(TagOffsets start) {
    need(start.at(8), A_MODEL);
    need(start.at(0x10).where(at -> start.data().has(at, 4)), LEVELS);
    need(start.at(0x14).where(at -> start.data().has(at, 4)), MESH_ROWS);
  }

  private void mapRoot(TagOffsets start) {
    need(start.at(8), A_DEFINITION);
    need(start.at(0xC), A_NAME_INDEX);
    for (int row : start.rows(0x10, 16).offsets().toArray()) {
      References.wide(start.data(), row, changes::resolve)
          .ifPresent(bubble -> need(row, bubble, A_BUBBLE));
    }
  }

  /** The game itself asks for a container that is a root or is named by key. */
  private void containerList(TagOffsets start) {
    TagData data = start.data();
    need(
        start.rows(8, 16).where(at -> changes.find(data.tagAt(at)).filter(Entry::isRoot).isEmpty()),
        A_CONTAINER);
  }

  private void placement(PlacementRow row) {
    need(row.offset(), row.entity(), AN_ENTITY);
    for (PlacementRow.Payload payload : row.payloads()) {
      int at = payload.offset();
      if (payload.payloadClass() == Classes.TERRAIN_PAYLOAD) {
        need(at + 0x18, row.source().tagAt(at + 0x18), A_TERRAIN);
        need(at + 0x1C, row.source().tagAt(at + 0x1C), ANY_ENTRY);
      } else if (PAYLOADS.get(payload.payloadClass()) instanceof Kind kind) {
        need(at + 0x10, payload.target(), kind);
      } else {
        needs.add(new Need(at + 0x10, payload.target(), A_STRUCTURED_TAG, Strictness.OPTIONAL));
      }
    }
  }

  private void terrain(TagOffsets start) {
    need(start.at(0x68, 0x6C), A_VERTEX_BUFFER);
    need(start.at(0x70), AN_INDEX_BUFFER);
    need(start.rows(0x58, 0x60).at(0x50), A_TEXTURE);
    need(start.rows(0x80, 0xC), A_MATERIAL);
  }

  private void need(TagOffsets fields, Kind kind) {
    needs.requiredIfWritten(fields, kind);
  }

  private void need(int offset, Tag target, Kind kind) {
    needs.add(new Need(offset, target, kind, Strictness.REQUIRED_IF_WRITTEN));
  }
}
