package org.dawnsmith.interchange.internal.gltf;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.RowKey;

/**
 * Blender keeps custom properties only on request, but always keeps names, so a node's name is its
 * KEY. {@code #2} marks the second place where a row shows, and {@code ~1} the first part of a
 * placement that has no KEY of its own.
 *
 * <p>A KEY that is too long for Blender, as that of a plugin's new object is, has a digest of
 * itself in place of its layout, kind and identity: {@code 80C70B90/_3F09A1C2D4E5B677/30}.
 */
final class NodeName {
  private static final Pattern TEXT =
      Pattern.compile(
          "(\\p{XDigit}{8}/[^/\\s]{1,200}/\\p{XDigit}{1,8}(?:/[\\w.-]{1,200}/\\p{XDigit}{1,16})?)((?:#\\d+)?)((?:~\\d+)?)(?![\\w/])");

  /** Blender cuts names to 63 bytes, and adds four to that of a duplicate. */
  private static final int ROOM = 59;

  /** The most bytes in a name, before Blender 5 and since. */
  private static final Set<Integer> LIMITS = Set.of(63, 255);

  private static final Pattern LAST_KEY = Pattern.compile("\\p{XDigit}{8}/\\S*$");
  private static final Pattern DUPLICATE = Pattern.compile("\\.\\d{3,}$");

  private static final String DIGEST = "_";
  private static final int DIGEST_DIGITS = 16;

  private NodeName() {}

  /**
   * @param occurrence from 1
   */
  static String of(RowKey key, int occurrence) {
    return fitted(key, occurrence == 1 ? "" : "#" + occurrence);
  }

  /** The name that was exported, out of whatever a person or Blender has added around it. */
  static Optional<String> in(String text) {
    Matcher found = TEXT.matcher(text);
    return found.find()
        ? RowKey.parse(found.group(1)).map(key -> fitted(key, found.group(2)) + found.group(3))
        : Optional.empty();
  }

  /** What is left of the KEY, if the name ends in it and is as long as Blender allows. */
  static Optional<String> cutKeyIn(String text) {
    if (!LIMITS.contains(text.getBytes(StandardCharsets.UTF_8).length)) {
      return Optional.empty();
    }
    Matcher found = LAST_KEY.matcher(DUPLICATE.matcher(text).replaceFirst(""));
    return found.find() && (found.start() > 0 || !isOfDuplicate(text))
        ? Optional.of(found.group())
        : Optional.empty();
  }

  /** Whether the name has a duplicate's number, at its end or after the KEY. */
  static boolean hasNumber(String text) {
    Matcher key = TEXT.matcher(text);
    return isOfDuplicate(text)
        || key.find() && text.substring(key.end()).matches("(?s)\\.\\d{3}.*");
  }

  private static boolean isOfDuplicate(String text) {
    return DUPLICATE.matcher(text).find();
  }

  static Optional<RowKey> keyIn(String text) {
    Matcher found = TEXT.matcher(text);
    return found.find() ? RowKey.parse(found.group(1)) : Optional.empty();
  }

  /** Whether this is what {@link #keyIn} gives for a KEY that was too long. */
  static boolean isDigest(RowKey key) {
    return key.layout().startsWith(DIGEST);
  }

  static RowKey digestOf(RowKey key) {
    String digest = Sha256.of(key.toString().getBytes(StandardCharsets.UTF_8));
    return new RowKey(key.source(), DIGEST + digest.substring(0, DIGEST_DIGITS), key.offset());
  }

  private static String fitted(RowKey key, String occurrence) {
    String full = key + occurrence;
    if (full.length() <= ROOM) {
      return full;
    }
    String trimmed = full.replaceFirst("/0+(?=\\p{XDigit})", "/");
    return trimmed.length() <= ROOM ? trimmed : digestOf(key) + occurrence;
  }
}
