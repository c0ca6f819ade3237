package org.dawnsmith.interchange.internal.gltf;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.model.RowKey;

/**
 * Blender keeps custom properties only on request, but always keeps names, so a node's name is its
 * KEY. {@code #2} marks the second place where a row shows, and {@code ~1} the first part of a
 * placement that has no KEY of its own.
 */
final class NodeName {
  private static final Pattern TEXT =
      Pattern.compile(
          "(\\p{XDigit}{8}/[^/\\s]{1,200}/\\p{XDigit}{1,8}(?:/Add[A-Za-z]+/\\p{XDigit}{1,16})?)((?:#\\d+)?(?:~\\d+)?)(?![\\w/])");

  /** Blender cuts names to 63 bytes, and adds four to that of a duplicate. */
  private static final int ROOM = 59;

  /** The most bytes in a name, before Blender 5 and since. */
  private static final Set<Integer> LIMITS = Set.of(63, 255);

  private static final Pattern LAST_KEY = Pattern.compile("\\p{XDigit}{8}/\\S*$");
  private static final Pattern DUPLICATE = Pattern.compile("\\.\\d{3,}$");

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
        ? RowKey.parse(found.group(1)).map(key -> fitted(key, found.group(2)))
        : Optional.empty();
  }

  /** What is left of the KEY, if the name ends in it and is as long as Blender allows. */
  static Optional<String> cutKeyIn(String text) {
    Matcher found = LAST_KEY.matcher(DUPLICATE.matcher(text).replaceFirst(""));
    return LIMITS.contains(text.getBytes(StandardCharsets.UTF_8).length)
            && found.find()
            && (found.start() > 0 || !isOfDuplicate(text))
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

  private static String fitted(RowKey key, String suffix) {
    String full = key + suffix;
    return full.length() > ROOM ? full.replaceFirst("/0+(?=\\p{XDigit})", "/") : full;
  }
}
