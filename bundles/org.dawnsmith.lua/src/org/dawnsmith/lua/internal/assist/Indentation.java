package org.dawnsmith.lua.internal.assist;

import java.util.HashMap;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;

/** Indents a line by one step more than the line that opens its block. */
public record Indentation(Tokens tokens, String step) {
  /** The step that a text uses, or two spaces if it has none. */
  public static Indentation of(Tokens tokens) {
    Matcher first = Pattern.compile("(?m)^(\\t| {2,4})(?=\\S)").matcher(tokens.text());
    return new Indentation(tokens, first.find() ? first.group(1) : "  ");
  }

  /** Whether an offset is inside a string or a comment, where text is left as it is typed. */
  public boolean isInText(int offset) {
    int token = tokens.before(offset);
    int comment = tokens.commentBefore(offset);
    return tokens.kind(token) == TokenKind.STRING && offset < tokens.end(token)
        || comment >= 0 && offset < tokens.comments().get(comment).end();
  }

  /** The indentation of a line that would start at an offset. */
  public String at(int offset) {
    return at(new MatchedBlocks(tokens), offset, this::ofLine);
  }

  /**
   * The text of the lines in a range, which starts at the start of one, with their indentation
   * corrected.
   */
  public String correct(Span range) {
    var blocks = new MatchedBlocks(tokens);
    var corrected = new HashMap<Integer, String>();
    return Pattern.compile("(?md)^[ \\t]*+(?=\\S)")
        .matcher(tokens.text().substring(range.start(), range.end()))
        .replaceAll(
            indent -> {
              int start = range.start() + indent.start();
              String text =
                  isInText(start)
                      ? indent.group()
                      : at(blocks, start, line -> corrected.getOrDefault(line, ofLine(line)));
              corrected.put(start, text);
              return text;
            });
  }

  private String at(MatchedBlocks blocks, int offset, IntFunction<String> indentOfLine) {
    List<MatchedBlocks.Block> around = blocks.around(offset);
    if (around.isEmpty()) {
      return "";
    }
    MatchedBlocks.Block block = around.getFirst();
    String outer =
        indentOfLine.apply(tokens.text().lastIndexOf('\n', tokens.start(block.open())) + 1);
    int closer = tokens.start(block.close());
    boolean startsWithCloser =
        block.closed() && tokens.text().substring(offset, closer).matches("[ \\t]*");
    return startsWithCloser ? outer : outer + step;
  }

  private String ofLine(int start) {
    int end = start;
    while (tokens.text().startsWith(" ", end) || tokens.text().startsWith("\t", end)) {
      end++;
    }
    return tokens.text().substring(start, end);
  }
}
