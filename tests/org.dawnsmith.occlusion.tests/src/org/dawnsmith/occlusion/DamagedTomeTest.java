package org.dawnsmith.occlusion;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.occlusion.Worlds.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.occlusion.internal.baking.TomeBaker;
import org.dawnsmith.occlusion.internal.format.TomeWriter;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedTomeTest {
  private static final byte[] WALL_TOME = TomeWriter.write(wallTome());

  /** The tome with one word changed, and a checksum that agrees. */
  private static TagData damaged(byte[] tome, int offset, int word) {
    ByteBuffer bytes =
        ByteBuffer.wrap(tome.clone()).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, word);
    var checksum = new CRC32C();
    checksum.update(bytes.array(), 8, tome.length - 8);
    return data(bytes.putInt(4, (int) checksum.getValue()).array());
  }

  @ParameterizedTest
  @CsvSource({
    "0x000, 0x12, not a tome of format 18",
    "0x008, 0x2E0, size is wrong",
    "0x010, 1, at 0x10: the tome differs",
    "0x020, 0, no finite volume",
    "0x040, 0x7FFFFFFF, does not fit",
    "0x0A4, 1, at 0xA4: the tome differs",
    "0x140, 0, do not form a tree",
    "0x160, 0, at 0x160: the tome differs",
    "0x184, 3, at 0x184: the tome differs",
    "0x190, 3, an object that does not exist",
    "0x27C, 2, objects leave the runs",
    "0x280, 2, a cluster that does not exist",
    "0x294, 1, do not follow",
    "0x2E0, 0x1E, cell or BSP node that does not exist"
  })
  void aFaultIsRefusedWithTheTagAndTheCause(int offset, int word, String cause) {
    assertRefused(() -> Tomes.verify(damaged(WALL_TOME, offset, word)), TAG, cause);
  }

  @Test
  void aWrongChecksumIsRefused() {
    byte[] bytes = WALL_TOME.clone();
    bytes[5]++;

    assertRefused(() -> Tomes.verify(data(bytes)), "checksum");
  }

  @Test
  void everyTruncationIsRefused() {
    for (int length = 0; length < WALL_TOME.length; length++) {
      TagData cut = data(Arrays.copyOf(WALL_TOME, length));
      assertEquals(length >= 4, Tomes.isTome(cut));
      assertRefused(() -> Tomes.verify(cut), TAG);
    }
  }

  @Test
  void noDamagedWordMakesAnEditThrowOrWriteABadTome() {
    var random = new Random(5);
    Box wall = box(2.1, 0.1, 0.1, 3.9, 2.9, 3.9);
    byte[] tome =
        Extras.addTo(
            new TomeBaker(box(0, 0, 0, 12, 4, 4), 4, 1).solid(wall).object(wall, 1).bake(), random);
    int refused = 0;
    for (int offset = 8; offset < tome.length; offset += 4) {
      int old = data(tome).i32(offset);
      TagData input =
          damaged(
              tome,
              offset,
              List.of(0, -1, old + 1, old ^ 1 << random.nextInt(32)).get(random.nextInt(4)));

      TomeEdit edit =
          edit(input.toArray(), List.of(), move(wall, box(7.1, 1.1, 0.1, 8.9, 3.9, 3.9)));

      if (edit.tome().equals(input) && edit.note().isPresent()) {
        refused++;
      } else {
        Tomes.verify(edit.tome());
      }
    }
    assertTrue(refused > 100 && refused < tome.length / 4 - 100, refused + " were refused");
  }
}
