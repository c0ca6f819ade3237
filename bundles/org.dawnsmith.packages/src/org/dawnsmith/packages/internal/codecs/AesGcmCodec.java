package org.dawnsmith.packages.internal.codecs;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Optional;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.internal.files.PackageHeader;

/** Decrypts blocks with the keys in the user's own key file. */
public final class AesGcmCodec implements BlockCodec {
  private static final int FILE_SIZE = 60;
  private static final int NONCE = 48;

  /** The game has this in byte 1 of every nonce. Other tools derive that byte from the key file. */
  private static final byte FIXED_NONCE_BYTE = (byte) 0xF9;

  private static final int ALTERNATE_KEY_FLAG = 4;

  @Override
  public BlockCodec.Decoder open(GameFiles game) {
    Path file = game.keyFile();
    if (!Files.exists(file)) {
      throw new Refusal(
          "it is encrypted, and the key file "
              + file
              + " is missing. "
              + KeyFileAdvice.of(game)
              + " If you keep it elsewhere, name it with --keys");
    }
    byte[] keys = SafeFiles.read(file, FILE_SIZE);
    var fields = ByteBuffer.wrap(keys).order(ByteOrder.LITTLE_ENDIAN);
    if (keys.length != FILE_SIZE
        || !new String(keys, 0, 8, StandardCharsets.US_ASCII).equals("SRPKKEYS")
        || fields.getInt(8) != 1
        || fields.getInt(12) != PackageHeader.GAME_BUILD) {
      throw Refusal.in(
          file,
          "it is not a key file: that has 60 bytes and starts with SRPKKEYS, version 1 and build "
              + PackageHeader.GAME_BUILD);
    }
    return (bytes, block) ->
        decrypt(keys, FIXED_NONCE_BYTE, bytes, block)
            .or(() -> decrypt(keys, keys[NONCE + 1] ^ PackageHeader.VERSION, bytes, block))
            .or(() -> decrypt(keys, keys[NONCE + 1], bytes, block))
            .orElseThrow(
                () ->
                    new Refusal(
                        "it does not decrypt: either it is damaged or "
                            + file
                            + " holds other keys"));
  }

  private static Optional<byte[]> decrypt(byte[] keys, int nonceByte, byte[] bytes, Block block) {
    byte[] nonce = Arrays.copyOfRange(keys, NONCE, FILE_SIZE);
    nonce[0] ^= (byte) (block.packageId() >> 8);
    nonce[1] = (byte) nonceByte;
    nonce[11] ^= (byte) block.packageId();
    var key =
        new SecretKeySpec(keys, (block.flags() & ALTERNATE_KEY_FLAG) == 0 ? 16 : 32, 16, "AES");
    byte[] sealed =
        ByteBuffer.allocate(bytes.length + 16).put(bytes).put(block.authenticationTag()).array();
    try {
      Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
      cipher.init(Cipher.DECRYPT_MODE, key, new GCMParameterSpec(128, nonce));
      return Optional.of(cipher.doFinal(sealed));
    } catch (AEADBadTagException e) {
      return Optional.empty();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java runtime has AES-GCM", e);
    }
  }
}
