package org.dawnsmith.interchange.internal.gltf;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.packages.Tag;

/**
 * The empty node that says what a file was exported from. Without it a file may hold any few
 * objects, so what it lacks is not deleted.
 *
 * @param isWhole whether all of the map was exported
 * @param id names the export's {@link Ledger}
 */
record Marker(Tag map, boolean isWhole, String id) {
  static final int ID_DIGITS = 16;
  private static final Pattern TEXT =
      Pattern.compile(
          "Dawnsmith (map|part of) (\\p{XDigit}{8}) export ([0-9A-F]{"
              + ID_DIGITS
              + "})(?:\\.\\d+)?");

  static Optional<Marker> parse(String name) {
    Matcher parts = TEXT.matcher(name);
    return parts.matches()
        ? Optional.of(
            new Marker(
                Tag.parse(parts.group(2)).orElseThrow(),
                parts.group(1).equals("map"),
                parts.group(3)))
        : Optional.empty();
  }

  String name() {
    return "Dawnsmith " + (isWhole ? "map " : "part of ") + map + " export " + id;
  }
}
