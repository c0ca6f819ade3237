package org.dawnsmith.lua.internal.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.dawnsmith.lua.internal.syntax.Lines;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;

/** The brackets and keyword blocks of a text, matched from its tokens alone. */
public final class MatchedBlocks {
  /** How many open blocks a closer may give up to reach its own. */
  private static final int MAX_SKIPPED = 8;

  private final Tokens tokens;
  private final List<Block> all = new ArrayList<>();

  /**
   * Each arm of an {@code if} is a block.
   *
   * @param close the token that ends it: its own closer, or whatever shows that it has none
   */
  public record Block(int open, int close, boolean closed) {}

  public MatchedBlocks(Tokens tokens) {
    this.tokens = tokens;
    var open = new ArrayList<Integer>();
    for (int token = 0; token < tokens.count(); token++) {
      TokenKind kind = tokens.kind(token);
      if (isCloser(kind)) {
        close(open, token);
      }
      if (closerOf(kind) != TokenKind.UNKNOWN) {
        open.add(token);
      }
    }
    open.reversed().forEach(token -> all.add(new Block(token, tokens.count() - 1, false)));
  }

  static boolean isCloser(TokenKind kind) {
    return switch (kind) {
      case END, UNTIL, ELSE, ELSEIF, CLOSE_PAREN, CLOSE_BRACE, CLOSE_BRACKET -> true;
      default -> false;
    };
  }

  private static TokenKind closerOf(TokenKind opener) {
    return switch (opener) {
      case FUNCTION, DO, IF, ELSEIF, ELSE -> TokenKind.END;
      case REPEAT -> TokenKind.UNTIL;
      case OPEN_PAREN -> TokenKind.CLOSE_PAREN;
      case OPEN_BRACE -> TokenKind.CLOSE_BRACE;
      case OPEN_BRACKET -> TokenKind.CLOSE_BRACKET;
      default -> TokenKind.UNKNOWN;
    };
  }

  private void close(List<Integer> open, int token) {
    TokenKind kind = tokens.kind(token);
    TokenKind wanted = kind == TokenKind.ELSE || kind == TokenKind.ELSEIF ? TokenKind.END : kind;
    for (int depth = open.size() - 1; depth >= Math.max(0, open.size() - MAX_SKIPPED); depth--) {
      if (closerOf(tokens.kind(open.get(depth))) == wanted) {
        while (open.size() > depth) {
          all.add(new Block(open.removeLast(), token, open.size() == depth));
        }
        return;
      }
    }
  }

  /** The blocks that a caret is in, the innermost first. */
  public List<Block> around(int offset) {
    return all.stream()
        .filter(block -> tokens.end(block.open) <= offset && offset <= tokens.start(block.close))
        .toList();
  }

  /** From one bracket to its partner, if the character at the offset is either. */
  public Optional<Span> brackets(int offset) {
    return all.stream()
        .filter(
            block ->
                block.closed
                    && !tokens.kind(block.open).isKeyword()
                    && (tokens.start(block.open) == offset || tokens.start(block.close) == offset))
        .findFirst()
        .map(block -> tokens.span(block.open, block.close));
  }

  public boolean bracketsAreClosed() {
    return all.stream().allMatch(block -> block.closed || tokens.kind(block.open).isKeyword());
  }

  /**
   * What can be folded: blocks and runs of comments of several lines, at most one from each line.
   */
  public List<Span> folds() {
    var lines = new Lines(tokens.text());
    var spans = new ArrayList<Span>();
    for (Span comment : tokens.comments()) {
      boolean continues =
          !spans.isEmpty()
              && lines.at(spans.getLast().end()) + 1 == lines.at(comment.start())
              && tokens.before(spans.getLast().start()) == tokens.before(comment.start());
      if (continues) {
        spans.add(new Span(spans.removeLast().start(), comment.end()));
      } else if (lines.text(lines.at(comment.start())).startsWith("--")) {
        spans.add(comment);
      }
    }
    for (Block block : all) {
      boolean armFollows = closerOf(tokens.kind(block.close)) != TokenKind.UNKNOWN;
      if (block.closed) {
        spans.add(tokens.span(block.open, armFollows ? block.close - 1 : block.close));
      }
    }
    var byLine = new TreeMap<Integer, Span>();
    spans.stream()
        .filter(span -> lines.at(span.end()) > lines.at(span.start()))
        .forEach(
            span ->
                byLine.merge(
                    lines.at(span.start()),
                    span,
                    (one, other) -> one.end() >= other.end() ? one : other));
    return List.copyOf(byLine.values());
  }
}
