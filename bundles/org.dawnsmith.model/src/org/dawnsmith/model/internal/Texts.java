package org.dawnsmith.model.internal;

import org.dawnsmith.core.internal.Numbers;

/** Text as the project format defines it. Its white space is neither Java's "trim" nor "strip". */
public final class Texts {
  private static final String OTHER_SPACES = "\u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000";

  private Texts() {}

  public static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  public static boolean isBlank(String text) {
    return trim(text).isEmpty();
  }

  public static boolean hasControls(String text) {
    for (char c : text.toCharArray()) {
      if (Character.isISOControl(c)) {
        return true;
      }
    }
    return false;
  }

  /** In quotes, shortened, and with no character that could disturb a terminal. */
  public static String quote(String text) {
    return '"' + printable(text.length() > 80 ? text.substring(0, 77) + "..." : text) + '"';
  }

  /** With control characters spelled out as escapes. */
  public static String printable(String text) {
    if (!hasControls(text)) {
      return text;
    }
    var printable = new StringBuilder(text.length());
    for (char c : text.toCharArray()) {
      if (Character.isISOControl(c)) {
        printable.append("\\u").append(Numbers.hex(c).substring(4));
      } else {
        printable.append(c);
      }
    }
    return printable.toString();
  }

  private static boolean isSpace(char c) {
    return c == ' '
        || c >= 0x09 && c <= 0x0D
        || c >= 0x2000 && c <= 0x200A
        || c > 0x7F && OTHER_SPACES.indexOf(c) >= 0;
  }
}
