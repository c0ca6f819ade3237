package org.dawnsmith.lua.internal.api;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An argument, a field or a result.
 *
 * @param kind one of the description's value kinds; a kind that is not known here accepts anything
 * @param ref the receiver of a handle, the enum of an entry, or the SDK table that holds such
 *     values
 * @param fallback the default, as text; empty if there is none
 * @param range of a number
 * @param size of a string or a list
 * @param slotType the only type of slot that fits, or {@link SlotTypes#ANY}
 * @param sameObject whether a slot must belong to the same object as the receiver
 */
public record Type(
    String name,
    String kind,
    String ref,
    boolean optional,
    String fallback,
    Range range,
    Range size,
    int slotType,
    boolean sameObject,
    boolean handleAccepted,
    @Nullable Type element,
    List<Type> fields,
    String note) {
  public static final String HANDLE = "handle";
  public static final String ENUM = "enum";
  public static final String ATOM = "atom";
  public static final String ATOM_KINDS = "atom_kinds";

  /** Both ends are included, and may be infinite. */
  public record Range(double minimum, double maximum) {
    static final Range ALL = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    public boolean contains(double value) {
      return value >= minimum && value <= maximum;
    }

    public String text() {
      if (Double.isInfinite(minimum)) {
        return "at most " + number(maximum);
      }
      return Double.isInfinite(maximum)
          ? "at least " + number(minimum)
          : number(minimum) + (minimum == maximum ? "" : " to " + number(maximum));
    }

    private static String number(double value) {
      return value == Math.rint(value) ? Long.toString((long) value) : Double.toString(value);
    }
  }

  public static Type of(String kind, String ref) {
    return new Type(
        "",
        kind,
        ref,
        false,
        "",
        Range.ALL,
        Range.ALL,
        SlotTypes.ANY,
        false,
        false,
        null,
        List.of(),
        "");
  }

  public boolean isRequired() {
    return !optional && fallback.isEmpty();
  }

  /** As it is shown to users, such as {@code slot(31)} or {@code integer}. */
  public String text() {
    String base =
        switch (kind) {
          case HANDLE, ENUM -> ref;
          case "list" -> element instanceof Type item ? "list of " + item.text() : kind;
          case "selector" -> ref.isEmpty() ? "id" : ref + " id";
          case "mission_row" -> ref.isEmpty() ? "row" : ref + " row";
          default -> kind.replace('_', ' ');
        };
    return slotType == SlotTypes.ANY ? base : base + "(" + slotType + ")";
  }

  /** With its name and default, as in a signature. */
  public String declaration() {
    return name
        + (optional && fallback.isEmpty() ? "?: " : ": ")
        + text()
        + (fallback.isEmpty() ? "" : " = " + fallback);
  }
}
