package org.dawnsmith.mods.internal.loader;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;

/** The game opens a package of one language only for players who have chosen that language. */
public final class LanguagePatches {
  private LanguagePatches() {}

  /**
   * One warning for each such package that a mod patches.
   *
   * @param withNewRecords the ids of the packages whose dependency records it extends
   */
  public static List<Problem> warnings(Changes changes, Set<Integer> withNewRecords) {
    var firsts = new TreeMap<Integer, Tag>();
    changes.edited().keySet().forEach(tag -> firsts.putIfAbsent(tag.packageId(), tag));
    withNewRecords.forEach(id -> firsts.putIfAbsent(id, Tag.of(id, 0)));
    var warnings = new ArrayList<Problem>();
    for (Tag tag : firsts.values()) {
      boolean isEdited = changes.edited().containsKey(tag);
      PackageFile file = changes.game().packages().current(tag.packageId()).orElseThrow();
      String locale = PackageName.of(file.path()).map(PackageName::locale).orElse("");
      if (!locale.isEmpty() || file.header().bytes().u16(PackageHeader.LANGUAGE) != 0) {
        Problem warning =
            Problem.warning(
                (isEdited ? "it is in " : "The mod extends a dependency record of ")
                    + file.name()
                    + ", a package of one language"
                    + (locale.isEmpty() ? "" : " (" + locale + ")")
                    + ". Players of another language do not get the change, and the loader refuses the whole mod in a game that lacks that package");
        warnings.add(isEdited ? warning.about(tag.toString()) : warning);
      }
    }
    return warnings;
  }
}
