package org.dawnsmith.lua.internal.syntax;

import java.util.ArrayDeque;
import java.util.List;

/** Reads and writes comments. */
public final class Comments {
  /** More tokens than this between a comment and a function are no head of a definition. */
  private static final int MAX_HEAD = 16;

  private Comments() {}

  /** The comment lines directly above the line of a token, without their dashes. */
  public static String above(Tokens tokens, int token) {
    String text = tokens.text();
    int comment = tokens.commentBefore(tokens.start(token));
    if (comment < 0 || token - tokens.before(tokens.comments().get(comment).end()) > MAX_HEAD) {
      return "";
    }
    var lines = new ArrayDeque<String>();
    for (int below = tokens.start(token); comment >= 0; comment--) {
      Span span = tokens.comments().get(comment);
      int lineEnd = text.indexOf('\n', span.end());
      int nextLineEnd = lineEnd < 0 ? -1 : text.indexOf('\n', lineEnd + 1);
      if (lineEnd < 0
          || lineEnd >= below
          || nextLineEnd >= 0 && nextLineEnd < below
          || followsCode(tokens, span)) {
        break;
      }
      lines.push(withoutDashes(text.substring(span.start(), span.end())));
      below = span.start();
    }
    return String.join("\n", lines);
  }

  /** Comments lines out at their common indentation; if they all are, comments them in. */
  public static String toggle(String lines) {
    List<String> filled = lines.lines().filter(line -> !line.isBlank()).toList();
    if (filled.stream().allMatch(line -> line.stripLeading().startsWith("--"))) {
      return lines.replaceAll("(?m)^([ \\t]*)-- ?", "$1");
    }
    int indent =
        filled.stream()
            .mapToInt(line -> line.length() - line.stripLeading().length())
            .min()
            .orElse(0);
    return lines.replaceAll("(?m)^[ \\t]{" + indent + "}(?=.*\\S)", "$0-- ");
  }

  private static boolean followsCode(Tokens tokens, Span comment) {
    int before = tokens.before(comment.start());
    return before >= 0 && tokens.text().indexOf('\n', tokens.end(before), comment.start()) < 0;
  }

  private static String withoutDashes(String comment) {
    int start = 0;
    while (start < comment.length() && comment.charAt(start) == '-') {
      start++;
    }
    String rest = comment.substring(start);
    return (rest.startsWith("[") ? rest.replaceAll("^\\[=*\\[|]=*]$", "") : rest).strip();
  }
}
