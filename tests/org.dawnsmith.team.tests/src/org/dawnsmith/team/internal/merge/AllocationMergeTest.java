package org.dawnsmith.team.internal.merge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.AllocationFile;
import org.dawnsmith.store.internal.json.JsonFile;
import org.junit.jupiter.api.Test;

class AllocationMergeTest {
  private static AllocationFile grown(AllocationFile from, Random random) {
    AllocationFile file = from;
    for (int left = random.nextInt(4); left > 0; left--) {
      file =
          file.numbering(
              List.of("t" + random.nextInt(12) + ".thing"), taken -> 0x95C + random.nextInt(2));
    }
    return file;
  }

  @Test
  void everyNameIsKeptOursKeepTheirNumbersAndEachChangeIsTold() {
    int changed = 0;
    for (int seed = 0; seed < 300; seed++) {
      var random = new Random(seed * 7919L);
      AllocationFile base = grown(AllocationFile.ABSENT, random);
      AllocationFile ours = grown(base, random).numbering(List.of("our.thing"), taken -> 0x95C);
      AllocationFile theirs = grown(base, random);

      AllocationMerge merged = AllocationMerge.of(base, ours, theirs);

      // Reading refuses a number that is given twice, or lies outside the packages.
      Map<String, Tag> tags =
          AllocationFile.read(JsonFile.decode(Path.of("merged"), merged.result().bytes())).tags();
      assertTrue(tags.entrySet().containsAll(ours.tags().entrySet()), "seed " + seed);
      assertTrue(tags.keySet().containsAll(theirs.tags().keySet()), "seed " + seed);
      assertEquals(
          theirs.tags().entrySet().stream()
              .filter(entry -> !tags.entrySet().contains(entry))
              .count(),
          merged.notes().size(),
          "seed " + seed);
      changed += merged.notes().size();
    }
    assertTrue(changed > 50, "only " + changed + " numbers clashed");
  }
}
