package org.dawnsmith.interchange.internal.csv;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;

class KeyRunsTest {
  @Test
  void eachKeyComesOnceInItsFirstPlaceHoweverThePiecesAreCut() {
    var random = new Random(1);
    var keys = new ArrayList<RowKey>();
    for (int run = 0; run < 200; run++) {
      var source = new Tag(random.nextInt(3));
      String layout = random.nextBoolean() ? "Light" : "Placement";
      for (int offset : random.ints(random.nextInt(6), 0, 40).toArray()) {
        keys.add(new RowKey(source, layout, offset, Math.max(0, random.nextInt(-8, 3)), "Add"));
      }
    }
    var runs = new KeyRuns();

    keys.forEach(runs::addOnce);

    for (int rows : List.of(1, 7, 4096)) {
      assertEquals(
          keys.stream().distinct().toList(),
          runs.inPiecesOf(rows).stream()
              .flatMap(List::stream)
              .flatMap(run -> IntStream.range(0, run.size()).mapToObj(run::key))
              .toList());
    }
  }
}
