package org.dawnsmith.editing;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.internal.Texts;

/**
 * What a project remembers of an installed row or entry, so that it can be reviewed without the
 * game. It is stored as one line: {@code crate_02 | Gullhaven | 15.5 5.5 1.6 | 1A2B3C4D}.
 *
 * @param text empty if the game has no label for it; as is {@code map}
 * @param position where the row is installed
 * @param row the start of the row's SHA-256, which tells whether the position still holds
 */
record GameLabel(String text, String map, Optional<Vec3> position, String row) {
  private static final String SEPARATOR = " | ";
  private static final int ROW_DIGITS = 8;
  private static final String NUMBER = "(-?\\d{1,9}\\.\\d{1,20}(?:E-?\\d)?)";
  private static final Pattern OF_ROW =
      Pattern.compile(
          "(.*) \\| ([^|]*) \\| (?:%1$s %1$s %1$s|-) \\| (\\p{XDigit}{8})".formatted(NUMBER));

  /** Any other text is a label and nothing more. */
  static GameLabel parse(String stored) {
    Matcher parts = OF_ROW.matcher(stored);
    if (!parts.matches()) {
      return ofEntry(stored);
    }
    Optional<Vec3> position =
        parts.group(3) == null
            ? Optional.empty()
            : Optional.of(
                new Vec3(
                    Float.parseFloat(parts.group(3)),
                    Float.parseFloat(parts.group(4)),
                    Float.parseFloat(parts.group(5))));
    return new GameLabel(parts.group(1), parts.group(2), position, parts.group(6));
  }

  static GameLabel ofEntry(String text) {
    return new GameLabel(text, "", Optional.empty(), "");
  }

  static GameLabel of(RowRef row, String text, String map, Optional<Vec3> position) {
    return new GameLabel(
        text,
        map.replace('|', '/'),
        position.filter(at -> at.length() < 1e9),
        row.sha256().substring(0, ROW_DIGITS));
  }

  /** Whether it was made from those very bytes. */
  boolean isOf(RowRef reference) {
    return !row.isEmpty() && reference.sha256().startsWith(row);
  }

  String stored() {
    String place =
        position.map(at -> plain(at.x()) + " " + plain(at.y()) + " " + plain(at.z())).orElse("-");
    return Texts.printable(row.isEmpty() ? text : String.join(SEPARATOR, text, map, place, row));
  }

  private static String plain(float value) {
    return Float.toString(Math.abs(value) < 1e-8 ? 0 : value);
  }
}
