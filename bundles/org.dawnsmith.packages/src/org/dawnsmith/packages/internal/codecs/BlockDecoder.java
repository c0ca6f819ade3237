package org.dawnsmith.packages.internal.codecs;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.internal.files.BlockRecord;

/** Runs the contributed codecs whose flags a block has, in their declared order. */
public final class BlockDecoder {
  public static final String POINT = "org.dawnsmith.packages.blockCodecs";

  /** The ids of the codecs that the game's own blocks need. */
  public static final String AES_GCM = "AesGcm";

  public static final String OODLE = "Oodle";

  private final GameFiles game;
  private final List<Contribution> codecs;
  private final Map<Contribution, BlockCodec.Decoder> opened = new ConcurrentHashMap<>();

  public BlockDecoder(GameFiles game, List<Contribution> codecs) {
    this.game = game;
    this.codecs = codecs;
  }

  /** The block flag that an installed codec declares. */
  public static int flagOf(String id) {
    return flagOf(Extensions.find(Extensions.registry(), POINT, id).orElseThrow());
  }

  public byte[] decode(byte[] stored, BlockRecord block, Path file) {
    byte[] bytes = stored;
    try {
      for (Contribution codec : codecs) {
        if ((block.flags() & flagOf(codec)) != 0) {
          byte[] input = bytes;
          bytes = codec.call(() -> open(codec).decode(input, block));
        }
      }
      if (bytes.length > BlockCodec.BLOCK_SIZE) {
        throw new Refusal("it decodes to " + bytes.length + " bytes, more than a block holds");
      }
    } catch (Refusal e) {
      throw new Refusal(
          Problem.error("block " + block.index() + ": " + e.getMessage()).in(file, 0), e);
    }
    return bytes;
  }

  private static int flagOf(Contribution codec) {
    return codec.number("flag", 10);
  }

  private BlockCodec.Decoder open(Contribution codec) {
    return opened.computeIfAbsent(codec, key -> codec.create(BlockCodec.class).open(game));
  }
}
