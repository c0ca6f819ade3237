package org.dawnsmith.loadcheck.internal.references;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import org.dawnsmith.packages.Entry;

/** The entries that a field may name. */
public final class TargetKind {
  private final String text;
  private final List<Predicate<Entry>> choices = new ArrayList<>();

  /** From the form of {@code references.txt}. */
  TargetKind(String text) {
    this.text = text;
    for (String choice : text.split(" ")) {
      choices.add(parse(choice));
    }
  }

  /** Whether the entry's reference is a class. In the others it is a partner, or nothing. */
  public static boolean hasClass(Entry entry) {
    return entry.type() == 8 || entry.type() == 16;
  }

  boolean admits(Entry entry) {
    return choices.stream().anyMatch(choice -> choice.test(entry));
  }

  @Override
  public String toString() {
    return (text.contains("/") ? "type " : "class ") + text.replace(" ", " or ").replace("/*", "");
  }

  private static Predicate<Entry> parse(String choice) {
    String[] parts = choice.split("/");
    if (choice.equals("any")) {
      return entry -> true;
    } else if (parts.length == 1) {
      int tagClass = HexFormat.fromHexDigits(choice);
      return entry -> hasClass(entry) && entry.reference() == tagClass;
    }
    int type = Integer.parseInt(parts[0]);
    List<String> subtypes = List.of(parts[1].split(","));
    return entry ->
        entry.type() == type
            && (subtypes.contains("*") || subtypes.contains(Integer.toString(entry.subtype())));
  }
}
