package org.dawnsmith.store.internal.loose;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.model.internal.Texts;

/**
 * A place in a loose tag's data that the build fills in.
 *
 * @param target the name of a loose tag, or a number after its kind's prefix
 */
public record TftReference(int offset, Kind kind, int flags, String target) {
  /** Stored as its ordinal plus 1. */
  public enum Kind {
    TAGREF(Integer.BYTES, "#0x", 0xFFFFFFFFL),
    WIDEREF(Long.BYTES, "##0x", 0);

    final int width;
    final long placeholder;
    private final String prefix;
    private final Pattern numbered;

    Kind(int width, String prefix, long placeholder) {
      this.width = width;
      this.prefix = prefix;
      this.placeholder = placeholder;
      numbered = Pattern.compile(prefix + "[0-9A-F]{" + 2 * width + "}");
    }

    static Kind of(Encoding encoding) {
      return encoding == Encoding.WIDEREF ? WIDEREF : TAGREF;
    }

    int code() {
      return ordinal() + 1;
    }

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }

    boolean isNone(long value) {
      return value == 0 || value == -1L >>> Long.SIZE - width * Byte.SIZE;
    }

    String targetOf(long value) {
      return prefix + Unsigned.hex(value, width);
    }

    Optional<String> faultOfTarget(String target) {
      boolean isSound =
          target.startsWith("#")
              ? numbered.matcher(target).matches()
              : TftNames.faultOfName(target).isEmpty();
      return isSound
          ? Optional.empty()
          : Optional.of(
              "the target %s must be a loose tag's name, or %s and %d upper-case hex digits"
                  .formatted(Texts.quote(target), prefix, 2 * width));
    }
  }

  public boolean isByName() {
    return !target.startsWith("#");
  }

  long number() {
    return HexFormat.fromHexDigitsToLong(target.substring(kind.prefix.length()));
  }

  /**
   * @param free where the reference before it ends
   */
  Optional<String> faultIn(byte[] data, int free) {
    String start = "the reference at " + Integer.toUnsignedString(offset);
    if (offset < 0 || offset > data.length - kind.width) {
      return Optional.of(start + " lies outside the " + data.length + " bytes of the data");
    } else if (offset < free) {
      return Optional.of(start + " does not lie after the one before it");
    }
    return Unsigned.get(data, offset, kind.width) == kind.placeholder
        ? Optional.empty()
        : Optional.of(
            start
                + " needs the placeholder "
                + Unsigned.hex(kind.placeholder, kind.width)
                + " there");
  }

  int end() {
    return offset + kind.width;
  }
}
