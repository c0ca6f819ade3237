package org.dawnsmith.live.memory.internal.game;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.simulator.internal.world.Authored;
import org.dawnsmith.simulator.internal.world.GameObject;
import org.dawnsmith.simulator.internal.world.SpawnedActor;

/** What the game's own record of an object would say. */
record Datum(GameObject object) {
  private static final int NOT_BUILT = 0x1;
  private static final int PLACED = 0x20;
  private static final int HIDDEN = 0x800;

  /** Only the root of a chain is placed. */
  int flags() {
    return FieldWriter.flag(!hasTransform(), NOT_BUILT)
        | FieldWriter.flag(object.parent().isEmpty(), PLACED)
        | FieldWriter.flag(object.body().isHidden(), HIDDEN);
  }

  /** The object, its parent, and so on to the root. */
  List<Datum> chain() {
    return Stream.concat(
            Stream.of(this),
            object.parent().stream().flatMap(parent -> new Datum(parent).chain().stream()))
        .toList();
  }

  /** A mod can ship a row that is not finite, and one such float would void a whole snapshot. */
  boolean hasTransform() {
    return object.body().pose().isInvertible();
  }

  boolean isPlacedAndNotHidden() {
    return (flags() & (NOT_BUILT | HIDDEN)) == 0;
  }

  boolean isSpawned() {
    return object.body() instanceof SpawnedActor;
  }

  /** Identity, list and entry, which a placement row and an object's answer lay out alike. */
  void writeOrigin(FieldWriter fields) {
    switch (object.body()) {
      case Authored authored ->
          fields
              .u64(0, authored.row().identity())
              .u32(8, authored.row().source().tag().value())
              .u32(12, authored.entryIndex());
      case SpawnedActor actor -> fields.u64(0, 0).u32(8, GameChannel.NONE).u32(12, 0);
    }
  }

  int classTag() {
    return object.body() instanceof SpawnedActor actor ? actor.figure().entity().value() : 0;
  }
}
