package org.dawnsmith.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.SortedSet;
import org.dawnsmith.collision.internal.PackfileCheck;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;

/** The fixture's collision comes from a second implementation of the format. */
class HarborCollisionTest {
  private static final Tag COMPOUND = new Tag(0x810B800D);

  private final Catalog game = Harbor.game();

  @Test
  void everyPackfileIsWrittenBackByteForByte() {
    CollisionOwner owner = CollisionOwner.ofCompound(COMPOUND, game).getFirst();
    SortedSet<Tag> packfiles = PackfileCheck.packfilesOf(owner, game);

    assertTrue(packfiles.size() >= 2);
    packfiles.forEach(
        tag -> assertEquals(List.of(), PackfileCheck.mismatches(game.read(tag)), tag.toString()));
  }

  @Test
  void anInstanceIsWhereTheFixtureSaysItIs() {
    assertEquals(0x280, Compound.of(game.read(COMPOUND)).instance(2).offset());
  }

  @Test
  void everyPartIsFoundAgainByItsKey() {
    Tag owner = CollisionOwner.ofCompound(COMPOUND, game).getFirst().tag();
    PlacementRow row = PlacementRow.placing(game, Classes.COLLISION_PAYLOAD, owner).getFirst();
    CollisionReader.Placed placed = new CollisionReader(game).read(row, new NullProgressMonitor());
    List<PlacedPart> parts =
        placed.shapes().stream().flatMap(shape -> shape.parts().stream()).toList();

    assertEquals(List.of(), placed.problems());
    assertEquals(3, placed.shapes().size());
    for (PlacedPart part : parts) {
      assertEquals(
          part.worldBounds(),
          new CollisionReader(game).find(part.key()).orElseThrow().worldBounds());
    }
  }
}
