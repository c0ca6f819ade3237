package org.dawnsmith.mods.internal.loader;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.Header;
import org.dawnsmith.packages.internal.files.PackageFile;

/** The game opens a package of one language only for players who have chosen that language. */
public final class LanguagePatches {
  private LanguagePatches() {}

  /** One warning for each such package in which a mod changes an entry. */
  public static List<Problem> warnings(Changes changes) {
    var firsts = new TreeMap<Integer, Tag>();
    changes.edited().keySet().forEach(tag -> firsts.putIfAbsent(tag.packageId(), tag));
    var warnings = new ArrayList<Problem>();
    for (Tag tag : firsts.values()) {
      PackageFile file = changes.game().packages().current(tag.packageId()).orElseThrow();
      String locale = PackageName.of(file.path()).map(PackageName::locale).orElse("");
      if (!locale.isEmpty() || file.header().bytes().u16(Header.LANGUAGE) != 0) {
        warnings.add(
            Problem.warning(
                    "it is in "
                        + file.name()
                        + ", a package of one language"
                        + (locale.isEmpty() ? "" : " (" + locale + ")")
                        + ". Players of another language do not get the change, and the loader refuses the whole mod in a game that lacks that package")
                .about(tag.toString()));
      }
    }
    return warnings;
  }
}
