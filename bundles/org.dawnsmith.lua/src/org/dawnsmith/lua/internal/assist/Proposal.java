package org.dawnsmith.lua.internal.assist;

import java.util.Locale;

/**
 * A way to complete what is typed.
 *
 * @param start where the text that it replaces starts; that text ends at the caret
 * @param caret where the caret goes, within the new text
 */
public record Proposal(
    Sort sort, String name, String detail, String note, int start, String text, int caret) {
  /** In the order that they are listed. */
  public enum Sort {
    ARGUMENT,
    VARIABLE,
    FUNCTION,
    FIELD,
    MODULE,
    KEYWORD
  }

  /** Whether what has been typed begins the name or one of its words, in any case. */
  public static boolean matches(String typed, String name) {
    String wanted = typed.toLowerCase(Locale.ROOT);
    String whole = name.toLowerCase(Locale.ROOT);
    return whole.startsWith(wanted) || whole.contains("_" + wanted) || whole.contains("." + wanted);
  }
}
