package org.dawnsmith.mods.internal.build;

import java.util.List;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.writing.PackageImage;

/**
 * @param entries the bytes that the file itself holds, by ascending tag
 */
record PlannedPackage(Kind kind, PackageImage image, List<TagData> entries) {
  enum Kind {
    PATCH,
    /** Stands in for a startup package. */
    REPLACEMENT,
    NEW
  }

  List<Tag> tags() {
    return entries.stream().map(TagData::tag).toList();
  }
}
