package org.dawnsmith.mods.internal.loading;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.mods.internal.Entries.*;
import static org.dawnsmith.mods.internal.Items.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.Manifests;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SocketWalkTest {
  private static final int NONE = 0xFFFF;
  private static final Tag MANIFEST = new Tag(0x81A2926F);
  private static final Tag WEAPON = Tag.of(0x200, 0);
  private static final Tag PLUG = Tag.of(0xC00, 0);
  private static final Tag INNER_PLUG = Tag.of(0xC00, 1);
  private static final Tag PLUG_DISPLAY = Tag.of(0xC00, 2);
  private static final Tag ICON = Tag.of(0xC00, 3);

  private Installation game;

  @BeforeEach
  void install(@TempDir Path folder) {
    game =
        new TestGame()
            .add(WEAPON, ITEM, item(0, NONE, NONE))
            .add(TABLE, 1, table(WEAPON))
            .add(DISPLAYS, 1, table(Tag.NONE))
            .add(new Tag(0x81319349), 1, plugSets(0, 1))
            .add(MANIFEST, Manifests.CLASS, Manifests.of(MANIFEST, MANIFEST, List.of(MANIFEST)))
            .writeTo(folder);
  }

  private LoadPlan plan(byte[] weapon) {
    return LoadPlan.of(
        changes(
            game,
            Map.of(
                WEAPON,
                weapon,
                TABLE,
                table(WEAPON, PLUG, INNER_PLUG),
                DISPLAYS,
                table(Tag.NONE, PLUG_DISPLAY, Tag.NONE)),
            added(PLUG, ITEM, item(9, 2, NONE)),
            added(INNER_PLUG, ITEM, item(9, 1, NONE)),
            added(PLUG_DISPLAY, DISPLAY, naming(ICON)),
            added(ICON, 1, naming())),
        new NullProgressMonitor());
  }

  @Test
  void plugsJoinWithTheirDisplaysTheirOwnPlugsAndWhatTheyPointAt() {
    for (byte[] weapon :
        List.of(item(2, 1, NONE), item(0, NONE, 0), item(1, NONE, NONE, -1, 0, 1))) {
      LoadPlan plan = plan(weapon);

      assertEquals(
          Set.of(MANIFEST, PLUG, INNER_PLUG, PLUG_DISPLAY, ICON),
          Manifests.listed(plan.changes().read(MANIFEST)));
      assertEquals(
          new Receipt.ManifestEdit(
              MANIFEST, "w64_test_0914_0", WEAPON, PLUG, Receipt.Reason.SOCKET_DEPENDENCY),
          plan.report().manifestEdits().getFirst());
    }
  }

  @Test
  void theSocketsOfOtherKindsOfItemAreNotWalked() {
    assertEquals(List.of(), plan(item(3, 1, NONE)).report().manifestEdits());
  }

  @Test
  void aRowOutsideTheTableNamesTheItem() {
    assertRefused(() -> plan(item(0, 3, NONE)), WEAPON, "row 3", TABLE);
  }
}
