package org.dawnsmith.textures.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/**
 * Cameras store a photo as the sensor saw it, and say in its Exif data how viewers must turn it.
 */
final class JpegOrientation {
  private static final int EXIF_SEGMENT = 0xFFE1;
  private static final int START_OF_SCAN = 0xFFDA;

  /** The letters Exif. */
  private static final int EXIF = 0x45786966;

  private static final int ORIENTATION = 0x0112;
  private static final int FIELD_SIZE = 12;
  private static final int UPRIGHT = 1;

  private JpegOrientation() {}

  /** The picture of a JPEG file as viewers show it. */
  static Bitmap upright(Bitmap stored, byte[] file) {
    int code = codeIn(ByteBuffer.wrap(file));
    if (code <= UPRIGHT || code > 8) {
      return stored;
    }
    boolean swaps = code >= 5;
    boolean flipsX = Set.of(2, 3, 7, 8).contains(code);
    boolean flipsY = Set.of(3, 4, 6, 7).contains(code);
    int width = swaps ? stored.height() : stored.width();
    var rgba = new byte[stored.rgba().length];
    for (int at = 0; at < rgba.length / Bitmap.CHANNELS; at++) {
      int x = swaps ? at / width : at % width;
      int y = swaps ? at % width : at / width;
      int from =
          (flipsY ? stored.height() - 1 - y : y) * stored.width()
              + (flipsX ? stored.width() - 1 - x : x);
      System.arraycopy(
          stored.rgba(), from * Bitmap.CHANNELS, rgba, at * Bitmap.CHANNELS, Bitmap.CHANNELS);
    }
    return new Bitmap(width, swaps ? stored.width() : stored.height(), rgba);
  }

  /** A segment is its marker, its length and its data. */
  private static int codeIn(ByteBuffer file) {
    try {
      for (int at = 2; file.getChar(at) != START_OF_SCAN; at += 2 + file.getChar(at + 2)) {
        if (file.getChar(at) == EXIF_SEGMENT && file.getInt(at + 4) == EXIF) {
          return codeInTiff(file.slice(at + 10, file.getChar(at + 2) - 8));
        }
      }
    } catch (IndexOutOfBoundsException damaged) {
      // Viewers show such a picture as it is stored.
    }
    return UPRIGHT;
  }

  private static int codeInTiff(ByteBuffer tiff) {
    tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int directory = tiff.getInt(4);
    for (int field = 0; field < tiff.getChar(directory); field++) {
      int at = directory + 2 + field * FIELD_SIZE;
      if (tiff.getChar(at) == ORIENTATION) {
        return tiff.getChar(at + 8);
      }
    }
    return UPRIGHT;
  }
}
