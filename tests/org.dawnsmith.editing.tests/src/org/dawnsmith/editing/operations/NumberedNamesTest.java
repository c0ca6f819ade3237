package org.dawnsmith.editing.operations;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NumberedNamesTest {
  @Test
  void countingOnSkipsANameWhoseNumberIsTooLongToCount() {
    var names = new NumberedNames(Stream.of("crate_999999", "crate_1000000"), any -> false);

    assertEquals("crate_1000001", names.after("crate_07"));
  }
}
