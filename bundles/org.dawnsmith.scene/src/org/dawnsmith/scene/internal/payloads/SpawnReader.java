package org.dawnsmith.scene.internal.payloads;

import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;

/** The points of a spawn set. */
public final class SpawnReader implements PayloadReader {
  private static final int POINT = 0x80809164;
  private static final int SET_NAME = 0x20;

  /** From tags of spawn points to the name hashes of their sets. */
  public static final Link SET_NAMES =
      new Link(
          "spawn set names 1",
          Classes.SPAWN_SET,
          (set, keys) ->
              IntStream.of(set.array(8, POINT, 0x30).offsets())
                  .mapToObj(row -> new Tag(set.i32(row + SET_NAME)))
                  .toList());

  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    TagData set = context.catalog().read(payload.target(), Classes.SPAWN_SET);
    Rows rows = set.array(8, POINT, 0x30);
    for (int row : rows.offsets()) {
      context
          .add(ObjectKind.SPAWN, pose(set, row))
          .key(new RowKey(set.tag(), LayoutIds.SPAWN_POINT, row))
          .in(NewObject.Space.WORLD)
          .named(set.i32(row + SET_NAME));
    }
    Tag tag = set.tag();
    context.posesIn(
        tag,
        rows,
        new ByteRange(0, TagData.POSE_SIZE),
        (before, after, row) -> Optional.of(pose(after.read(tag), rows.offset(row))));
  }

  /** The float after the position is not a scale. */
  private static Pose pose(TagData set, int row) {
    return new Pose(set.vec3(row + 0x10), set.quat(row), 1);
  }
}
