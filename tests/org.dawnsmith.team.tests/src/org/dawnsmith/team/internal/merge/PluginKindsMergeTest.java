package org.dawnsmith.team.internal.merge;

import static org.dawnsmith.team.internal.merge.Manifests.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PluginKindsMergeTest {
  @ParameterizedTest
  @CsvSource({"com.example, true", "com.gone, false"})
  void bothSidesAdditionsAndRemovalsAreKeptOnce(String plugin, boolean isInstalled) {
    assertEquals(isInstalled, EditKind.find(plugin + ".AddSpawn").isPresent());
    ObjectEdit ours = addition(plugin, 1L << 40, 1);
    ObjectEdit theirs = addition(plugin, 1L << 41, 2);
    ObjectEdit shared = removal(plugin, 2);
    ObjectEdit onlyTheirs = removal(plugin, 3);
    Manifest base = EMPTY.withEdits(List.of(addition(plugin, 1L << 42, 3)));

    Merged merged =
        merge(
            base,
            EMPTY.withEdits(List.of(ours, shared)),
            base.withEdits(List.of(theirs, shared, onlyTheirs)));

    assertEquals(List.of(), merged.conflicts());
    assertEquals(
        Set.of(ours, theirs, shared, onlyTheirs), Set.copyOf(read(text(merged)).edits().values()));
  }

  private static ObjectEdit addition(String plugin, long identity, int x) {
    return new ObjectEdit(plugin + ".AddSpawn", row(LayoutIds.SPAWN_POINT, 1, identity), at(x));
  }

  private static ObjectEdit removal(String plugin, int row) {
    return new ObjectEdit(plugin + ".RemoveSpawn", row(LayoutIds.SPAWN_POINT, row, 7), Values.NONE);
  }
}
