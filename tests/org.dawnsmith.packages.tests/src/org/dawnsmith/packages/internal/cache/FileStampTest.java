package org.dawnsmith.packages.internal.cache;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileStampTest {
  private static final long MILLISECOND = 1_000_000;
  private static final long WHOLE_SECOND = 1_800_000_000_000L * MILLISECOND;

  @ParameterizedTest
  @CsvSource({
    "1, 16, false",
    "1, -16, false",
    "1, 100, true",
    "0, 1999, false",
    "0, 3000, true",
    "1, -9000, true"
  })
  void aFileIsSettledOnceItsClockHasMovedOn(long fraction, long ageInMillis, boolean settled) {
    long time = WHOLE_SECOND + fraction;
    long now = time + ageInMillis * MILLISECOND;

    assertEquals(settled, new FileStamp(Path.of("a"), 0, time, 1).isSettledAt(now));
    assertEquals(settled, new FileStamp(Path.of("a"), 0, 1, time).isSettledAt(now));
  }
}
