package org.dawnsmith.mods.internal.loading;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.mods.internal.Manifests;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;

class ManifestTagTest {
  private static final Tag OWN = Tag.of(0x200, 2);

  private static ManifestTag listing(Collection<Tag> tags) {
    return new ManifestTag(TagData.wrap(OWN, Manifests.of(OWN, Tag.of(0x200, 0), tags)));
  }

  private static List<Tag> randomTags(Random random, int count) {
    return Stream.generate(() -> Tag.of(0x3FC + random.nextInt(8), random.nextInt(8192)))
        .limit(count)
        .toList();
  }

  @Property(tries = 200, seed = "7")
  void listsTheUnionAndKeepsItsKeys(@ForAll long seed) {
    var random = new Random(seed);
    List<Tag> old = randomTags(random, 1 + random.nextInt(6));
    List<Tag> more = randomTags(random, random.nextInt(8));
    var union = new TreeSet<>(old);
    union.addAll(more);

    ManifestTag result = listing(old).adding(more);

    assertEquals(union, Manifests.listed(result.data()));
    assertEquals(List.copyOf(union), result.entries());
    assertEquals(Manifests.KEY, result.data().i64(result.data().array(0x20, 8).start()));
  }

  @Test
  void placesEachNewListWhereStudioDoes() {
    ManifestTag old = listing(List.of(OWN, Tag.of(0x200, 1)));
    int size = old.data().length();

    TagData sameGroup = old.adding(List.of(Tag.of(0x200, 9))).data();
    TagData newGroup = old.adding(List.of(Tag.of(0x100, 9))).data();

    assertEquals((size + 4 + 7) / 8 * 8 + 16 + 3 * 2, sameGroup.length());
    assertEquals((size + 40 + 7) / 8 * 8 + 16 + 16 + 2, newGroup.length());
    assertEquals(old, old.adding(List.of(OWN)));
  }

  @Test
  void refusesToGrowAManifestWithNoGroups() {
    assertRefused(() -> listing(List.of()).adding(List.of(OWN)), OWN, "no groups");
  }
}
