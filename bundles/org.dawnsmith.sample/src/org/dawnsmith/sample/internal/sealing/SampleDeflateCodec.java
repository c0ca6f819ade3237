package org.dawnsmith.sample.internal.sealing;

import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.GameFiles;

/** The large sample's compression, which stands in for Oodle under a flag of its own. */
public final class SampleDeflateCodec implements BlockCodec {
  static final String ID = "SampleDeflate";

  @Override
  public BlockCodec.Decoder open(GameFiles game) {
    return (bytes, block) -> inflate(bytes);
  }

  /** Gives the bytes themselves if they would not get shorter. */
  static byte[] deflate(byte[] plain) {
    var deflater = new Deflater(Deflater.BEST_SPEED, true);
    try {
      deflater.setInput(plain);
      deflater.finish();
      var packed = new byte[plain.length - 1];
      int length = deflater.deflate(packed);
      return deflater.finished() ? Arrays.copyOf(packed, length) : plain;
    } finally {
      deflater.end();
    }
  }

  private static byte[] inflate(byte[] packed) {
    var inflater = new Inflater(true);
    try {
      inflater.setInput(packed);
      var plain = new byte[BLOCK_SIZE];
      int length = inflater.inflate(plain);
      if (!inflater.finished()) {
        throw new Refusal("it does not decompress to one block; the file is damaged");
      }
      return length == plain.length ? plain : Arrays.copyOf(plain, length);
    } catch (DataFormatException e) {
      throw new Refusal("it does not decompress (" + e.getMessage() + "); the file is damaged");
    } finally {
      inflater.end();
    }
  }
}
