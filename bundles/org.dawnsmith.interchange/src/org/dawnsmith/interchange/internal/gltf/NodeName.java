package org.dawnsmith.interchange.internal.gltf;

import java.util.Optional;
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

  static Optional<RowKey> keyIn(String text) {
    Matcher found = TEXT.matcher(text);
    return found.find() ? RowKey.parse(found.group(1)) : Optional.empty();
  }

  private static String fitted(RowKey key, String suffix) {
    String full = key + suffix;
    return full.length() > ROOM ? full.replaceFirst("/0+(?=\\p{XDigit})", "/") : full;
  }
}
