package org.dawnsmith.packages.internal.codecs;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.NativeLibrary;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.GameFiles;

/** Decompresses blocks with the Oodle library of the user's own installation. */
public final class OodleCodec implements BlockCodec {
  /** The decoder may write this far past the size that it is given. */
  private static final int OVERRUN = 256;

  private static final int SIZE_STEP = 0x4000;
  private static final int FUZZ_SAFE = 1;
  private static final int ALL_THREAD_PHASES = 3;

  @Override
  public BlockCodec.Decoder open(GameFiles game) {
    Path file = game.oodleLibrary();
    if (!Files.isRegularFile(file)) {
      throw new Refusal(
          "it is compressed, and the game's Oodle library "
              + file
              + " is missing. Restore it from a copy of the game, or name the library with --oodle");
    }
    try {
      Function decompress =
          NativeLibrary.getInstance(file.toString()).getFunction("OodleLZ_Decompress");
      return (bytes, block) -> decode(decompress, bytes);
    } catch (UnsatisfiedLinkError e) {
      throw new Refusal(
          Problem.error(
              "it is compressed, and "
                  + file
                  + " does not load as an Oodle library here. The game's own needs Dawnsmith for 64-bit Windows, which also runs under Wine"),
          e);
    }
  }

  /**
   * The decoded size is stored nowhere, and a size that is too small can succeed: try downwards.
   */
  private static byte[] decode(Function decompress, byte[] stored) {
    try (var input = new Memory(stored.length);
        var output = new Memory(BLOCK_SIZE + OVERRUN)) {
      input.write(0, stored, 0, stored.length);
      for (long size = BLOCK_SIZE; size > 0; size -= SIZE_STEP) {
        // Sizes are Java longs: a C long has only 32 bits on Windows.
        Object[] arguments = {
          input,
          (long) stored.length,
          output,
          size,
          FUZZ_SAFE,
          0,
          0,
          null,
          0L,
          null,
          null,
          null,
          0L,
          ALL_THREAD_PHASES
        };
        if (decompress.invokeLong(arguments) == size) {
          return output.getByteArray(0, (int) size);
        }
      }
    }
    throw new Refusal("Oodle cannot decompress it; the file is damaged");
  }
}
