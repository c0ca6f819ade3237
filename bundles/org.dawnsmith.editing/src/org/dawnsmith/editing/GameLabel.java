package org.dawnsmith.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Texts;

/**
 * What a project remembers of an installed row or entry, so that it can be reviewed without the
 * game. It is stored as one line: {@code crate_02 | Gullhaven | at 15.5 5.5 1.6, turn 0 0 0 1, size
 * 1 | world | 1A2B3C4D}. Its numbers stay text until they are asked for, since most lists want
 * none.
 *
 * @param text empty if the game has no label for it; as is {@code map}
 * @param values the row's, as installed
 * @param space the holder's KEY or "world", and its pose; empty unless the row shows in one place
 * @param row the start of the row's SHA-256, which tells whether all that still holds
 */
record GameLabel(String text, String map, String values, String space, String row) {
  private static final String SEPARATOR = " | ";
  private static final String WORLD = "world";
  private static final int ROW_DIGITS = 8;

  /** Any other text is a label and nothing more. */
  static GameLabel parse(String stored) {
    var parts = new ArrayList<String>();
    int start = 0;
    for (int end; (end = stored.indexOf(SEPARATOR, start)) >= 0; start = end + SEPARATOR.length()) {
      parts.add(stored.substring(start, end));
    }
    return parts.size() == 4 && stored.length() - start == ROW_DIGITS
        ? new GameLabel(
            parts.get(0), parts.get(1), parts.get(2), parts.get(3), stored.substring(start))
        : ofEntry(stored);
  }

  static GameLabel ofEntry(String text) {
    return new GameLabel(text, "", "", "", "");
  }

  static GameLabel of(RowRef row, String text, String map, Values values, List<Space> spaces) {
    return new GameLabel(
        text.replace('|', '/'),
        map.replace('|', '/'),
        String.join(", ", spelled(values)),
        spaces.size() == 1 ? spelled(spaces.getFirst()) : "",
        row.sha256().substring(0, ROW_DIGITS));
  }

  /** Whether it was made from those very bytes. */
  boolean isOf(RowRef reference) {
    return !row.isEmpty() && reference.sha256().startsWith(row);
  }

  Values installed() {
    return valuesIn(values);
  }

  Optional<Space> installedSpace() {
    String owner = space.split(", ", 2)[0];
    Pose pose = valuesIn(space).over(Pose.IDENTITY);
    return owner.equals(WORLD)
        ? Optional.of(new Space(pose, null))
        : RowKey.parse(owner).map(key -> new Space(pose, key));
  }

  String stored() {
    return Texts.printable(
        row.isEmpty() ? text : String.join(SEPARATOR, text, map, values, space, row));
  }

  private static String spelled(Space space) {
    Values pose = Values.of(space.pose());
    Predicate<Values.Field> isNeutral = field -> pose.agrees(Values.of(Pose.IDENTITY), field);
    List<String> words = spelled(pose.keeping(isNeutral.negate()));
    words.addFirst(space.owner() instanceof RowKey owner ? owner.toString() : WORLD);
    return String.join(", ", words);
  }

  private static List<String> spelled(Values values) {
    var words = new ArrayList<String>();
    if (values.position() instanceof Vec3 at) {
      words.add("at" + numbers(at.x(), at.y(), at.z()));
    }
    if (values.rotation() instanceof Quat turn) {
      words.add("turn" + numbers(turn.x(), turn.y(), turn.z(), turn.w()));
    }
    if (values.scale() instanceof Float size) {
      words.add("size" + numbers(size));
    }
    if (values.bounds() instanceof Box(Vec3 min, Vec3 max)) {
      words.add("box" + numbers(min.x(), min.y(), min.z(), max.x(), max.y(), max.z()));
    }
    return words;
  }

  private static String numbers(float... numbers) {
    var text = new StringBuilder();
    for (float number : numbers) {
      String digits = Float.toString(number);
      text.append(' ').append(digits, 0, digits.length() - (digits.endsWith(".0") ? 2 : 0));
    }
    return text.toString();
  }

  /** What is not well formed is unknown. */
  private static Values valuesIn(String text) {
    Values values = Values.NONE;
    for (String field : text.split(", ")) {
      String[] words = field.split(" ");
      float[] n = numbersAfterFirst(words);
      values =
          switch (words.length == 0 ? "" : words[0] + "/" + n.length) {
            case "at/3" -> values.withPosition(new Vec3(n[0], n[1], n[2]));
            case "turn/4" -> {
              var turn = new Quat(n[0], n[1], n[2], n[3]);
              yield turn.isDegenerate() ? values : values.withRotation(turn);
            }
            case "size/1" -> values.withScale(n[0]);
            case "box/6" ->
                values.withBounds(new Box(new Vec3(n[0], n[1], n[2]), new Vec3(n[3], n[4], n[5])));
            default -> values;
          };
    }
    return values;
  }

  /** None unless all are finite numbers. */
  private static float[] numbersAfterFirst(String[] words) {
    var numbers = new float[Math.max(0, words.length - 1)];
    try {
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = Float.parseFloat(words[i + 1]);
        if (!Float.isFinite(numbers[i])) {
          return new float[0];
        }
      }
      return numbers;
    } catch (NumberFormatException e) {
      return new float[0];
    }
  }
}
