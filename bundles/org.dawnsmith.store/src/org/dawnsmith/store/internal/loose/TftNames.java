package org.dawnsmith.store.internal.loose;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.model.internal.Texts;

/** What the names in a {@code .tft} file may be. Each check gives the cause of a refusal. */
public final class TftNames {
  private static final Pattern SEGMENT = Pattern.compile("[a-z0-9_.-]+");
  private static final Pattern TYPE = Pattern.compile("[a-z0-9_]{1,64}");
  private static final Pattern GAME_NAME = Pattern.compile("[!-~]{1,63}");
  private static final int LONGEST = 0xFFFF;

  private TftNames() {}

  public static Optional<String> faultOfName(String name) {
    String start = "the tag name " + Texts.quote(name);
    for (String segment : name.split("/", -1)) {
      if (!SEGMENT.matcher(segment).matches() || segment.equals(".") || segment.equals("..")) {
        return Optional.of(
            start
                + " must be names of a to z, digits, \"_\", \".\" and \"-\", with \"/\" between them");
      }
    }
    if (name.startsWith("0x")) {
      return Optional.of(start + " must not start with 0x");
    } else if (name.length() > LONGEST) {
      return Optional.of(start + " is too long");
    }
    return name.contains(".") && TYPE.matcher(typeOf(name)).matches()
        ? Optional.empty()
        : Optional.of(start + " must end in a dot and a type of 1 to 64 letters, digits or \"_\"");
  }

  static Optional<String> faultOfType(String type, String name) {
    return typeOf(name).equals(type)
        ? Optional.empty()
        : Optional.of(
            "the tag name "
                + Texts.quote(name)
                + " does not end in its type, "
                + Texts.quote(type));
  }

  static Optional<String> faultOfGameName(String name) {
    return GAME_NAME.matcher(name).matches()
        ? Optional.empty()
        : Optional.of(
            "the game name "
                + Texts.quote(name)
                + " must be 1 to 63 ASCII characters, with no space");
  }

  static String typeOf(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** The type that the tags of a class have by habit. */
  static String usualType(TagClass described) {
    String type =
        described.traits().tftType() instanceof String given
            ? given
            : described.name().replaceFirst("^s_", "");
    return type.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_]", "_");
  }
}
