package org.dawnsmith.mods.internal.merge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

class DiffsTest {
  @Property(seed = "5", tries = 200)
  void theRecordsAreTheRunsThatAByteByByteSearchFinds(@ForAll long seed) throws IOException {
    var random = new Random(seed);
    var stock = new byte[random.nextInt(8, 2000)];
    random.nextBytes(stock);
    boolean sized = random.nextBoolean();
    if (sized) {
      ByteBuffer.wrap(stock).order(ByteOrder.LITTLE_ENDIAN).putLong(stock.length);
    }
    byte[] built = stock.clone();
    for (int changes = random.nextInt(6); changes > 0; changes--) {
      int from = random.nextInt(4) == 0 ? 0 : random.nextInt(stock.length);
      int to = Math.min(stock.length, from + random.nextInt(1 << random.nextInt(10)));
      IntStream.range(from, to).forEach(at -> built[at] ^= (byte) random.nextInt(30));
    }
    ByteBuffer expected = ByteBuffer.allocate(9 * stock.length).order(ByteOrder.LITTLE_ENDIAN);
    int count = 0;
    for (int at = 0, start = 0; at < stock.length; at++) {
      if (stock[at] == built[at]) {
        start = at + 1;
      } else if (at + 1 == stock.length || stock[at + 1] == built[at + 1] || sized && at == 7) {
        expected.putInt(start).putInt(at + 1 - start).put(stock, start, at + 1 - start);
        start = at + 1;
        count++;
      }
    }

    Disk.Content inPieces =
        to -> {
          for (int at = 0, piece; at < stock.length; at += piece) {
            piece = Math.min(stock.length - at, random.nextInt(1 << random.nextInt(12)));
            to.write(stock, at, piece);
          }
        };
    Diffs diffs = Diffs.of(TagData.wrap(Tag.NONE, built), inPieces);
    var out = new ByteArrayOutputStream();
    diffs.records().writeTo(out);

    assertArrayEquals(Arrays.copyOf(expected.array(), expected.position()), out.toByteArray());
    assertEquals(count, diffs.count());
    assertEquals(out.size(), diffs.size());
  }
}
