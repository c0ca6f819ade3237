package org.dawnsmith.fields.internal.query;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.Scalar;
import org.dawnsmith.fields.internal.query.QueryStep.Literal;

/** Reads the text of a path query. */
final class QueryParser {
  private static final int LONGEST = 4096;
  private static final String NAME = "[A-Za-z0-9_]+";

  private final String text;
  private final List<QueryStep> steps = new ArrayList<>();
  private int at;
  private String taken = "";

  private QueryParser(String text) {
    this.text = text;
  }

  static List<QueryStep> parse(String text) {
    if (text.length() > LONGEST) {
      throw new Refusal(
          "A query may have " + LONGEST + " characters, and this has " + text.length());
    }
    var parser = new QueryParser(text);
    if (!text.startsWith(".")) {
      parser.steps.add(parser.root());
    }
    while (parser.at < text.length()) {
      parser.step();
    }
    return List.copyOf(parser.steps);
  }

  private QueryStep root() {
    if (take("@0x")) {
      return new QueryStep.RootTag(
          Integer.parseUnsignedInt(need("\\p{XDigit}{8}", "the 8 hex digits of a tag"), 16));
    } else if (take("##0x")) {
      return new QueryStep.RootKey(
          Long.parseUnsignedLong(need("\\p{XDigit}{16}", "the 16 hex digits of a key"), 16));
    } else if (take("@<")) {
      return new QueryStep.RootsOfClass(className());
    } else if (take("@\"")) {
      String name = need("[^\"]+", "the name of a tag");
      need("\"", "a closing \"");
      return new QueryStep.RootNamed(name);
    }
    throw expected("a tag, as in @0x80C70B90, @\"name\", @<class> or ##0x and a key");
  }

  private void step() {
    if (take("\\.")) {
      steps.add(new QueryStep.ByName(need(NAME, "the name of a field")));
    } else if (take("\\[")) {
      steps.add(index());
      need("]", "]");
    } else if (take("->")) {
      steps.add(new QueryStep.Follow());
      if (take("(?!\\d)" + NAME)) {
        steps.add(new QueryStep.ByName(taken));
      }
    } else if (take("<")) {
      steps.add(new QueryStep.OfClass(className()));
    } else if (take("\\{ *")) {
      String name = need(NAME, "the name of a field");
      String operator = need(" *(==|!=|<|>) *", "one of == != < >").strip();
      steps.add(new QueryStep.Where(name, operator, literal()));
      need(" *}", "}");
    } else {
      throw expected("one of . [ -> < {");
    }
  }

  private QueryStep index() {
    if (take("\\*")) {
      return new QueryStep.AllRows();
    } else if (take("#")) {
      return new QueryStep.RowsWithKey(literal());
    }
    return new QueryStep.RowAt(
        Integer.parseInt(need("[+-]?\\d{1,9}(?!\\d)", "a row's number, * or # and a key")));
  }

  private String className() {
    String name = need("[^<>\\s]+", "the name of a class");
    need(">", ">");
    return name;
  }

  private Literal literal() {
    int start = at;
    if (take("\"[^\"]*\"")) {
      return new Literal(Scalar.hash(taken.substring(1, taken.length() - 1)), false);
    }
    BigInteger number =
        take("0x\\p{XDigit}+")
            ? new BigInteger(taken.substring(2), 16)
            : new BigInteger(
                need("-?\\d+(?![\\d.])", "a whole number, 0x and hex digits, or \"text\""));
    if (number.bitLength() > (number.signum() < 0 ? Long.SIZE - 1 : Long.SIZE)) {
      at = start;
      throw expected("a number of up to 64 bits");
    }
    return new Literal(number.longValue(), number.signum() < 0);
  }

  private boolean take(String pattern) {
    Matcher next = Pattern.compile(pattern).matcher(text).region(at, text.length());
    if (!next.lookingAt()) {
      return false;
    }
    taken = next.group();
    at = next.end();
    return true;
  }

  private String need(String pattern, String what) {
    if (!take(pattern)) {
      throw expected(what);
    }
    return taken;
  }

  private Refusal expected(String what) {
    return new Refusal(
        "The query "
            + text
            + (at == text.length()
                ? " ends where it needs "
                : " needs, at character " + (at + 1) + ", ")
            + what);
  }
}
