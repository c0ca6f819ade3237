package org.dawnsmith.rules.internal.statics;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.InstanceTable;

/** What new objects are modelled on. Each is drawn by a table of its own, of one row. */
sealed interface Template permits CopyTemplate, PlacementTemplate {
  /** The table that the new ones are derived from. */
  InstanceTable source();

  /** Where the new tables are placed. */
  TablePlacements placements();

  /** The row of the source that an object is modelled on. */
  int rowOf(ObjectEdit edit);

  /** The start of the ids of an object's entries. */
  String prefixOf(ObjectEdit edit);

  /**
   * The table that draws an object.
   *
   * @throws Refusal with only the cause, if there can be none
   */
  byte[] tableOf(ObjectEdit edit, Tag bounds, Catalog current);
}
