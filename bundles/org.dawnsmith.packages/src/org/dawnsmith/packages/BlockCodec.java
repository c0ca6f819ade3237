package org.dawnsmith.packages;

import org.dawnsmith.core.Refusal;

/**
 * Undoes one layer of a block's encoding; contributed to {@code
 * org.dawnsmith.packages.blockCodecs}. An installation opens a codec when it first meets a block
 * with the codec's flag.
 */
public interface BlockCodec {
  /** The most bytes that a decoded block may have. */
  int BLOCK_SIZE = 0x40000;

  /**
   * Loads what decoding needs from the user's installation.
   *
   * @throws Refusal naming the file that is missing or wrong; opening is tried again later
   */
  Decoder open(GameFiles game);

  /** Decodes blocks, on several threads at once. */
  @FunctionalInterface
  interface Decoder {
    /**
     * @throws Refusal with the cause alone; the caller adds the file and the block
     */
    byte[] decode(byte[] bytes, Block block);
  }

  /** What the block table says of one block. */
  interface Block {
    /** The id of the package that holds the block. */
    int packageId();

    /** The flags of the block's record, which choose its codecs. */
    int flags();

    /** The 16-byte GCM tag. */
    byte[] authenticationTag();
  }
}
