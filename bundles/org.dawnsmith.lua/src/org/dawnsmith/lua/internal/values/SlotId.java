package org.dawnsmith.lua.internal.values;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.packages.Tag;

/**
 * What the id of a slot spells out.
 *
 * @param object the tag that declares the slot
 */
public record SlotId(Tag object, int index, int type) {
  private static final String PREFIX = "slot/";
  private static final Pattern FORM =
      Pattern.compile(
          PREFIX + "(\\p{XDigit}{8})/\\p{XDigit}+/(\\p{XDigit}{1,7})/(\\p{XDigit}{1,7})");

  public static Optional<SlotId> parse(String id) {
    Matcher parts = FORM.matcher(id);
    return parts.matches()
        ? Optional.of(new SlotId(new Tag(hex(parts, 1)), hex(parts, 2), hex(parts, 3)))
        : Optional.empty();
  }

  /** The slot that a value stands for: its id, its row in the SDK or its handle. */
  public static Optional<SlotId> of(Value value) {
    return switch (value) {
      case Value.Slot handle -> Optional.of(handle.id());
      case Value.Constant constant
          when constant.value() instanceof String id && id.startsWith(PREFIX) ->
          parse(id);
      case TableValue row when row.isSdk() && row.value("id") instanceof Value.Constant id ->
          of(id);
      default -> Optional.empty();
    };
  }

  private static int hex(Matcher parts, int group) {
    return Integer.parseUnsignedInt(parts.group(group), 16);
  }
}
