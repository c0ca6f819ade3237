package org.dawnsmith.ui.map.internal.inspector;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.TypedNumbers;

/** A number, or a sum such as {@code 12.5 + 3 * (1 - 0.2)}, as typed into a field. */
public final class Arithmetic {
  private static final Pattern TOKEN = Pattern.compile("[\\d.,]+(?:[eE][+-]?\\d+)?|\\S");
  private static final int LONGEST = 200;

  private final String text;
  private final Queue<String> tokens = new ArrayDeque<>();

  private Arithmetic(String text) {
    this.text = text;
    TOKEN
        .matcher(text.replace('\u2212', '-'))
        .results()
        .forEach(token -> tokens.add(token.group()));
  }

  /**
   * @throws Refusal if it is neither, or its result is not finite
   */
  public static float evaluate(String typed) {
    if (typed.isBlank()) {
      throw new Refusal("Type a number, such as 1.5");
    } else if (typed.length() > LONGEST) {
      throw new Refusal("A number or a sum can have at most " + LONGEST + " characters");
    }
    var reader = new Arithmetic(typed.strip());
    float result = (float) reader.sum();
    if (!reader.tokens.isEmpty()) {
      throw reader.malformed();
    } else if (!Float.isFinite(result)) {
      throw new Refusal("\"" + reader.text + "\" is too large");
    }
    return result;
  }

  private double sum() {
    double value = product();
    while (isNext("+") || isNext("-")) {
      value += tokens.remove().equals("+") ? product() : -product();
    }
    return value;
  }

  private double product() {
    double value = factor();
    while (isNext("*") || isNext("/")) {
      boolean divides = tokens.remove().equals("/");
      double operand = factor();
      if (divides && operand == 0) {
        throw new Refusal("\"" + text + "\" divides by zero");
      }
      value = divides ? value / operand : value * operand;
    }
    return value;
  }

  private double factor() {
    String token = tokens.isEmpty() ? "" : tokens.remove();
    if (token.equals("-") || token.equals("+")) {
      return token.equals("-") ? -factor() : factor();
    } else if (token.matches("[\\d.,].*")) {
      // Through its shortest text, so that 0.1 * 3 is 0.3.
      return Double.parseDouble(Float.toString(TypedNumbers.parse(token)));
    } else if (token.equals("(")) {
      double inner = sum();
      if (isNext(")")) {
        tokens.remove();
        return inner;
      }
    }
    throw malformed();
  }

  private boolean isNext(String token) {
    return token.equals(tokens.peek());
  }

  private Refusal malformed() {
    return new Refusal(
        "\"" + text + "\" is not a number, such as 1.5, or a sum, such as 2 * (3 + 1)");
  }
}
