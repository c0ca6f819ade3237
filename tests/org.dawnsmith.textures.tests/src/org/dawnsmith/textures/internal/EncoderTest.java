package org.dawnsmith.textures.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.scene.geometry.TextureFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The decoder that checks these results is itself checked against another implementation. */
class EncoderTest {
  @ParameterizedTest
  @CsvSource({
    "RGBA8, 4, 0",
    "BGRA8, 4, 0",
    "BGRX8, 3, 0",
    "R8, 1, 0",
    "RG8, 2, 0",
    "RGBA16_HALF, 4, 0",
    "RGBA16_SIGNED, 4, 0",
    "B5G6R5, 3, 4",
    "BC1, 3, 10",
    "BC2, 4, 10",
    "BC3, 4, 10",
    "BC4, 1, 4",
    "BC4_SIGNED, 1, 5",
    "BC5, 2, 4",
    "BC5_SIGNED, 2, 5",
    "BC7, 4, 3"
  })
  void shadesBetweenTwoColoursComeBackClosely(TextureFormat format, int channels, int tolerance) {
    var random = new Random(7);
    for (int round = 0; round < 200; round++) {
      int[] from = random.ints(4, 150, 236).toArray();
      int[] change = random.ints(4, -20, 21).toArray();
      var rgba = new byte[7 * 5 * 4];
      for (int pixel = 0; pixel < 7 * 5; pixel++) {
        double share = random.nextDouble(-1, 1);
        for (int channel = 0; channel < 4; channel++) {
          rgba[4 * pixel + channel] =
              (byte) (from[channel] - (channel == 1 ? 120 : 0) + share * change[channel]);
        }
      }

      byte[] back = roundTrip(format, new Bitmap(7, 5, rgba));

      IntStream.range(0, rgba.length)
          .filter(i -> i % 4 < channels)
          .forEach(i -> assertEquals(rgba[i] & 0xFF, back[i] & 0xFF, tolerance + 1e-9));
    }
  }

  @ParameterizedTest
  @CsvSource({"BC1", "BC2", "BC3", "BC7"})
  void cutOutsStayClearAndTheRestOpaque(TextureFormat format) {
    byte[] back = roundTrip(format, new Bitmap(2, 1, new byte[] {10, 20, 30, 0, -56, 100, 50, -1}));

    assertEquals(0, back[3]);
    assertEquals(-1, back[7]);
  }

  @ParameterizedTest
  @CsvSource({
    "LIGHT, 00000000ffffffff, bcbcbc80",
    "DATA, 00000000ffffffff, 80808080",
    "VISIBLE_LIGHT, ffffff00000000ff, 00000080",
    "VISIBLE, ff000040000000c0, 40000080",
    "VISIBLE_LIGHT, 00000000ffffff00, bcbcbc00"
  })
  void twoPixelsBecomeOne(Bitmap.Blend blend, String pixels, String mean) {
    var stripes = new Bitmap(2, 1, HexFormat.of().parseHex(pixels));

    assertEquals(
        mean, HexFormat.of().formatHex(stripes.resized(1, 1, blend, Progress.none()).rgba()));
  }

  private static byte[] roundTrip(TextureFormat format, Bitmap bitmap) {
    return format.decode(
        Encoder.encode(format, bitmap, Progress.none()), bitmap.width(), bitmap.height());
  }
}
