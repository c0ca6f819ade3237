package org.dawnsmith.props.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;

/** Tells which placement rows can be copied and dropped: those that only put an entity in a map. */
final class PlainRows {
  private PlainRows() {}

  /** Why a row is more than an entity at a pose. */
  static Optional<String> whyNotPlain(PlacementRow row) {
    if (row.payload().orElse(null) instanceof PlacementRow.Payload payload) {
      return Optional.of(
          switch (payload.payloadClass()) {
            case Classes.STATIC_PAYLOAD -> "it only holds statics; choose those instead";
            case Classes.LIGHT_PAYLOAD -> "it only holds lights; choose those instead";
            case Classes.SPAWN_PAYLOAD -> "it only holds spawn points; choose those instead";
            case Classes.DECORATOR_PAYLOAD -> "it holds trees or plants";
            case Classes.COLLISION_PAYLOAD -> "it holds the map's collision";
            case Classes.TERRAIN_PAYLOAD -> "it holds terrain";
            default ->
                "it has a payload, of class %08X, whose settings are not understood"
                    .formatted(payload.payloadClass());
          });
    }
    return row.hasAttachment()
        ? Optional.of("it has an attachment, whose settings are not understood")
        : Optional.empty();
  }

  /** Why a table's rows cannot come and go, given the containers that hold it. */
  static Optional<String> whyNotHeld(Tag table, List<Tag> containers, Catalog installed) {
    if (containers.isEmpty()) {
      return Optional.of(
          "no container of a map holds its table "
              + table
              + ", so only a mission spawns it"
              + MapTree.suspect(installed, table));
    }
    // A generated entry loads through the game's own dependency records, which list no added tag.
    return Stream.concat(Stream.of(table), containers.stream())
        .filter(tag -> installed.find(tag).isEmpty())
        .findFirst()
        .map(tag -> "it is placed through " + tag + ", which the project adds to the game");
  }

  /**
   * @param done such as "copied"
   * @throws Refusal if there is a reason
   */
  static void refuse(ObjectEdit edit, String done, Optional<String> reason) {
    if (reason.isPresent()) {
      throw edit.refusal("it cannot be " + done + ": " + reason.get());
    }
  }
}
