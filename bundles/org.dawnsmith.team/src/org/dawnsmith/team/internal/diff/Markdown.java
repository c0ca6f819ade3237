package org.dawnsmith.team.internal.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.model.internal.Texts;

/** Differences as a table for a pull request or a CI summary. */
public final class Markdown {
  /** Besides Markdown's own: entities, tags, formulas, mentions, references, emoji and links. */
  private static final Pattern SPECIAL =
      Pattern.compile("[\\\\`*_\\[\\]|~!<>&$@#:]|(?<=www)\\.", Pattern.CASE_INSENSITIVE);

  private Markdown() {}

  public static List<String> of(String heading, List<ItemChange> differences) {
    var lines = new ArrayList<>(List.of("### " + escaped(heading), ""));
    if (differences.isEmpty()) {
      lines.add("No changes.");
    } else {
      lines.addAll(List.of("| What | Change | Key | Where |", "|---|---|---|---|"));
      differences.forEach(
          one ->
              lines.add(
                  "| "
                      + escaped(one.title())
                      + " | "
                      + escaped(one.text())
                      + " | "
                      + escaped(one.key())
                      + " | "
                      + escaped(one.place())
                      + " |"));
    }
    return lines;
  }

  /** Text that shows as it is, on one line. */
  static String escaped(String text) {
    return SPECIAL
        .matcher(Texts.printable(text))
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    switch (match.group()) {
                      case "<" -> "&lt;";
                      case ">" -> "&gt;";
                      case "&" -> "&amp;";
                      default -> "\\" + match.group();
                    }));
  }
}
