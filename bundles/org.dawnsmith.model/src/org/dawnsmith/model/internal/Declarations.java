package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Values;

/** What the declarations of edit kinds and of layouts have in common. */
public final class Declarations {
  private static final Pattern DOTTED = Pattern.compile("[\\w-]+(\\.[\\w-]+)+");

  private Declarations() {}

  /** The id of a layout: one of the project format's, or one that cannot clash with those. */
  public static String layoutId(Contribution layout) {
    return id(layout, LayoutIds.STANDARD, "com.example.Waypoint");
  }

  static String kindId(Contribution kind) {
    return id(kind, kind.isBuiltIn() ? EditKinds.STANDARD : List.of(), "com.example.AddWaypoint");
  }

  /** The values that an attribute lists. */
  public static Set<Values.Field> fields(Contribution element, String attribute) {
    var fields = EnumSet.noneOf(Values.Field.class);
    List<String> words = element.words(attribute);
    for (Values.Field field : Values.Field.values()) {
      if (words.contains(word(field))) {
        fields.add(field);
      }
    }
    if (fields.size() < words.size()) {
      throw element.broken(
          "has \"" + attribute + "\" other than position, rotation, scale and bounds, each once");
    }
    return Collections.unmodifiableSet(fields);
  }

  /** An attribute that is true or false; false if it is missing. */
  public static boolean flag(Contribution element, String attribute) {
    String text = element.attribute(attribute).orElse("false");
    if (!text.equals("true") && !text.equals("false")) {
      throw element.broken("has a \"" + attribute + "\" other than true or false");
    }
    return text.equals("true");
  }

  static <E extends Enum<E>> E constant(Contribution element, String attribute, Class<E> type) {
    String text = element.required(attribute);
    for (E constant : EnumSet.allOf(type)) {
      if (word(constant).equals(text)) {
        return constant;
      }
    }
    throw element.broken(
        "has a \"" + attribute + "\" that is none of " + words(EnumSet.allOf(type)));
  }

  /** A constant as declarations and messages spell it. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Such as "position, rotation". */
  public static String words(Set<? extends Enum<?>> constants) {
    var words = new ArrayList<String>();
    constants.forEach(constant -> words.add(word(constant)));
    return String.join(", ", words);
  }

  private static String id(Contribution element, List<String> standard, String example) {
    String id = element.id();
    if (!standard.contains(id) && !DOTTED.matcher(id).matches()) {
      throw element.broken("needs an id of words and dots, such as " + example);
    }
    return id;
  }
}
