package org.dawnsmith.fields.internal;

import java.util.Optional;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.packages.Entry;

/**
 * What Dawnsmith and its plugins say that an entry is. The user's registry has no part in it, so
 * listings and checks are quick, and the same for a whole team.
 */
public final class Structures {
  private Structures() {}

  /** What an entry is, such as "Material"; empty if that is not known. */
  public static Optional<String> nameOf(Entry entry) {
    return declared().of(entry).map(TagClass::title);
  }

  /** Whether the entry's reference is a class. In the others it is their header or their data. */
  public static boolean hasClass(Entry entry) {
    return ClassSet.hasClass(entry);
  }

  /** Whether some structure has that name, in either case. */
  public static boolean isName(String words) {
    return declared().all().stream().anyMatch(known -> known.title().equalsIgnoreCase(words));
  }

  static ClassSet declared() {
    return KnownClasses.installed().declared();
  }
}
