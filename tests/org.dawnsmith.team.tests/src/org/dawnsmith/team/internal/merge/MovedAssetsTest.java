package org.dawnsmith.team.internal.merge;

import static org.dawnsmith.team.internal.merge.Manifests.EMPTY;
import static org.dawnsmith.team.internal.merge.Manifests.HASH;
import static org.dawnsmith.team.internal.merge.Manifests.asset;
import static org.dawnsmith.team.internal.merge.Manifests.unordered;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;

class MovedAssetsTest {
  private static final Manifest START = Manifests.setting(EMPTY, "speed", "1");
  private static final Manifest BRANCH = asset(START, "a", 0);
  private static final Manifest RENUMBERED = asset(asset(START, "b", 0), "a", 1);

  @Test
  void whatEitherSideNewlyNamesFollowsTheAssetEvenAfterASquash() {
    List<Object> meant = unordered(using(RENUMBERED, "a", 1));
    for (Manifest base : List.of(BRANCH, START)) {
      assertEquals(meant, unordered(Manifests.clean(base, RENUMBERED, using(BRANCH, "a", 0))));
      assertEquals(meant, unordered(Manifests.clean(base, using(BRANCH, "a", 0), RENUMBERED)));
    }
  }

  @Test
  void whatNamesTheAssetThatKeptTheTagStays() {
    Manifest ours = using(RENUMBERED, "b", 0);
    assertEquals(unordered(ours), unordered(Manifests.clean(BRANCH, ours, BRANCH)));
  }

  @Test
  void namingAnAssetWhoseTagIsNowAnothersConflicts() {
    Manifest ours = asset(START, "b", 0);
    Manifest theirs = using(BRANCH, "a", 0);
    Merged merged = Manifests.merge(BRANCH, ours, theirs);

    assertEquals(1, merged.conflicts().size());
    assertEquals(unordered(ours), unordered(merged.ours()));
    assertEquals(unordered(theirs), unordered(merged.theirs()));
  }

  /** With a placement of an asset, and a binding in it. */
  private static Manifest using(Manifest manifest, String id, int index) {
    Tag tag = Tag.of(0xC00, index);
    var site = new BindingSite(BindingSite.COMPARISON, 16, -1, -1, -1, HASH, 0, "Binding 0");
    return manifest
        .withEdits(
            List.of(
                new ObjectEdit(
                    EditKinds.ADD_PLACEMENT,
                    Manifests.row(LayoutIds.CONTAINER, 0, 0xAEA86EA99F000L),
                    "Static " + tag,
                    Manifests.at(1),
                    tag)))
        .withBindings(List.of(new ConfigBinding("speed", SettingType.INT, tag, id, null, site)));
  }
}
