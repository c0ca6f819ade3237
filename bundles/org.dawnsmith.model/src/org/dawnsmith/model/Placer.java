package org.dawnsmith.model;

import java.util.Optional;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * Chooses the row that a placed model is made from, for a kind whose rows lie in other tags than
 * the one that the user names, or do not all serve alike.
 */
public interface Placer {
  /**
   * An installed row of one of the kind's layouts; empty if the holder has none for it.
   *
   * @param model of the kind's class
   * @param holder any tag that the user names, such as a container
   */
  Optional<RowKey> rowFor(Catalog installed, Tag model, Tag holder);
}
