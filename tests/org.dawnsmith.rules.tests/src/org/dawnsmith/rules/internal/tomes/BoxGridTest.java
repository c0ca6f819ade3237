package org.dawnsmith.rules.internal.tomes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.rules.Seeded;
import org.junit.jupiter.api.Test;

class BoxGridTest {
  @Test
  void agreesWithTestingEveryBox() {
    var random = new Random(1);
    Supplier<Box> any =
        () -> Box.EMPTY.including(Seeded.point(random, 50)).grownBy(random.nextFloat(6));
    List<Box> boxes = Stream.generate(any).limit(300).toList();
    var places = new BoxGrid(boxes);
    List<Box> queries = Stream.generate(any).limit(1000).toList();

    List<Box> touching = queries.stream().filter(places::touch).toList();

    assertEquals(
        queries.stream().filter(query -> boxes.stream().anyMatch(query::touches)).toList(),
        touching);
    assertTrue(touching.size() > 100 && touching.size() < 900);
  }
}
