package org.dawnsmith.lua.internal.syntax;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a token is. */
public enum TokenKind {
  AND,
  BREAK,
  DO,
  ELSE,
  ELSEIF,
  END,
  FALSE,
  FOR,
  FUNCTION,
  GOTO,
  IF,
  IN,
  LOCAL,
  NIL,
  NOT,
  OR,
  REPEAT,
  RETURN,
  THEN,
  TRUE,
  UNTIL,
  WHILE,
  // A symbol comes before those that it starts with, so that the lexer takes the longest.
  DOTS("..."),
  CONCAT(".."),
  DOT("."),
  EQUAL("=="),
  ASSIGN("="),
  NOT_EQUAL("~="),
  TILDE("~"),
  SHIFT_LEFT("<<"),
  LESS_EQUAL("<="),
  LESS("<"),
  SHIFT_RIGHT(">>"),
  GREATER_EQUAL(">="),
  GREATER(">"),
  FLOOR_DIVIDE("//"),
  DIVIDE("/"),
  LABEL("::"),
  COLON(":"),
  PLUS("+"),
  MINUS("-"),
  TIMES("*"),
  MODULO("%"),
  POWER("^"),
  LENGTH("#"),
  BIT_AND("&"),
  BIT_OR("|"),
  OPEN_PAREN("("),
  CLOSE_PAREN(")"),
  OPEN_BRACE("{"),
  CLOSE_BRACE("}"),
  OPEN_BRACKET("["),
  CLOSE_BRACKET("]"),
  SEMICOLON(";"),
  COMMA(","),
  NAME(""),
  NUMBER(""),
  STRING(""),
  UNKNOWN(""),
  END_OF_FILE("");

  private static final Map<String, TokenKind> KEYWORDS =
      Stream.of(values())
          .filter(TokenKind::isKeyword)
          .collect(Collectors.toMap(TokenKind::text, kind -> kind));
  private final String text;

  TokenKind() {
    text = name().toLowerCase(Locale.ROOT);
  }

  TokenKind(String text) {
    this.text = text;
  }

  /** The keyword with that text, else {@link #NAME}. */
  public static TokenKind ofWord(String word) {
    return KEYWORDS.getOrDefault(word, NAME);
  }

  /** Empty unless the kind is a keyword or a symbol. */
  public String text() {
    return text;
  }

  public boolean isKeyword() {
    return compareTo(WHILE) <= 0;
  }

  /** How tightly a binary operator binds its left operand; 0 for any other token. */
  int priority() {
    return switch (this) {
      case OR -> 1;
      case AND -> 2;
      case LESS, GREATER, LESS_EQUAL, GREATER_EQUAL, NOT_EQUAL, EQUAL -> 3;
      case BIT_OR -> 4;
      case TILDE -> 5;
      case BIT_AND -> 6;
      case SHIFT_LEFT, SHIFT_RIGHT -> 7;
      case CONCAT -> 9;
      case PLUS, MINUS -> 10;
      case TIMES, DIVIDE, FLOOR_DIVIDE, MODULO -> 11;
      case POWER -> 14;
      default -> 0;
    };
  }
}
