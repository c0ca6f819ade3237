package org.dawnsmith.packages;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnreadableOwnerTest {
  private static final int CLASS = 0x80801234;

  @Test
  void anEntryThatCannotBeReadStopsNoLookUpOfTheOthers(@TempDir Path game) {
    var target = Tag.of(0x300, 7);
    new StockPackage(0x200, 0)
        .entry(CLASS, new TagEditor(4).put(0, target).toArray())
        .writeTo(game);
    new StockPackage(0x201, 0).entry(CLASS, 0, 0, 2_000_000).block(new byte[1]).writeTo(game);
    var installation = Installation.open(game);
    Link link = Link.field(CLASS, 0);

    assertEquals(List.of(Tag.of(0x200, 0)), installation.referrers(link, target));
    assertEquals(List.of(Tag.of(0x201, 0)), installation.referrers(link, Link.UNREADABLE));
  }

  @Test
  void aMissingFileIsNotTakenForADamagedEntry(@TempDir Path game) {
    var first = new StockPackage(0x200, 0).entry(CLASS, new byte[4]);
    Path missing = first.writeTo(game.resolve("elsewhere"));
    new StockPackage(0x200, 1).inherit(first).entry(CLASS, 0, 0, 4).writeTo(game);
    var installation = Installation.open(game);

    assertRefused(
        () -> installation.referrers(Link.field(CLASS, 0), Link.UNREADABLE),
        missing.getFileName(),
        "is missing");
  }
}
