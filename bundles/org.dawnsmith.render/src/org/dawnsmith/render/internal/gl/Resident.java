package org.dawnsmith.render.internal.gl;

import java.util.Set;
import org.dawnsmith.packages.Tag;

/** Something that takes memory of the graphics driver. */
interface Resident {
  long bytes();

  /** Whether it was made from any of these tags. */
  boolean uses(Set<Tag> tags);

  void delete();
}
