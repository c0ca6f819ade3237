package org.dawnsmith.browsing.internal;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.IntList;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Which entries the browser lists. An entry must meet every condition.
 *
 * @param text words that are each the start of its tag, its class, its TYPE/SUBTYPE, or part of its
 *     name, its description or its package's name
 */
public record EntryFilter(String text, Optional<EntryKind> kind, boolean onlyChanged) {

  private static final Pattern HEX = Pattern.compile("(?:0x)?(\\p{XDigit}{1,8})");

  public boolean isEmpty() {
    return text.isBlank() && kind.isEmpty() && !onlyChanged;
  }

  /** The entries that pass, for each package that has any or cannot be listed. */
  public SortedMap<Integer, List<Entry>> apply(CatalogListing catalog, IProgressMonitor monitor) {
    var words = new HashMap<String, Predicate<Entry>>();
    Stream.of(text.toLowerCase(Locale.ROOT).split("\\s+"))
        .filter(word -> !word.isEmpty())
        .forEach(word -> words.put(word, matcher(word, catalog)));
    var found = new TreeMap<Integer, List<Entry>>();
    for (PackageListing listing : catalog.packages().values()) {
      Progress.checkCanceled(monitor);
      Predicate<Entry> passes =
          words.keySet().stream()
              .filter(word -> !holds(listing.name(), word))
              .map(words::get)
              .reduce(
                  entry ->
                      (kind.isEmpty() || EntryKind.of(entry) == kind.get())
                          && (!onlyChanged || catalog.marks().containsKey(entry.tag())),
                  Predicate::and);
      int[] positions =
          IntStream.range(0, listing.tags().length)
              .filter(position -> passes.test(listing.entry(position)))
              .toArray();
      if (positions.length > 0 || !listing.problem().isEmpty()) {
        found.put(listing.id(), new IntList<>(positions, listing::entry));
      }
    }
    return found;
  }

  private static Predicate<Entry> matcher(String word, CatalogListing catalog) {
    if (EntryKind.ofType(word).isPresent()) {
      return EntryKind.ofType(word).orElseThrow();
    }
    Set<Tag> named = catalog.names().holding(word);
    var described = new HashMap<Integer, Boolean>();
    Predicate<Entry> byText =
        entry ->
            named.contains(entry.tag())
                || described.computeIfAbsent(
                    Structures.hasClass(entry)
                        ? entry.reference()
                        : Entry.typeInfo(entry.type(), entry.subtype()),
                    key -> EntryKind.nameOf(entry).filter(name -> holds(name, word)).isPresent());
    Matcher hex = HEX.matcher(word);
    if (!hex.matches()) {
      return byText;
    }
    int digits = HexFormat.fromHexDigits(hex.group(1));
    int missingBits = Integer.SIZE - 4 * hex.group(1).length();
    return byText.or(
        entry ->
            entry.tag().value() >>> missingBits == digits
                || missingBits == 0 && entry.reference() == digits);
  }

  private static boolean holds(String label, String word) {
    return label.toLowerCase(Locale.ROOT).contains(word);
  }
}
