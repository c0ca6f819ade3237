package org.dawnsmith.loadcheck.internal.references;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The way from a tag's start to some of its fields, in the form of {@code references.txt}. */
final class FieldPath {
  static final int EVERY_STATE = -1;

  private static final Pattern STEP = Pattern.compile("\\[[^\\]]+]|[>~]\\w+ \\S+|\\S+");
  private static final int LONGEST_CHAIN = 64;

  private final List<Step> steps = new ArrayList<>();
  private final boolean isWide;

  /**
   * @param stateEntry the index of the only state entry that uses this field, or {@link
   *     #EVERY_STATE}
   */
  record Place(int offset, int stateEntry) {}

  private interface Step {
    void from(TagData data, Place place, Set<Place> found);
  }

  private interface Move {
    void from(TagData data, int offset, IntConsumer found);
  }

  FieldPath(String text) {
    isWide = text.endsWith("wide");
    for (Matcher step = STEP.matcher(text.replace("wide", "")); step.find(); ) {
      steps.add(step.group().equals("filter") ? FieldPath::filter : keepingState(step.group()));
    }
  }

  /** Whether a word could be a tag. It spares a look-up for nearly all that are not. */
  private static boolean resemblesTag(int word) {
    int packageId = new Tag(word).packageId();
    return packageId >= TagWords.FIRST_PACKAGE && packageId <= TagWords.LAST_PACKAGE;
  }

  boolean isWide() {
    return isWide;
  }

  /**
   * @throws Refusal if the way is malformed
   */
  Set<Place> in(TagData data) {
    Set<Place> places = Set.of(new Place(0, EVERY_STATE));
    for (Step step : steps) {
      var next = new LinkedHashSet<Place>();
      places.forEach(place -> step.from(data, place, next));
      places = next;
    }
    return places;
  }

  private static void filter(TagData data, Place place, Set<Place> found) {
    found.add(new Place(place.offset, data.i32(place.offset)));
  }

  private static Step keepingState(String text) {
    Move move = text.equals("words") ? FieldPath::words : move(text);
    return (data, place, found) ->
        move.from(data, place.offset, offset -> found.add(new Place(offset, place.stateEntry)));
  }

  private static Move move(String text) {
    String[] words = text.substring(1).split("[ ,\\]]");
    List<Integer> numbers =
        Stream.of(words).map(word -> word.equals("*") ? 0 : HexFormat.fromHexDigits(word)).toList();
    int field = numbers.getFirst();
    return switch (text.charAt(0)) {
      case '+' -> (data, at, found) -> numbers.forEach(offset -> found.accept(at + offset));
      case '?' ->
          (data, at, found) -> {
            if (data.has(at + field, Integer.BYTES)) {
              found.accept(at + field);
            }
          };
      case '[' ->
          (data, at, found) -> rows(data, at + field, numbers.get(1), numbers.get(2), found);
      case '>' ->
          (data, at, found) ->
              data.pointer(at + field).stream()
                  .filter(target -> data.classAt(target) == numbers.get(1))
                  .forEach(found);
      case '~' -> (data, at, found) -> chain(data, at + field, numbers.get(1), found);
      default -> throw new IllegalArgumentException(text);
    };
  }

  private static void rows(TagData data, int field, int rowClass, int size, IntConsumer found) {
    Rows rows = rowClass == 0 ? data.array(field, size) : data.array(field, rowClass, size);
    for (int row : rows.offsets()) {
      found.accept(row);
    }
  }

  private static void chain(TagData data, int field, int payloadClass, IntConsumer found) {
    int length = 0;
    for (OptionalInt at = data.pointer(field); at.isPresent(); at = data.pointer(at.getAsInt())) {
      if (++length > LONGEST_CHAIN) {
        throw data.malformed(field, "the chain of payloads does not end");
      } else if (payloadClass == 0 || data.classAt(at.getAsInt()) == payloadClass) {
        found.accept(at.getAsInt());
      }
    }
  }

  private static void words(TagData data, int start, IntConsumer found) {
    for (int at = start; at <= data.length() - Integer.BYTES; at += Integer.BYTES) {
      if (resemblesTag(data.i32(at))) {
        found.accept(at);
      }
    }
  }
}
