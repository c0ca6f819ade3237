package org.dawnsmith.sample.internal;

import static org.dawnsmith.sample.internal.Written.GAME;
import static org.dawnsmith.sample.internal.Written.SAMPLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagesTest {
  @Test
  void noPackageHasSpareEntrySlots() {
    for (PackageFile file : GAME.packages().allFiles()) {
      assertEquals(file.tables().entryCount(), file.tables().region().i64(0x50), file.name());
    }
  }

  @Test
  void theMapIsInAPackageWhoseIdCarriesIntoItsTags() {
    assertEquals(0x400, SAMPLE.map().packageId() & 0x400);
  }

  @Test
  void theSecondGenerationAddsPropsAndInheritsTheRest(@TempDir Path older) {
    GAME.packages().allFiles().stream()
        .filter(file -> file.header().patch() == 0)
        .forEach(
            file ->
                Folders.write(
                    older.resolve("packages").resolve(file.path().getFileName()),
                    Folders.bytes(file.path())));
    Installation first = Installation.open(older);
    Tag props = SAMPLE.landmarks().crate().source();

    assertEquals(
        List.of(props),
        GAME.entries(props.packageId()).stream()
            .map(Entry::tag)
            .filter(tag -> !first.read(tag).equals(GAME.read(tag)))
            .toList());
    assertTrue(
        PlacementRow.inTable(first.read(props)).size()
            < PlacementRow.inTable(GAME.read(props)).size());
    assertEquals(
        0, GAME.packages().current(props.packageId()).orElseThrow().tables().block(0).patch());
  }

  @Test
  void bubblesAreNamedByKey() {
    TagData root = GAME.read(SAMPLE.map());
    int[] rows = root.array(0x10, 16).offsets();

    assertEquals(
        GAME.ofClass(Classes.BUBBLE).subList(0, 2),
        IntStream.of(rows).mapToObj(row -> GAME.resolve(root.i64(row + 8)).orElseThrow()).toList());
    assertTrue(IntStream.of(rows).allMatch(row -> root.tagAt(row).isNone()));
  }

  @Test
  void everyRootHasItsManifest() {
    for (PackageFile file : GAME.packages().currentFiles()) {
      SortedMap<Tag, Tag> pairs = file.tables().rootPairs();
      assertEquals(
          file.tables().entries().stream().filter(Entry::isRoot).map(Entry::tag).toList(),
          List.copyOf(pairs.keySet()));
      pairs.forEach(
          (root, manifest) ->
              assertEquals(
                  List.of(manifest, root),
                  List.of(GAME.read(manifest).tagAt(8), GAME.read(manifest).tagAt(12))));
    }
  }

  @Test
  void sunriseFindsEachSpawnSetAtItsFixedOffset() {
    for (Tag set : GAME.ofClass(Classes.SPAWN_SET)) {
      assertEquals(
          set,
          PlacementRow.placing(GAME, Classes.SPAWN_PAYLOAD, set).getFirst().source().tagAt(0xD8));
    }
  }

  @Test
  void theInterfaceHasASiteOfEachType() {
    Tag resource = GAME.ofClass(ConfigBinding.RESOURCE_CLASS).getFirst();

    assertEquals(
        List.of(SettingType.BOOL, SettingType.FLOAT, SettingType.INT),
        Bindings.sites(GAME, resource).stream().map(Bindings.Site::type).toList());
  }
}
