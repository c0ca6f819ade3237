package org.dawnsmith.team.internal.merge;

import static org.dawnsmith.team.internal.merge.Manifests.EMPTY;
import static org.dawnsmith.team.internal.merge.Manifests.clean;
import static org.dawnsmith.team.internal.merge.Manifests.copy;
import static org.dawnsmith.team.internal.merge.Manifests.merge;
import static org.dawnsmith.team.internal.merge.Manifests.row;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.Identities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewObjectsTest {
  private static final long DRAWN = 0x1234_5678_9000L;
  private static final long REFUGE = Identities.refuge(row(1).key().added(1)).addition();

  @Test
  void aDrawnIdentityIsOneObjectWhoseValuesMerge() {
    Manifest base = copy(EMPTY, 1, DRAWN, 1);
    Manifest moved = copy(EMPTY, 1, DRAWN, 2);

    assertEquals(scaled(moved, DRAWN), clean(base, moved, scaled(base, DRAWN)));
    assertEquals(new Merged(base, moved), merge(EMPTY, base, moved), "as after a squash");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, DRAWN + 1})
  void aCountedOneThatBothChangedConflictsWhole(long identity) {
    Manifest base = copy(EMPTY, 1, identity, 1);
    Manifest replaced = copy(EMPTY, 1, identity, 2);
    Manifest scaled = scaled(base, identity);

    assertEquals(new Merged(replaced, scaled), merge(base, replaced, scaled));
    assertEquals(new Merged(base, replaced), merge(EMPTY, base, replaced));
    assertEquals(base, clean(EMPTY, base, base));
    assertEquals(scaled, clean(base, base, scaled));
  }

  @Test
  void copiesOfTwoRowsKeepTheirOneNumber() {
    Manifest ours = copy(EMPTY, 1, 1, 10);

    assertEquals(copy(ours, 2, 1, 20), clean(EMPTY, ours, copy(EMPTY, 2, 1, 20)));
  }

  @Test
  void laterChangesFollowAnObjectThatGaveUpItsKey() {
    Manifest ours = copy(EMPTY, 1, 1, 10);
    Manifest theirs = copy(EMPTY, 1, 1, 20);
    var both = new ManifestItems(ours);
    NewObjects.keepBoth(only(ours), only(theirs), both, new ManifestItems(theirs));
    Manifest kept = both.toManifest();

    assertEquals(copy(ours, 1, REFUGE, 20), kept);
    assertEquals(scaled(kept, REFUGE), clean(theirs, kept, scaled(theirs, 1)));
    assertEquals(ours, clean(theirs, kept, EMPTY));
    assertEquals(kept, clean(EMPTY, kept, theirs), "as after a squash");
  }

  @Test
  void whereItCannotBeFollowedItConflicts() {
    Manifest theirs = copy(EMPTY, 1, 1, 20);
    Manifest movedSince = copy(EMPTY, 1, REFUGE, 21);

    assertNotEquals(List.of(), merge(EMPTY, movedSince, theirs).conflicts());
    assertNotEquals(List.of(), merge(theirs, movedSince, EMPTY).conflicts());
  }

  private static ObjectEdit only(Manifest manifest) {
    return manifest.edits().firstEntry().getValue();
  }

  private static Manifest scaled(Manifest manifest, long identity) {
    ObjectEdit edit = manifest.edits().get(row(1).key().added(identity).toString());
    return manifest.withEdits(List.of(edit.withValues(edit.values().withScale(3f))));
  }
}
