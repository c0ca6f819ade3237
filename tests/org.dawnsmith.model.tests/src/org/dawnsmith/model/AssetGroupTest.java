package org.dawnsmith.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.model.internal.FreeEntries;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.junit.jupiter.api.Test;

class AssetGroupTest {
  @Test
  void aModelHoldsItsMaterialsAndTexturesButNothingThatOnlyStartsLikeIt() {
    assertEquals(
        List.of(
            "MODEL a: model mesh 1.positions.bin material0.material material0.color.texture hkx",
            "TEXTURE a.rust: texture pixels",
            "MODEL a.b: model mesh"),
        groups(
            "a.model a.mesh a.1.positions.bin a.material0.material a.material0.color.texture a.hkx"
                + " a.rust.texture a.rust.pixels a.notes a.b.model a.b.mesh"));
  }

  @Test
  void twoModelsThatStudioGaveOneNameStayApart() {
    assertEquals(
        List.of("MODEL a: model mesh", "MODEL a: model mesh hkx"),
        groups("a.model a.mesh a.model a.mesh a.hkx"));
  }

  @Test
  void aRunOfFreeEntriesNeverPassesTheEndOfItsPackage() {
    assertEquals(
        Optional.of(List.of(Tag.of(0xC00, 2), Tag.of(0xC00, 3), Tag.of(0xC00, 4))),
        FreeEntries.run(Tag.of(0xC00, 8190), 3, Tag.of(0xC00, 1)::equals));
    assertEquals(Optional.empty(), FreeEntries.run(Tag.of(0xC00, 5), 8193, tag -> false));
  }

  private static List<String> groups(String names) {
    var assets = new ArrayList<Asset>();
    for (String name : names.split(" ")) {
      int reference = name.endsWith(".model") ? Classes.STATIC_MESH : Classes.MATERIAL;
      var entry =
          new Asset.NativeEntry(
              0xC00,
              assets.size(),
              reference,
              Entry.typeInfo(name.endsWith(".texture") ? 32 : 8, 0),
              null,
              List.of());
      assets.add(
          new Asset("id" + assets.size(), name, "assets/a", new Fingerprint("", 0), entry, null));
    }
    return Manifest.named("Test").withAssets(assets).assetGroups().stream()
        .map(
            group ->
                group.kind()
                    + " "
                    + group.name()
                    + ": "
                    + group.parts().stream().map(group::roleOf).collect(Collectors.joining(" ")))
        .toList();
  }
}
