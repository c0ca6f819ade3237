package org.dawnsmith.packages;

import static org.dawnsmith.packages.StockPackage.CLASS;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.packages.OverlayCatalog.Item;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferrersTest {
  private static final Tag A = Tag.of(0x200, 0);
  private static final Tag B = Tag.of(0x200, 1);
  private static final Tag SHORT = Tag.of(0x200, 2);
  private static final Tag TARGET = Tag.of(0x900, 0);
  private static final Tag ADDED = Tag.of(0x100, 4);

  private final AtomicInteger reads = new AtomicInteger();
  private final Link link =
      new Link(
          "counted",
          CLASS,
          (owner, keys) -> {
            reads.incrementAndGet();
            return List.of(owner.tagAt(0), owner.tagAt(0));
          });

  @TempDir Path game;

  @BeforeEach
  void install() {
    var contents =
        new TestGame()
            .add(A, CLASS, naming(TARGET))
            .add(B, CLASS, naming(Tag.NONE))
            .add(SHORT, CLASS, new byte[2])
            .add(TARGET, 1, naming(TARGET));
    contents.in(0x200).name(A, "installed").key(1, A);
    contents.writeTo(game);
    CatalogCacheTest.settle(game);
  }

  @Test
  void aSecondOpeningAnswersFromTheDisk() {
    assertEquals(List.of(A), Installation.open(game).referrers(link, TARGET));
    var warm = Installation.open(game);

    assertEquals(List.of(A), warm.referrers(link, TARGET));
    assertEquals(List.of(SHORT), warm.referrers(link, Link.UNREADABLE));
    assertEquals(List.of(), warm.referrers(link, B));
    assertEquals(3, reads.get());
  }

  @Test
  void aChangedInstallationIsScannedAgain() {
    var old = Installation.open(game);
    old.referrers(link, TARGET);
    PackageFile source = old.packages().current(0x200).orElseThrow();
    TestGame.install(
        PackagePatch.of(source, List.of(TagData.wrap(B, naming(TARGET))), source.misc().bytes()),
        game);

    assertEquals(List.of(A, B), Installation.open(game).referrers(link, TARGET));
  }

  @Test
  void anOverlayAnswersAsIfItsEntriesWereInstalled() {
    var base = Installation.open(game);
    var overlay =
        new OverlayCatalog(
            base,
            List.of(
                new Item(base.entry(A), TagData.wrap(A, Arrays.copyOf(naming(B), 9))),
                new Item(
                    new Entry(ADDED, CLASS, 0, 0, Entry.Origin.ADDED),
                    TagData.wrap(ADDED, naming(TARGET)),
                    "added",
                    List.of(2L))));

    assertEquals(List.of(0x100, 0x200, 0x900), overlay.packageIds());
    assertEquals(List.of(9L, 4L, 2L), overlay.entries(0x200).stream().map(Entry::size).toList());
    assertEquals(List.of(ADDED, A, B, SHORT), overlay.ofClass(CLASS));
    assertEquals(List.of(ADDED), overlay.referrers(link, TARGET));
    assertEquals(List.of(A), overlay.referrers(link, B));
    assertEquals(Map.of(A, "installed", ADDED, "added"), overlay.names());
    assertEquals(Optional.of("installed"), overlay.name(A));
    assertEquals(
        List.of(A, ADDED),
        List.of(overlay.resolve(1).orElseThrow(), overlay.resolve(2).orElseThrow()));
    assertEquals(B, overlay.read(A).tagAt(0));
    assertEquals(TARGET, base.read(A).tagAt(0));
  }

  private static byte[] naming(Tag target) {
    return StockPackage.buffer(4).putInt(target.value()).array();
  }
}
