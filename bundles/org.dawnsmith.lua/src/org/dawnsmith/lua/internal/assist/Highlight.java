package org.dawnsmith.lua.internal.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.eclipse.jdt.annotation.Nullable;

/** A piece of a text that has a colour. */
public record Highlight(int start, int end, Style style) {
  /** The kinds of text that are told apart. */
  public enum Style {
    KEYWORD,
    STRING,
    NUMBER,
    COMMENT,
    CALL,
    CONSTANT
  }

  /** In the order of the text. */
  public static List<Highlight> of(Tokens tokens) {
    var found = new ArrayList<Highlight>();
    for (int token = 0; token < tokens.count(); token++) {
      if (styleOf(tokens, token) instanceof Style style) {
        found.add(new Highlight(tokens.start(token), tokens.end(token), style));
      }
    }
    tokens
        .comments()
        .forEach(
            comment -> found.add(new Highlight(comment.start(), comment.end(), Style.COMMENT)));
    found.sort(Comparator.comparingInt(Highlight::start));
    return found;
  }

  /**
   * The range of the newer text whose colours differ, after an edit that put a range there and
   * changed the length.
   */
  public static Span damage(List<Highlight> before, List<Highlight> after, Span edit, int growth) {
    int head = 0;
    while (head < Math.min(before.size(), after.size())
        && after.get(head).end <= edit.start()
        && before.get(head).equals(after.get(head))) {
      head++;
    }
    int oldEnd = before.size();
    int newEnd = after.size();
    while (oldEnd > head
        && newEnd > head
        && after.get(newEnd - 1).start >= edit.end()
        && before.get(oldEnd - 1).shifted(growth).equals(after.get(newEnd - 1))) {
      oldEnd--;
      newEnd--;
    }
    int start =
        Math.min(
            head < oldEnd ? before.get(head).start : edit.start(),
            head < newEnd ? after.get(head).start : edit.start());
    int end =
        Math.max(
            head < oldEnd ? before.get(oldEnd - 1).end + growth : 0,
            head < newEnd ? after.get(newEnd - 1).end : 0);
    return new Span(Math.min(start, edit.start()), Math.max(end, edit.end()));
  }

  private Highlight shifted(int by) {
    return new Highlight(start + by, end + by, style);
  }

  private static @Nullable Style styleOf(Tokens tokens, int token) {
    TokenKind kind = tokens.kind(token);
    return switch (kind) {
      case STRING -> Style.STRING;
      case NUMBER, NIL, TRUE, FALSE -> Style.NUMBER;
      case NAME -> {
        TokenKind next = tokens.kind(token + 1);
        if (next == TokenKind.OPEN_PAREN
            || next == TokenKind.OPEN_BRACE
            || next == TokenKind.STRING) {
          yield Style.CALL;
        }
        String name = tokens.name(token);
        yield name.length() > 1 && name.equals(name.toUpperCase(Locale.ROOT))
            ? Style.CONSTANT
            : null;
      }
      default -> kind.isKeyword() ? Style.KEYWORD : null;
    };
  }
}
