package org.dawnsmith.core;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256 in the form that projects and mods store: 64 upper-case hex digits. */
public final class Sha256 {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Sha256() {}

  /** The digest of all the bytes. */
  public static String of(byte[] bytes) {
    return of(bytes, 0, bytes.length);
  }

  /** The digest of a range of the bytes. */
  public static String of(byte[] bytes, int offset, int length) {
    MessageDigest digest = newDigest();
    digest.update(bytes, offset, length);
    return finish(digest);
  }

  /** The hash of the text as UTF-8. */
  public static String of(String text) {
    return of(text.getBytes(StandardCharsets.UTF_8));
  }

  /** A digest for data that arrives in pieces; end it with {@link #finish}. */
  public static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java runtime has SHA-256", e);
    }
  }

  /** Completes a running digest, which is then reset. */
  public static String finish(MessageDigest digest) {
    return HEX.formatHex(digest.digest());
  }

  /** Whether the text is 64 hex digits, in either case. */
  public static boolean isWellFormed(String text) {
    int digits = 0;
    while (digits < text.length() && HexFormat.isHexDigit(text.charAt(digits))) {
      digits++;
    }
    return digits == 64 && text.length() == 64;
  }
}
